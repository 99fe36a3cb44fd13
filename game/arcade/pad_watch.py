"""Greets pads as they come and go, and opens the set-up screen for one that needs it."""

from game.arcade.menus.cover import Cover
from game.arcade.venue import Venue
from game.engine.devices.bindings import buttons_of
from game.engine.devices.hub import PLAYERS
from game.engine.devices.pad_controls import is_button
from game.engine.devices.pads import Pad
from game.engine.fields import quoted
from game.engine.input import DIRECTIONS, Input
from game.engine.pacer import TICKS_PER_SECOND
from game.engine.scene import Scene

RESCUE_SECONDS = 5
"""Holding a button, not the D-pad, for so long in a menu sets the pad up afresh."""

_BUSY_SCREENS = ("loading", "pad-setup")


class PadWatch:
    """An unknown pad must ask, because headsets and mice can show as pads too."""

    def __init__(self, venue: Venue) -> None:
        self._venue = venue
        self._pads = venue.devices.pads
        self._seen: set[Pad] = set()
        self._seated: list[Pad] = []
        self._asking: Pad | None = None
        self._holding: tuple[Pad, str] | None = None
        self._held_ticks = 0

    def oversee(self, scene: Scene, given: Input) -> Scene:
        self._greet()
        self._listen(given)
        self._time_hold(in_menu=scene.screen != "play")
        if scene.screen == "pad-setup":
            self._asking = self._holding = None
        if not self._asking or scene.screen in _BUSY_SCREENS:
            return scene
        pad, self._asking = self._asking, None
        if not pad.connected:
            return scene

        from game.arcade.menus.pad_setup import PadSetupScreen  # noqa: PLC0415

        paused = scene.update(Input(interrupted=True))
        return PadSetupScreen(self._venue, Cover.over(paused, music=None), pad)

    def _greet(self) -> None:
        seated, host = self._pads.seated[:PLAYERS], self._venue.host
        for pad in self._seated:
            if not pad.connected:
                host.notify(f"{quoted(pad.model.name)} was unplugged.")
        for player, pad in enumerate(seated, start=1):
            if pad not in self._seated:
                host.notify(f"{quoted(pad.model.name)} is player {player}.")
                self._venue.skin.play("connect")
        self._seated = seated

    def _listen(self, given: Input) -> None:
        present = set(self._pads.by_slot.values())
        # A browser shows no pad until one is pressed, so a lone newcomer has just been.
        if len(present) == 1 and not present & self._seen:
            self._asking = next((pad for pad in present if not pad.layout), None)
        self._seen = present
        for control, slot in given.presses:
            if slot is not None and is_button(control) and (pad := self._pads.by_slot.get(slot)):
                if set(buttons_of(pad.layout, {control})).isdisjoint(DIRECTIONS):
                    self._holding, self._held_ticks = (pad, control), 0
                if not pad.layout:
                    self._asking = pad

    def _time_hold(self, *, in_menu: bool) -> None:
        if not self._holding:
            return
        pad, control = self._holding
        self._held_ticks += 1
        if control not in pad.down or not in_menu:
            self._holding = None
        elif self._held_ticks >= RESCUE_SECONDS * TICKS_PER_SECOND:
            self._asking, self._holding = pad, None
