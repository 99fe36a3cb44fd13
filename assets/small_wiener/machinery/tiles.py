"""What the machines share: a tile to stand in, and frames spread over a cycle."""

from collections.abc import Callable

from assets.bakery.recipes import Bounds
from game.small_wiener.content.room import TILE

ONE_TILE = Bounds(-TILE // 2, -TILE, TILE, TILE)
"""Its origin is the middle of its bottom edge. What overhangs is cut off, so tiles meet exactly."""


def phased(draw: Callable[[float], str], count: int) -> list[str]:
    """`draw` is given 0 for the first frame, and would be given 1 for the one after the last."""
    return [draw(frame / count) for frame in range(count)]
