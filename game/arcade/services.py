"""The arcade's side of `game.kit.services`."""

import os
from collections.abc import Callable
from typing import TypeVar

from game.arcade.addresses import CONTROLS, REPLAYS, SETTINGS
from game.arcade.menus.cover import Cover
from game.arcade.panels import Panels
from game.arcade.venue import Venue
from game.engine.saves import Save, SaveFormat
from game.engine.scene import Scene
from game.kit.music import Sequencer
from game.kit.services import Pausing

Value = TypeVar("Value")


class ArcadeServices:
    """One serves every game."""

    def __init__(self, venue: Venue, panels: Panels, leave: Callable[[], Scene]) -> None:
        self.prompts = venue.prompts
        self.feedback = venue.feedback
        self.has_launcher = not venue.host.circumstances.only_game
        self.fixed_seed: int | None = None
        self._venue = venue
        self._panels = panels
        self._leave = leave

    def next_seed(self) -> int:
        # Not from `random`, which pygbag's stock runtime starts from the same seed every time.
        return int.from_bytes(os.urandom(4)) if self.fixed_seed is None else self.fixed_seed

    def save(self, form: SaveFormat[Value]) -> Save[Value]:
        return self._venue.saves.open(form)

    def notify(self, message: str) -> None:
        self._venue.host.notify(message)

    def ask_for_file(self) -> None:
        self._venue.host.storage.ask_for_file()

    def ask_for_paste(self) -> None:
        self._venue.host.ask_for_paste()

    def copy_link(self, fragment: str) -> None:
        self._venue.host.copy_link(fragment)

    def forget_door(self) -> None:
        self._venue.host.show_address(self._panels.place.fragment)

    def leave(self) -> Scene:
        return self._leave()

    def pause(self, play: Scene, pausing: Pausing) -> Scene:
        # Imported only now, so that the first screen does not pay for it.
        from game.arcade.menus.pause import PauseScreen  # noqa: PLC0415

        return PauseScreen(self._venue, play, pausing, self._panels, self)

    def watch(self, over: Scene) -> Scene:
        from game.arcade.replays import theatre  # noqa: PLC0415

        replay = over.replay()
        return theatre.watch(self._venue, replay, over) if replay else over

    def replays(self, over: Scene, music: Sequencer) -> Scene:
        return self._panels.open(REPLAYS, Cover.over(over, music))

    def settings(self, over: Scene, music: Sequencer) -> Scene:
        return self._panels.open(SETTINGS, Cover.over(over, music))

    def controls(self, over: Scene, music: Sequencer) -> Scene:
        return self._panels.open(CONTROLS, Cover.over(over, music))
