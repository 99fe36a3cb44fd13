"""SDL's keys, and the text that it reports apart from them, as signals."""

import re
import string
import sys
import unicodedata

import pygame

from game.engine.signals import KeyDown, KeyUp, Signal

_SAME_IN_BOTH = """Escape Space Backspace Minus Backslash Semicolon Comma Period Slash Insert Delete
    Home End PageUp PageDown"""
_DOM_NAMES = {
    **{name.upper(): name for name in _SAME_IN_BOTH.split()},
    **{letter: f"Key{letter}" for letter in string.ascii_uppercase},
    **{digit: f"Digit{digit}" for digit in string.digits},
    **{f"KP_{digit}": f"Numpad{digit}" for digit in string.digits},
    **{way.upper(): f"Arrow{way}" for way in ("Up", "Down", "Left", "Right")},
    "RETURN": "Enter",
    "EQUALS": "Equal",
    "GRAVE": "Backquote",
    "APOSTROPHE": "Quote",
    "LEFTBRACKET": "BracketLeft",
    "RIGHTBRACKET": "BracketRight",
    "NONUSBACKSLASH": "IntlBackslash",
    "LSHIFT": "ShiftLeft",
    "RSHIFT": "ShiftRight",
    "KP_ENTER": "NumpadEnter",
    "KP_PLUS": "NumpadAdd",
    "KP_MINUS": "NumpadSubtract",
    "KP_MULTIPLY": "NumpadMultiply",
    "KP_DIVIDE": "NumpadDivide",
    "KP_PERIOD": "NumpadDecimal",
}
_CODES = {getattr(pygame, f"KSCAN_{sdl}"): dom for sdl, dom in _DOM_NAMES.items()}
"""Keys go by the DOM's names here too, so that bindings carry between browser and desktop."""

_MODIFIER_KEYS = {*range(pygame.KSCAN_LCTRL, pygame.KSCAN_RGUI + 1), pygame.KSCAN_CAPSLOCK}
_WRITING_KEYS = re.compile(
    r"(Key|Digit|Bracket|Intl).*|Minus|Equal|Backquote|Quote|Backslash|Semicolon|Comma|Period|Slash"
)
_LOOSE_ACCENTS = re.compile(r"[\^`~\xa8\xaf\xb0\xb4\xb8\u02c6-\u02dd]")
"""What a dead key leaves if it joins no letter. Quotes are left out: words have them."""


class SdlKeyboard:
    """Only TEXTINPUT knows about dead keys and AltGr, but it does not mark a held key's repeats."""

    def __init__(self) -> None:
        self._held: pygame.Event | None = None
        """The last key to go down, which is the one that repeats, until it comes up."""
        self._typed = ""
        """What that key has typed."""
        self._might_be_dead = False
        """Whether that key is of the kind that types, and did not."""
        self._after_dead_key = False

    def hear(self, event: pygame.Event, heard: list[Signal]) -> None:
        """Adds to this frame's signals, or gives the last of them its text."""
        match event.type:
            case pygame.KEYDOWN:
                heard.append(self._press(event))
            case pygame.KEYUP:
                heard.append(KeyUp(_code(event)))
                if self._held and self._held.scancode == event.scancode:
                    self._held = None
            case pygame.TEXTINPUT:
                self._type(unicodedata.normalize("NFC", event.text), heard)

    def _press(self, event: pygame.Event) -> KeyDown:
        if event.scancode in _MODIFIER_KEYS:
            return KeyDown(_code(event))
        self._after_dead_key = self._might_be_dead
        # An event that a program has posted is from no window, and no TEXTINPUT need follow it.
        posted = not hasattr(event, "window")
        types = posted and event.unicode.isprintable() and not _is_shortcut(event)
        self._held, self._typed = event, event.unicode if types else ""
        writing_key = _WRITING_KEYS.fullmatch(_code(event))
        self._might_be_dead = bool(writing_key) and not (self._typed or _is_shortcut(event))
        return KeyDown(_code(event), self._typed)

    def _type(self, text: str, heard: list[Signal]) -> None:
        held = self._held
        if held and (_is_shortcut(held) or self._repeats(held, text)):
            return
        self._typed, self._might_be_dead = text, False
        if self._after_dead_key:
            text = _LOOSE_ACCENTS.sub("", text)
        elif held and text and heard[-1:] == [KeyDown(_code(held))]:
            heard[-1], text = KeyDown(_code(held), text[0]), text[1:]
        heard.extend(KeyDown("", character) for character in text)

    def _repeats(self, held: pygame.Event, text: str) -> bool:
        """A held key goes on without its accent, and follows Shift."""
        unshifted = not self._after_dead_key and [*map(ord, text)] == [held.key]
        return bool(self._typed) and (unshifted or _plain(text) == _plain(self._typed))


def is_paste(event: pygame.Event) -> bool:
    if event.type != pygame.KEYDOWN:
        return False
    if event.scancode == pygame.KSCAN_INSERT:
        return bool(event.mod & pygame.KMOD_SHIFT)
    # A layout with no Latin letters pastes from where QWERTY has its V.
    is_latin = pygame.K_SPACE <= event.key <= pygame.K_z
    is_v = event.key == pygame.K_v if is_latin else event.scancode == pygame.KSCAN_V
    commanding = event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI)
    return bool(is_v and commanding and not event.mod & pygame.KMOD_ALT)


def _is_shortcut(event: pygame.Event) -> bool:
    if event.mod & pygame.KMOD_GUI:
        return True
    if event.mod & pygame.KMOD_CTRL:
        return not event.mod & pygame.KMOD_ALT  # Windows takes the two together for AltGr.
    return bool(event.mod & pygame.KMOD_LALT) and sys.platform != "darwin"  # Option types.


def _plain(text: str) -> str:
    return unicodedata.normalize("NFD", text)[:1].lower()


def _code(event: pygame.Event) -> str:
    return _CODES.get(event.scancode, "Unidentified")
