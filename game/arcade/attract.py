"""Plays a game's demo once its title has been left alone, as a cabinet would."""

from typing import TYPE_CHECKING

from game.arcade.catalogue import DEMO, Listing
from game.arcade.venue import Venue
from game.engine.input import Input
from game.engine.pacer import TICKS_PER_SECOND
from game.engine.scene import Scene

if TYPE_CHECKING:
    from game.arcade.replays.demo import Demo

IDLE_TICKS = 25 * TICKS_PER_SECOND
CUEING_TICKS_PER_TICK = 12
"""The title goes on meanwhile, for up to a few seconds more."""

NOTHING = Input()


class Attract:
    """It lasts for one visit to one game, whose pack must all have come."""

    def __init__(self, venue: Venue, game: Listing) -> None:
        self._venue = venue
        self._game = game
        self._idle_ticks = 0
        self._demo: Demo | None = None

    def oversee(self, scene: Scene, given: Input) -> Scene:
        is_idle = scene.screen == "title" and given == NOTHING and DEMO in self._game.doors
        self._idle_ticks = self._idle_ticks + 1 if is_idle else 0
        if self._idle_ticks < IDLE_TICKS or self._venue.host.circumstances.prefers_reduced_motion:
            self._demo = None
            return scene

        from game.arcade.replays.demo import Demo, IdleDemoScreen  # noqa: PLC0415

        self._demo = demo = self._demo or Demo(self._venue, self._game)
        is_cued = demo.cue(range(CUEING_TICKS_PER_TICK)) >= 1
        return IdleDemoScreen(self._venue, demo, scene) if is_cued else scene
