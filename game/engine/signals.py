"""What a host reports, in the same terms whether it is a browser or a desktop window."""

from dataclasses import dataclass


@dataclass(frozen=True)
class KeyDown:
    """A key went down. A held key's repeats are not reported."""

    code: str
    """Where the key is, whatever the layout, by its name in the DOM: `ArrowUp`, `Enter`."""
    text: str = ""
    """What the key typed, if anything."""


@dataclass(frozen=True)
class KeyUp:
    """A key came up."""

    code: str


@dataclass(frozen=True)
class Pointer:
    """The mouse or a finger moved to, or pressed on, this point of the picture."""

    x: float
    y: float
    pressed: bool = False


@dataclass(frozen=True)
class FocusLost:
    """The player has gone to another tab or window."""


@dataclass(frozen=True)
class Navigated:
    """The address to show, at the start and whenever the player changes it."""

    fragment: str = ""
    """What follows `#`."""
    seed: str = ""
    """What follows `?seed=`."""


@dataclass(frozen=True)
class Asked:
    """The page wants an answer for `window.arcade`."""

    topic: str
    """`state` or `replay`."""


@dataclass(frozen=True)
class Closed:
    """The player closed the window."""


Signal = KeyDown | KeyUp | Pointer | FocusLost | Navigated | Asked | Closed
