"""Small things that drift about a peep. Places are from its chest."""

import math
from collections.abc import Sequence

from assets.bakery.curves import Point, between
from assets.bakery.svg import placed

FRAMES = 6

Route = tuple[Point, Point]
RISING: tuple[Route, ...] = (((-11, 8), (-15, -13)), ((12, 9), (16, -12)))
FALLING: tuple[Route, ...] = (((-12, -6), (-14, 15)), ((13, -4), (14, 15)), ((-2, 7), (-2, 17)))


def drifting(mote: str, routes: Sequence[Route], phase: float, size: float = 1) -> str:
    """One mote to a route, each at its own stage of swelling and dwindling."""
    motes = ""
    for index, route in enumerate(routes):
        through = (phase + index / len(routes) + 0.5 / FRAMES) % 1
        swell = math.sin(math.pi * through) ** 0.5
        motes += placed(mote, at=between(*route, through), scale=size * swell)
    return motes
