"""What a host reports, in the same terms whether it is a browser or a desktop window."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

MOUSE = -1
"""In place of a finger's number."""

PASTED = ""
"""In place of a file's name, for text that was pasted or dragged in. Its content is UTF-8."""


class KeyDown(NamedTuple):
    """A key went down. A held key's repeats are not reported."""

    code: str
    """Where the key is, whatever the layout, by its name in the DOM: `ArrowUp`, `KeyZ`.

    Empty for text with no key of its own, such as an input method's. No `KeyUp` follows that.
    """
    text: str = ""
    """The character that the key typed, if any, in Unicode's composed form (NFC)."""


class KeyUp(NamedTuple):
    """A key came up."""

    code: str


class Pointer(NamedTuple):
    """The mouse or a finger moved to, or pressed on, this point of the picture."""

    x: float
    y: float
    pressed: bool = False
    finger: int = MOUSE


class PointerUp(NamedTuple):
    """The mouse button or a finger was lifted."""

    finger: int = MOUSE
    was_taken: bool = False
    """The system took the touch for a gesture of its own, so nothing was meant by it."""


class RightClick(NamedTuple):
    """The mouse's other button went down, on this point of the picture."""

    x: float
    y: float


class PadChanged(NamedTuple):
    """A pad appeared or moved. This is all of its state, as the Gamepad API gives it."""

    slot: int
    identity: str
    standard: bool
    """Whether the indexes are those of the standard mapping, and not the pad's own."""
    buttons_down: Sequence[int] = ()
    axes: Sequence[float] = ()


class PadGone(NamedTuple):
    """A pad was pulled out. Another may take its slot."""

    slot: int


class FileGiven(NamedTuple):
    """The player chose a file, or dropped or pasted a file or some text."""

    name: str
    content: bytes
    """Cut off one byte past `largest_bytes_of` its name."""


class Asked(NamedTuple):
    """The page wants an answer for `window.arcade`."""

    topic: str
    """`state` or `replay`."""


class Window(Enum):
    """Something happened to the window or the tab."""

    LOST_FOCUS = auto()
    NAVIGATED = auto()
    STORAGE_CHANGED = auto()
    """Another tab or window may have saved something."""
    CLOSED = auto()


PointerSignal = Pointer | PointerUp | RightClick
Signal = KeyDown | KeyUp | PointerSignal | PadChanged | PadGone | FileGiven | Asked | Window
