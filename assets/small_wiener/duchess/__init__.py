"""The Duchess: a Persian cat in a dressing gown, armed with parts of the Great Clock."""

from assets.bakery.recipes import Bounds, Recipe
from assets.small_wiener.cast import cast, thrifty
from assets.small_wiener.duchess import fencing, habits, mischief
from assets.small_wiener.duchess.outfit import dressed
from assets.small_wiener.duchess.stances import STATES
from game.small_wiener.content.bosses import DUCHESS

BOUNDS = Bounds(-190, -212, 420, 232)


def recipes() -> list[Recipe]:
    acts = fencing.ACTS | habits.ACTS | mischief.ACTS
    return [*cast(DUCHESS, lambda pose: thrifty(dressed(pose)), BOUNDS, STATES, acts)]
