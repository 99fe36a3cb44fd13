"""A rig for heads that turn. Parts are placed in the round, and painted from back to front."""

import math
from collections.abc import Callable, Sequence

from assets.bakery.curves import Point, polygon
from assets.bakery.svg import placed
from assets.tower_defender.enamel import Enamel, ball, flat
from assets.tower_defender.solids import Section, turned, upright
from game.tower_defender.content import palette
from game.tower_defender.content.layout import FORESHORTENING
from game.tower_defender.content.muzzles import Muzzle

Spot = tuple[float, float, float]
"""Forward of the pivot, to its right, and up from the felt."""

SIDES = (-1, 1)


class Turret:
    """One turret at one heading. Each `nearer` settles which of two level parts is in front."""

    def __init__(self, heading: float, paint: Enamel, muzzle: Muzzle) -> None:
        self.paint = paint
        self.height, self.reach = muzzle
        self._cos, self._sin = math.cos(math.radians(heading)), math.sin(math.radians(heading))
        self._setback = 0.0
        self._parts: list[tuple[float, str]] = []

    def drawing(self) -> str:
        return "".join(part for _, part in sorted(self._parts, key=lambda part: part[0]))

    def set_back(self, distance: float) -> None:
        """Slides it back on its mount, to make room for a longer barrel within the same reach."""
        self._setback += distance
        self.reach += distance

    def mount(self, *drawings: str) -> None:
        """What it turns on, which stays still beneath everything else."""
        self._parts.append((-math.inf, "".join(drawings)))

    def ornament(self, spot: Spot, drawing: str, nearer: float = 0) -> None:
        """A drawing that looks the same from every side."""
        self._add(spot, placed(drawing, at=self._seen(spot)), nearer)

    def ball(self, spot: Spot, radius: float, paint: Enamel, nearer: float = 0) -> None:
        self.ornament(spot, ball((0, 0), radius, paint), nearer)

    def post(self, spot: Spot, sections: Sequence[Section], nearer: float = 0) -> None:
        self.ornament(spot, upright(sections), nearer)

    def fin(self, corners: Sequence[Spot], paint: Enamel, nearer: float = 0) -> None:
        forward, right, up = (sum(axis) / len(corners) for axis in zip(*corners, strict=True))
        outline = polygon([self._seen(corner) for corner in corners])
        self._add((forward, right, up), flat(outline, paint), nearer)

    def tube(
        self,
        spot: Spot,
        sections: Sequence[Section],
        *,
        bore: str = palette.INK,
        elevation: float = 0,
        nearer: float = 1,
    ) -> None:
        """A turned solid that points forward from `spot`, raised by `elevation` degrees."""
        level, rise = math.cos(math.radians(elevation)), math.sin(math.radians(elevation))
        axis = (self._cos * level, self._sin * FORESHORTENING * level - rise)
        tilt = self._sin * level * 0.6 + rise * 0.6
        # Side on, a barrel still shows a little of its mouth.
        tilt = tilt if tilt < -0.2 else max(tilt, 0.25)
        middle = spot[0] + (sections[0].start + sections[-1].end) / 2 * level
        self._add((middle, *spot[1:]), turned(sections, self._seen(spot), axis, tilt, bore), nearer)

    def _seen(self, spot: Spot) -> Point:
        forward, right, up = spot[0] - self._setback, spot[1], spot[2]
        depth = self._depth((forward, right, up))
        return forward * self._cos - right * self._sin, depth * FORESHORTENING - up

    def _depth(self, spot: Spot) -> float:
        return spot[0] * self._sin + spot[1] * self._cos

    def _add(self, spot: Spot, drawing: str, nearer: float) -> None:
        self._parts.append((round(self._depth(spot) + nearer, 3), drawing))


Build = Callable[[Turret], None]
