"""The shape of each category's base, clockwise as seen from above."""

import math
from collections.abc import Callable, Sequence

from assets.bakery.curves import Point, between, toward
from game.tower_defender.content.weapons import Category

RADIUS = 17.4
"""With its contour, a base this wide leaves a pixel to spare on each side of its tile."""


def _polar(corners: int, reach: Callable[[float], float], first: float = 0) -> list[Point]:
    angles = (first + corner * 360 / corners for corner in range(corners))
    return [toward((0, 0), angle, reach(math.radians(angle))) for angle in angles]


def _blunted(corners: Sequence[Point], cut: float) -> list[Point]:
    points = []
    for index, corner in enumerate(corners):
        neighbours = corners[index - 1], corners[(index + 1) % len(corners)]
        before, after = (between(corner, to, cut / math.dist(corner, to)) for to in neighbours)
        points += [before, between(corner, between(before, after, 0.5), 0.5), after]
    return points


PLANS: dict[Category, list[Point]] = {
    Category.EJECT: _blunted([(-16.4, -15), (16.4, -15), (16.4, 15), (-16.4, 15)], 3.5),
    Category.BEAM: _blunted(_polar(6, lambda _: RADIUS + 0.4), 1.6),
    Category.SPRAY: _blunted([(0, -24), (19, 14.5), (-19, 14.5)], 4.4),
    Category.CLOUD: _polar(60, lambda angle: RADIUS - 5.6 * (1 - abs(math.cos(3 * angle)) ** 0.6)),
    Category.VERTICAL: _blunted([(0, -18), (18.2, 0), (0, 18), (-18.2, 0)], 2.4),
    Category.EXPAND: _polar(16, lambda angle: 15.6 - 2.8 * math.cos(8 * angle), 22.5),
    Category.AREA: _polar(36, lambda _: RADIUS - 0.4),
}
