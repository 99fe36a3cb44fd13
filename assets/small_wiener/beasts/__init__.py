"""The enemies that are not cats. Each has a rig that draws a pose, and a list of poses."""

from assets.bakery.recipes import Recipe
from assets.small_wiener.beasts.boar import poses as boar
from assets.small_wiener.beasts.crow import poses as crow
from assets.small_wiener.beasts.hedgehog import poses as hedgehog
from assets.small_wiener.beasts.rat import poses as rat
from assets.small_wiener.beasts.toad import poses as toad


def recipes() -> list[Recipe]:
    return [recipe for beast in (rat, toad, crow, boar, hedgehog) for recipe in beast.recipes()]
