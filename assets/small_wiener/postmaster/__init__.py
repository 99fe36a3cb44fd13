"""The Postmaster: a heron in a tailcoat, who fences with a letter-opener."""

from assets.bakery.recipes import Bounds, Recipe
from assets.small_wiener.cast import cast, thrifty
from assets.small_wiener.postmaster import deliveries, fencing
from assets.small_wiener.postmaster.outfit import dressed
from assets.small_wiener.postmaster.stances import STATES
from game.small_wiener.content.bosses import POSTMASTER

BOUNDS = Bounds(-170, -232, 350, 252)


def recipes() -> list[Recipe]:
    acts = fencing.ACTS | deliveries.ACTS
    return [*cast(POSTMASTER, lambda pose: thrifty(dressed(pose)), BOUNDS, STATES, acts)]
