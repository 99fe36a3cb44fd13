"""The place that a room's map describes, from the sky to the grass."""

from game.small_wiener.view.scenery.scenery import Scenery
from game.small_wiener.view.scenery.title import draw_title

__all__ = ["Scenery", "draw_title"]
