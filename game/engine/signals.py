"""What a host reports, in the same terms whether it is a browser or a desktop window."""

from enum import Enum, auto
from typing import NamedTuple


class KeyDown(NamedTuple):
    """A key went down. A held key's repeats are not reported."""

    code: str
    """Where the key is, whatever the layout, by its name in the DOM: `ArrowUp`, `Enter`."""
    text: str = ""
    """What the key typed, if anything."""


class KeyUp(NamedTuple):
    """A key came up."""

    code: str


class Pointer(NamedTuple):
    """The mouse or a finger moved to, or pressed on, this point of the picture."""

    x: float
    y: float
    pressed: bool = False


class Asked(NamedTuple):
    """The page wants an answer for `window.arcade`."""

    topic: str
    """`state` or `replay`."""


class Window(Enum):
    """Something happened to the window or the tab."""

    LOST_FOCUS = auto()
    NAVIGATED = auto()
    CLOSED = auto()


Signal = KeyDown | KeyUp | Pointer | Asked | Window
