"""From the stroke of six to the last of the credits."""

from collections.abc import Callable
from functools import partial

from game.engine.pacer import TICKS_PER_SECOND
from game.engine.scene import Scene
from game.small_wiener.content.story import ENDING
from game.small_wiener.screens.adventure.credits import CreditsScreen
from game.small_wiener.screens.adventure.story import StoryScreen, Telling
from game.small_wiener.screens.routes import Routes

UNHURRIED = Telling("ending", quiet_ticks=TICKS_PER_SECOND, least_ticks=2 * TICKS_PER_SECOND)
"""It begins while the buttons of the last fight are still being pressed."""


def ending(routes: Routes, then: Callable[[], Scene]) -> Scene:
    return StoryScreen(routes, ENDING, UNHURRIED, partial(CreditsScreen, routes, then))
