"""The keys of Small Wiener, for a whole arcade."""

import json

from game.engine.signals import KeyDown, KeyUp
from game.small_wiener.saves.slots import SLOTS
from tests.headless import Shelf

GAME = "small-wiener"
KEYS = {
    **{way: f"Arrow{way.title()}" for way in ("up", "down", "left", "right")},
    "cross": "KeyZ",
    "square": "KeyX",
    "triangle": "KeyC",
    "circle": "KeyV",
    "l1": "KeyQ",
    "r1": "KeyE",
    "l2": "Digit1",
    "r2": "Digit3",
    "select": "KeyM",
    "start": "Escape",
}


def hold(arcade, code, frames):
    arcade.send(KeyDown(code, ""))
    arcade.run_frames(frames)
    arcade.send(KeyUp(code))
    return arcade.state()


def after(arcade, frames):
    arcade.run_frames(frames)
    return arcade.state()


def by_keys(arcade):
    """Gives a function that holds just those buttons for a frame, and presses some afresh."""
    down = set()

    def set_buttons(buttons, afresh=()):
        wanted = {KEYS[button] for button in buttons}
        kept = (down & wanted) - {KEYS[button] for button in afresh}
        arcade.send(*map(KeyUp, down - kept), *(KeyDown(key, "") for key in sorted(wanted - kept)))
        down.clear()
        down.update(wanted)
        return arcade.state()

    return set_buttons


def shelf_with(journey):
    return Shelf({SLOTS[0].name: json.dumps(SLOTS[0].wrapped(journey))})
