"""Lengths of road. A frame is one layer, and the game lays each layer everywhere before the next.

So where roads meet, the middle of one covers the kerb and stitching of the other.
"""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

from assets.bakery.curves import Point, pair
from assets.bakery.recipes import Recipe, Sprite, within
from assets.bakery.svg import circle, line, placed
from game.tower_defender.content.layout import TILE

BOUNDS = within(48)


class Course(NamedTuple):
    """From the centre of a tile to the centre of the next, which is `right` or `down` of it.

    With both, it bends round the tile, from its neighbour at that side to the one above or below.
    """

    right: int
    down: int

    @property
    def is_bend(self) -> bool:
        return bool(self.right and self.down)

    def at(self, share: float, aside: float = 0) -> Point:
        right, down = self
        if not self.is_bend:
            return TILE * share * right + aside * down, TILE * share * down + aside * right
        radius, angle = TILE + aside, share * math.pi / 2
        return (TILE - radius * math.sin(angle)) * right, (TILE - radius * math.cos(angle)) * down

    def length(self, aside: float = 0) -> float:
        return (TILE + aside) * math.pi / 2 if self.is_bend else TILE

    def path(self, aside: float = 0) -> str:
        radius, sweep = TILE + aside, int(self.right != self.down)
        way = f"A{pair((radius, radius))} 0 0 {sweep} " if self.is_bend else "L"
        return f"M{pair(self.at(0, aside))}{way}{pair(self.at(1, aside))}"


class Strip(NamedTuple):
    """A plain layer. Its offset is whole, so that joints are unseen."""

    colour: str
    width: float
    offset: tuple[int, int] = (0, 0)
    opacity: float = 1


Layer = Strip | Callable[[Course], str]

COURSES = {
    "across": Course(1, 0),
    "down": Course(0, 1),
    "left-up": Course(-1, -1),
    "left-down": Course(-1, 1),
    "right-up": Course(1, -1),
    "right-down": Course(1, 1),
}


def pieces(layers: Sequence[Layer], chevron_colour: str) -> list[Recipe]:
    chevron = line("M-3-5 3 0-3 5", chevron_colour, 2.2, opacity=0.75)
    chevrons = [placed(chevron, at=(1, 1), turn=turn) for turn in (0, 180, 270, 90)]
    return [
        *(
            Sprite(f"road-{name}", [_along(course, layer) for layer in layers], BOUNDS)
            for name, course in COURSES.items()
        ),
        Sprite("road-end", [_end(layer) for layer in layers], BOUNDS),
        Sprite("chevron", chevrons, within(10)),
    ]


def _along(course: Course, layer: Layer) -> str:
    if not isinstance(layer, Strip):
        return layer(course)
    colour, width, offset, opacity = layer
    strip = line(course.path(), colour, width, opacity=opacity, stroke_linecap="butt")
    return placed(strip, at=offset)


def _end(layer: Layer) -> str:
    if not isinstance(layer, Strip):
        return ""
    return circle(layer.offset, layer.width / 2, layer.colour, opacity=layer.opacity)
