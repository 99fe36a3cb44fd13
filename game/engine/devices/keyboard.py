"""The keyboard as a PS1 pad, by where its keys are and not by what they type."""

import re

from game.engine.devices.bindings import Bindings, Controls, Family, Legend, buttons_of
from game.engine.input import DIRECTIONS, NAV_OF_DIRECTION, Button, Nav

START_KEY = "Escape"

USUAL_KEYS: Bindings = {
    Button.UP: ("ArrowUp", "KeyW"),
    Button.DOWN: ("ArrowDown", "KeyS"),
    Button.LEFT: ("ArrowLeft", "KeyA"),
    Button.RIGHT: ("ArrowRight", "KeyD"),
    Button.CROSS: ("KeyZ", "Space", "Enter"),
    Button.CIRCLE: ("KeyV", "KeyL"),
    Button.SQUARE: ("KeyX", "KeyJ"),
    Button.TRIANGLE: ("KeyC", "KeyI"),
    Button.L1: ("KeyQ", "KeyU"),
    Button.R1: ("KeyE", "KeyO"),
    Button.L2: ("Digit1",),
    Button.R2: ("KeyF", "Digit3"),
    Button.START: (START_KEY,),
    Button.SELECT: ("KeyM",),
}

MENU_KEYS = {
    "ArrowUp": Nav.UP,
    "ArrowDown": Nav.DOWN,
    "ArrowLeft": Nav.LEFT,
    "ArrowRight": Nav.RIGHT,
    "Enter": Nav.CONFIRM,
    "NumpadEnter": Nav.CONFIRM,
    "Space": Nav.CONFIRM,
    START_KEY: Nav.BACK,
    "Backspace": Nav.BACK,
}
"""These work in every menu, whatever they are bound to in games."""

_NAV_OF_BUTTON = {
    **NAV_OF_DIRECTION,
    Button.CROSS: Nav.CONFIRM,
    Button.CIRCLE: Nav.BACK,
}
_SYSTEM_KEYS = re.compile(r"|Unidentified|Tab|CapsLock|ContextMenu|F\d+|(Meta|OS|Control|Alt)\w+")
_NAMES = {
    "Escape": "Esc",
    "Backspace": "Bksp",
    "ShiftLeft": "L Shift",
    "ShiftRight": "R Shift",
    "PageUp": "PgUp",
    "PageDown": "PgDn",
    **{f"Arrow{button.label}": button for button in DIRECTIONS},
}


def can_be_bound(code: str) -> bool:
    """The browser and the system keep some keys, or act on them too."""
    return not _SYSTEM_KEYS.fullmatch(code)


class Keyboard:
    """It belongs to player 1."""

    family = Family.KEYBOARD

    def __init__(self) -> None:
        self.bindings = USUAL_KEYS
        self.down: set[str] = set()
        self.key_names: dict[str, str] = {}

    def configure(self, controls: Controls) -> None:
        self.bindings = {**USUAL_KEYS, **controls.keys, Button.START: (START_KEY,)}
        self.key_names = {**controls.key_names, **self.key_names}

    def press(self, code: str, text: str) -> list[Button]:
        self.down.add(code)
        # Digits keep their own names, as they are printed even where they need Shift.
        in_our_font = len(text) == 1 and "!" <= text <= "ÿ" and text.isprintable()
        if in_our_font and not code.startswith(("Digit", "Numpad")):
            self.key_names[code] = text.upper() if text.isascii() else text
        return buttons_of(self.bindings, {code})

    def held(self) -> list[Button]:
        return buttons_of(self.bindings, self.down)

    def nav_of(self, code: str) -> list[Nav]:
        if code in MENU_KEYS:
            return [MENU_KEYS[code]]
        return [_NAV_OF_BUTTON[b] for b in buttons_of(self.bindings, {code}) if b in _NAV_OF_BUTTON]

    def held_nav(self) -> list[Nav]:
        return [nav for code in self.down for nav in self.nav_of(code)]

    def legend(self, wanted: Button | Nav) -> Legend | None:
        if isinstance(wanted, Nav):
            return self.legend_of(next(code for code, nav in MENU_KEYS.items() if nav is wanted))
        return next(map(self.legend_of, self.bindings[wanted]), None)

    def legend_of(self, code: str) -> Legend:
        plain = code.removeprefix("Key").removeprefix("Digit").replace("Numpad", "Num ")
        return Legend(Family.KEYBOARD, _NAMES.get(code) or self.key_names.get(code) or plain)
