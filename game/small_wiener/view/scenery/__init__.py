"""The place that a room's map describes, from the sky to the grass."""

from game.small_wiener.view.scenery.scenery import Scenery
from game.small_wiener.view.scenery.title import draw_title
from game.small_wiener.view.scenery.wings import Wings

__all__ = ["Scenery", "Wings", "draw_title"]
