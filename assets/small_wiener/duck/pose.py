"""Everything about the Admiral and his ship that can move. The defaults are his stance."""

from dataclasses import dataclass
from enum import Enum, auto

from assets.small_wiener.ink import UNMOVED, Joint

HEAD_ERECT = Joint((8, -112))


class Face(Enum):
    """He is never pleased."""

    STERN = auto()
    FIERCE = auto()
    WINDED = auto()
    DAZED = auto()
    RESIGNED = auto()


class Gun(Enum):
    """What shows at the port."""

    STOWED = auto()
    CANNON = auto()
    TAPS = auto()


@dataclass(frozen=True)
class Pose:
    """`tub` carries everything else with it."""

    tub: Joint = UNMOVED
    legs: float = 1
    """Their length, as a share of the usual."""
    mantlet_droop: float = 0
    gun: Gun = Gun.STOWED
    recoil: float = 0
    mortar: float = 0.28
    """How far it is run up, from 0 to 1."""
    mast: float = 0
    """How much taller it is than usual."""
    rose_turn: float = 0
    surrenders: bool = False

    body: Joint = UNMOVED
    head: Joint = HEAD_ERECT
    face: Face = Face.STERN
    quack: float = 0
    hat: Joint = UNMOVED
    """From its place on his head."""
    wing_turn: float = 0
    brush_turn: float | None = None
    """A back brush serves as his sabre, when it is drawn."""

    air: str = ""
    """Drawn over the figure: suds, spray or a glint."""
