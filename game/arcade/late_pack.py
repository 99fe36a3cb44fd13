"""Fetches the late part of a game's pack behind its title, and holds any scene that needs it."""

from collections.abc import Callable
from functools import partial

from game.arcade.catalogue import Listing
from game.arcade.loading import Loading
from game.arcade.venue import Venue
from game.engine.input import Input
from game.engine.pacer import TICKS_PER_SECOND
from game.engine.scene import Scene

TITLE_ALONE_TICKS = TICKS_PER_SECOND
"""The title's first moments are not shared with a download, unless the player moves on."""


class LatePack:
    """It lasts for one visit to one game."""

    def __init__(self, venue: Venue, game: Listing, give_up: Callable[[], Scene] | None) -> None:
        self._venue = venue
        self._give_up = give_up
        self._name = game.name
        self._fetch = partial(venue.host.fetch_pack, game.late_pack)
        self.has_come = False
        self._ticks = 0
        self._showing: Scene | None = None

    def oversee(self, scene: Scene) -> Scene:
        if self.has_come or isinstance(scene, Loading):
            return scene
        self._ticks += 1
        was_under_way, self._showing = scene is self._showing, scene
        if scene.screen != "title" or self._ticks > TITLE_ALONE_TICKS:
            self.has_come = self._fetch() >= 1
        if self.has_come or not scene.needs_late_pack:
            return scene

        def go_on() -> Scene:
            """Play that was held comes back paused."""
            return scene.update(Input(interrupted=True)) if was_under_way else scene

        return Loading(self._venue, self._name, self._fetch, go_on, self._give_up)
