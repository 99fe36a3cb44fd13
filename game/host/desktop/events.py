"""SDL's keys, mouse, fingers and window, as signals."""

import string

import pygame

from game.engine import signals
from game.engine.geometry import PICTURE_HEIGHT, PICTURE_WIDTH

_SHORTCUT_MODIFIERS = pygame.KMOD_CTRL | pygame.KMOD_LALT | pygame.KMOD_GUI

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

_WINDOW_SIGNALS = {
    pygame.WINDOWFOCUSLOST: signals.Window.LOST_FOCUS,
    pygame.WINDOWMINIMIZED: signals.Window.LOST_FOCUS,
    pygame.WINDOWFOCUSGAINED: signals.Window.STORAGE_CHANGED,
    pygame.QUIT: signals.Window.CLOSED,
}


def signal_of(event: pygame.event.Event) -> signals.Signal | None:
    match event.type:
        case pygame.KEYDOWN:
            typing = event.unicode.isprintable() and not event.mod & _SHORTCUT_MODIFIERS
            return signals.KeyDown(_code(event), event.unicode if typing else "")
        case pygame.KEYUP:
            return signals.KeyUp(_code(event))
        case pygame.FINGERDOWN | pygame.FINGERMOTION:
            x, y = event.x * PICTURE_WIDTH, event.y * PICTURE_HEIGHT
            return signals.Pointer(x, y, event.type == pygame.FINGERDOWN, event.finger_id)
        case pygame.FINGERUP:
            return signals.PointerUp(event.finger_id)
    # SDL reports the first finger as a mouse as well.
    from_a_finger = getattr(event, "touch", False)
    return None if from_a_finger else _mouse_signal(event) or _WINDOW_SIGNALS.get(event.type)


def _mouse_signal(event: pygame.event.Event) -> signals.Signal | None:
    match event.type:
        # A window that opens under a resting mouse is told of a motion of nothing.
        case pygame.MOUSEMOTION if any(event.rel):
            return signals.Pointer(*event.pos)
        case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
            return signals.Pointer(event.pos[0], event.pos[1], pressed=True)
        case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
            return signals.PointerUp()
    return None


def _code(event: pygame.event.Event) -> str:
    return _CODES.get(event.scancode, "Unidentified")
