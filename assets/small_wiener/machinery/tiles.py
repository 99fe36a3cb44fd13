"""What the machines share: a tile to stand in."""

from assets.bakery.recipes import Bounds
from game.small_wiener.content.room import TILE

ONE_TILE = Bounds(-TILE // 2, -TILE, TILE, TILE)
"""Its origin is the middle of its bottom edge. What overhangs is cut off, so tiles meet exactly."""
