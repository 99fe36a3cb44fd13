"""One moment of the Postmaster. Points are in pixels from between his feet."""

from dataclasses import dataclass
from enum import Enum, auto

from assets.small_wiener.puppetry import SQUARELY, Place, Puppet


class Eye(Enum):
    """`FIERCE` is magenta, and is worn only while an attack is coming."""

    HAUGHTY = auto()
    FIERCE = auto()
    OUTRAGED = auto()
    APPALLED = auto()
    """The monocle drops out."""
    SHUT = auto()


@dataclass(frozen=True)
class Pose(Puppet):
    """The body is placed by its hips."""

    eye: Eye = Eye.HAUGHTY
    crook: float = 8
    """How deep the S of the neck is."""
    gape: float = 0
    tails: float = 0
    """How far the coat's tails and the crest are lifted, in degrees."""
    cap: Place = SQUARELY
    """From where it sits on the head."""
    spill: float = 0
    """How far loose letters have flown, from 0 to 1."""
    is_bagged: bool = False
    """He is inside his own mailbag, up to the neck."""
