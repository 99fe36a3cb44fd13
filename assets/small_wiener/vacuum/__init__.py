"""The Vacuum: a clockwork canister cleaner that takes itself for a dragon."""

from assets.bakery.recipes import Bounds, Recipe
from assets.small_wiener.cast import cast
from assets.small_wiener.vacuum.moves import ACTS
from assets.small_wiener.vacuum.rig import drawn
from assets.small_wiener.vacuum.states import STATES
from game.small_wiener.content.bosses import VACUUM

BOUNDS = Bounds(-220, -270, 470, 290)


def recipes() -> list[Recipe]:
    return [*cast(VACUUM, drawn, BOUNDS, STATES, ACTS)]
