"""Plays the real game with no display, on a clock of its own, and saves one frame of it.

Usage: python -m web.release.camera ADDRESS DATA_FOLDER PICTURE. The same sources always give the
same frame.
"""

import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

import pygame

from game.app import assemble
from game.engine.host import Address
from game.engine.pacer import TICKS_PER_SECOND
from game.engine.signals import Asked, KeyDown, KeyUp, Pointer, PointerUp, Signal
from game.host.desktop import DesktopHost
from game.tower_defender.content.layout import on_picture

SEED = "7"
MOST_MENUS_BEFORE_PLAY = 10
LONGEST_WAIT_TICKS = 60 * TICKS_PER_SECOND
BRISK_SECONDS = 0.05

State = dict[str, Any]
"""What `window.arcade.state()` gives in a browser."""

PARADE = (("Boss", 1), ("Walker", 11), ("Brute", 6), ("Shielded", 8), ("Splitter", 22))
"""Each party of Tower Defender's pose, and the seconds for which it marches before the next."""
DEFENCES = (
    ("Missile", (6, 7), 1),
    ("Lightning", (8, 7), 2),
    ("Lazer", (10, 7), 2),
    ("Flame", (12, 7), 2),
    ("Freeze", (16, 6), 2),
    ("Bullet", (14, 7), 0),
    ("Saw", (9, 9), 1),
)
"""Each of its towers, with its tile in the sandbox, and how often it is upgraded."""


class _SteppedHost(DesktopHost):
    """Each frame is one tick, and ends by saying what is on screen."""

    frames = 0
    state: Any = None
    clicks: tuple[Signal, ...] = ()

    def now_seconds(self) -> float:
        return self.frames / TICKS_PER_SECOND

    def busy_seconds(self) -> float:
        """A slow builder's pictures must have all their decoration."""
        return 0

    def poll(self) -> list[Signal]:
        self.frames += 1
        # Only keys: a pad plugged into the builder's machine must not get into the picture.
        keys = (signal for signal in super().poll() if isinstance(signal, KeyDown | KeyUp))
        clicks, self.clicks = self.clicks, ()
        return [*keys, *clicks, Asked("state")]

    def answer(self, content: object) -> None:
        self.state = content


class Sitter:
    """Someone at the keyboard, playing for the camera."""

    def __init__(self, address: str, data_folder: Path) -> None:
        self._host = _SteppedHost(Address(address, SEED), data_folder)
        self._loop = assemble(self._host)

    @property
    def state(self) -> State:
        state: State = self._host.state
        return state

    def wait(self, seconds: float) -> None:
        for _ in range(round(seconds * TICKS_PER_SECOND)):
            self._loop.frame()

    def wait_until(self, holds: Callable[[State], bool]) -> None:
        for _ in range(LONGEST_WAIT_TICKS):
            if holds(self.state):
                return
            self._loop.frame()
        sys.exit(f"The game never came to the moment for its cover. It ended at {self.state}")

    def press(self, key: int, scancode: int, seconds: float, text: str = "") -> None:
        """Holds the key for so long."""
        fields = {"key": key, "scancode": scancode, "unicode": text, "mod": 0}
        pygame.event.post(pygame.event.Event(pygame.KEYDOWN, fields))
        self.wait(seconds)
        pygame.event.post(pygame.event.Event(pygame.KEYUP, fields))

    def click(self, label: str, seconds: float = 0.5) -> None:
        widget = next((each for each in self.state["widgets"] if each["label"] == label), None)
        if widget is None:
            sys.exit(f"The pose for a cover clicks “{label}”, which is not on screen: {self.state}")
        self.click_at(widget["x"], widget["y"], seconds)

    def click_at(self, x: float, y: float, seconds: float) -> None:
        """Waits for so long afterwards."""
        self._host.clicks = (Pointer(x, y, pressed=True), PointerUp())
        self.wait(seconds)

    def start_play(self) -> None:
        """Takes the first choice of every menu."""
        for _ in range(MOST_MENUS_BEFORE_PLAY):
            if self.state["screen"] == "play":
                return
            self.press(pygame.K_RETURN, pygame.KSCAN_RETURN, 0.1)
            self.wait(1)
        sys.exit(f"Pressing Enter does not start this game. It stopped at {self.state}")

    def save_frame(self, file: Path) -> None:
        pygame.image.save(self._host.canvas, file)


def _run_right(sitter: Sitter) -> None:
    sitter.start_play()
    sitter.press(pygame.K_RIGHT, pygame.KSCAN_RIGHT, 2)


def _swim_up(sitter: Sitter) -> None:
    def type_keys(count: int) -> None:
        for _ in range(count):
            letter = sitter.state["row"][sitter.state["pointer"]]
            sitter.press(ord(letter), pygame.KSCAN_UNKNOWN, 0.15, letter)

    # Classic has no meter or labels for the cover's edge to cut through.
    sitter.click("Classic")
    sitter.click("1 Player")
    type_keys(14)
    sitter.wait_until(lambda state: state["depth"] > 0.8)
    type_keys(5)


def _strike_the_dummy(sitter: Sitter) -> None:
    sitter.click("Training", 1.1)
    sitter.press(pygame.K_m, pygame.KSCAN_M, 0.5)
    for label in ("Input display", "Frame meter", "Back"):
        sitter.click(label)
    sitter.press(pygame.K_RIGHT, pygame.KSCAN_RIGHT, 0.55)
    sitter.wait(1)
    sitter.press(pygame.K_x, pygame.KSCAN_X, 0.15)


def _ambush_a_parade(sitter: Sitter) -> None:
    """The towers are built last, so that however strong they are, there are peeps to be seen."""
    sitter.click("Sandbox")
    sitter.click("4×")
    for peep, seconds in PARADE:
        sitter.click(peep, seconds / 4)
    sitter.click("Pause")
    for tower, tile, upgrades in DEFENCES:
        sitter.click(tower, BRISK_SECONDS)
        for _ in range(2):
            sitter.click_at(*on_picture(*tile), BRISK_SECONDS)
        for _ in range(upgrades):
            sitter.click("Upgrade", BRISK_SECONDS)
    sitter.click_at(*on_picture(0, 0), 1.5)
    sitter.click("1×", 1.38)


POSES = {
    "man-over-board": _swim_up,
    "small-wiener": _strike_the_dummy,
    "tower-defender": _ambush_a_parade,
}
"""How a game is played for its cover, from its title. Any other just runs to the right."""


def main(address: str, data_folder: str, picture: str) -> None:
    sitter = Sitter(address, Path(data_folder))
    sitter.wait(2)
    if address:
        POSES.get(address, _run_right)(sitter)
    sitter.save_frame(Path(picture))


if __name__ == "__main__":
    main(*sys.argv[1:])
