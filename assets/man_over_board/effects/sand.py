"""The cloud that rises when something lands on the sea floor."""

from typing import NamedTuple

from assets.bakery.svg import circle, clipped, group
from assets.man_over_board.paper import Edge, Paper
from game.man_over_board.content.palette import CREAM, DUNE, SAND


class Billow(NamedTuple):
    """Where a ball of the cloud ends up, and its greatest radius."""

    reach: float
    rise: float
    radius: float


BILLOWS = (
    Billow(-96, 4, 9),
    Billow(-79, 14, 15),
    Billow(-60, 8, 13),
    Billow(-43, 6, 10),
    Billow(-27, 1, 7),
    Billow(24, 1, 7),
    Billow(40, 5, 10),
    Billow(58, 7, 12),
    Billow(76, 15, 16),
    Billow(95, 5, 10),
)
ABOVE_THE_SAND = "M-120-64H120V4H-120Z"
CLOUD = Paper(lit=Edge((-1, 1.5), CREAM, 0.7), shaded=Edge((2, -3), DUNE, 0.7))


def puff(progress: float) -> str:
    spread = 1 - (1 - progress) ** 2.5
    swell = 0.4 + 0.8 * spread
    balls, grains = [], []
    for reach, rise, radius in BILLOWS:
        x = reach * (0.35 + 0.65 * spread)
        balls.append(circle((x, -rise * spread), radius * swell, SAND))
        grains.append(circle((x * 0.9, -(rise + radius + 12) * spread), 0.6 + radius / 11, SAND))
    cloud = clipped(ABOVE_THE_SAND, CLOUD(*balls), *grains)
    return group(cloud, opacity=min(1, 1.45 * (1 - progress) + 0.04))
