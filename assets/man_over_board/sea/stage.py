"""What the subjects of the sea share: the picture's size, long curves, and ways to make frames."""

import math
from collections.abc import Callable

from assets.bakery.curves import Point, smooth
from assets.bakery.svg import placed

WIDTH, HEIGHT = 960, 540
BLEED = 60
"""Pieces run this far past the sides, to keep their lit edges and shadows out of the picture."""

SPRITE_SHADOW = "#000000"
"""A black shadow varies only in alpha, so it compresses far better than an inky one."""


def swell(y: float, height: float, length: float, phase: float) -> list[Point]:
    """A line across the picture, from two sines that never fall into step."""

    def rise(angle: float) -> float:
        return math.sin(angle + phase) + 0.45 * math.sin(angle * 2.3 + phase * 3)

    return [(x, y + height * rise(x / length)) for x in range(-BLEED, WIDTH + BLEED + 1, 40)]


def sheet_to(y: float, edge: list[Point]) -> str:
    """The outline of everything between a `swell` and the level `y`."""
    return f"{smooth(edge, closed=False)}V{y}H{-BLEED}Z"


def swing(pose: Callable[[float], str], count: int) -> list[str]:
    """Poses at even steps from -1 to 1. The game plays them there and back, so each shows twice."""
    return [pose(2 * index / (count - 1) - 1) for index in range(count)]


def subpixel_steps(drawing: str, count: int) -> list[str]:
    """The drawing at even steps across one pixel, for things too slow to move by whole ones."""
    return [placed(drawing, at=(index / count, 0)) for index in range(count)]
