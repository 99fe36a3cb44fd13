"""One moment of the Duchess. Points are in pixels from between her feet."""

from dataclasses import dataclass
from enum import Enum, auto

from assets.small_wiener.puppetry import SQUARELY, Place, Puppet

ALL_FOURS_LEAN = 55


class Eyes(Enum):
    """`FIERCE` and `WILD` are magenta, and are worn only while an attack is coming."""

    GLARING = auto()
    FIERCE = auto()
    WILD = auto()
    DAZED = auto()
    SHUT = auto()
    MASKED = auto()


@dataclass(frozen=True)
class Pose(Puppet):
    """The body is placed by its middle."""

    eyes: Eyes = Eyes.GLARING
    gape: float = 0
    """At 1 her mouth is wide open."""
    ears: float = 0
    """How far they are flattened, in degrees."""
    stretch: float = 1
    tail: float = 0
    """How far its root is lifted, in degrees."""
    curl: float = 20
    """How far each link of the tail turns from the last."""
    bristle: float = 1
    crown: Place = SQUARELY
    """From where it sits on the head."""
    scramble: float = 0
    """She runs on the spot, in a blur that is turned by this many degrees."""
    is_curled_up: bool = False
    """Her tail comes round in front, for a blanket."""

    @property
    def is_on_all_fours(self) -> bool:
        return self.body.turn > ALL_FOURS_LEAN
