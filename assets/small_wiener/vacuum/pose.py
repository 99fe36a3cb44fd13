"""Everything about the Vacuum that can move. The defaults are its stance."""

from dataclasses import dataclass
from enum import Enum, auto

from assets.bakery.curves import Point
from assets.small_wiener.ink import UNMOVED, Joint

HEAD_POISED = Joint((26, -144), 14)


class Eye(Enum):
    """Its whole face."""

    GLARING = auto()
    BLAZING = auto()
    SPENT = auto()
    DAZED = auto()
    OUT = auto()


@dataclass(frozen=True)
class Pose:
    """`neck` and `cord` are the control points of curves, which are drawn toward them."""

    body: Joint = UNMOVED
    eye: Eye = Eye.GLARING
    roll: float = 0
    """Turns the wheel and the key. A whole 1 looks the same as 0."""
    bag: Point = (1, 1)
    """How far it is puffed out, across and up."""
    bumper_out: float = 0
    bumper_droop: float = 0

    head: Joint = HEAD_POISED
    gape: float = 14
    neck: tuple[Point, ...] = ((-40, -112), (-44, -164))
    lump: float | None = None
    """How far along the hose a hairball has come, from 0 to 1."""

    cord: tuple[Point, ...] = ((-70, 14), (-116, -6), (-74, -40), (-86, -62))
    is_live: bool = False
    """The plug sparks."""

    air: str = ""
    """Drawn over the figure: wind, dust or a glint."""
