"""Gathers a host's signals into one `Input` for each tick."""

from enum import StrEnum, auto
from typing import NamedTuple

from game.engine.geometry import Point
from game.engine.signals import KeyDown, KeyUp, Pointer, Signal, Window


class Button(StrEnum):
    """The PS1 pad. Games see these, whatever the device."""

    UP = auto()
    DOWN = auto()
    LEFT = auto()
    RIGHT = auto()
    CROSS = auto()
    CIRCLE = auto()
    SQUARE = auto()
    TRIANGLE = auto()
    L1 = auto()
    R1 = auto()
    L2 = auto()
    R2 = auto()
    START = auto()
    SELECT = auto()


BUTTON_OF_KEY = {
    "ArrowUp": Button.UP,
    "ArrowDown": Button.DOWN,
    "ArrowLeft": Button.LEFT,
    "ArrowRight": Button.RIGHT,
    "Enter": Button.CROSS,
    "NumpadEnter": Button.CROSS,
    "Space": Button.CROSS,
    "Escape": Button.START,
}


class Input(NamedTuple):
    """All that the player did since the last tick, so that even the shortest press counts."""

    pressed: tuple[Button, ...] = ()
    typed: str = ""
    pointed_at: Point | None = None
    """Where the pointer is, if it moved."""
    clicked_at: Point | None = None
    looked_away: bool = False
    """The tab was hidden or the window lost focus. Play pauses on this; menus ignore it."""


class Devices:
    """The player's devices as they stand between two ticks."""

    def __init__(self) -> None:
        self._keys_down: set[str] = set()
        self._gathered = Input()

    @property
    def held(self) -> list[Button]:
        down = {BUTTON_OF_KEY.get(code) for code in self._keys_down}
        return [button for button in Button if button in down]

    def receive(self, signal: Signal) -> None:
        so_far = self._gathered
        match signal:
            case KeyDown(code, text):
                self._keys_down.add(code)
                button = (BUTTON_OF_KEY[code],) if code in BUTTON_OF_KEY else ()
                self._gathered = so_far._replace(
                    pressed=so_far.pressed + button, typed=so_far.typed + text
                )
            case KeyUp(code):
                self._keys_down.discard(code)
            case Pointer(x, y, pressed):
                clicked_at = (x, y) if pressed else so_far.clicked_at
                self._gathered = so_far._replace(pointed_at=(x, y), clicked_at=clicked_at)
            case Window.LOST_FOCUS:
                # The keys will come up in another window, where we never hear of it.
                self._keys_down.clear()
                self._gathered = so_far._replace(looked_away=True)

    def take(self) -> Input:
        given, self._gathered = self._gathered, Input()
        return given
