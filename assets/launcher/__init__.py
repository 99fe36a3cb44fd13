"""The hall of cabinets, and its music."""

from assets.bakery.recipes import Recipe
from assets.launcher import hall, music


def recipes() -> list[Recipe]:
    return [*hall.recipes(), *music.recipes()]
