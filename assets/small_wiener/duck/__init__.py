"""Admiral Duck: a rubber duck in command of an iron-clad bath."""

from assets.bakery.recipes import Bounds, Recipe
from assets.small_wiener.cast import cast
from assets.small_wiener.duck.moves import ACTS
from assets.small_wiener.duck.rig import drawn
from assets.small_wiener.duck.states import STATES
from game.small_wiener.content.bosses import DUCK

BOUNDS = Bounds(-150, -290, 340, 320)


def recipes() -> list[Recipe]:
    return [*cast(DUCK, drawn, BOUNDS, STATES, ACTS)]
