"""What happened on a step, for the picture and the sound to answer."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from game.engine.geometry import Point
from game.tower_defender.content.weapons import Weapon
from game.tower_defender.rules.state import Peep, Tower


class Fired(NamedTuple):
    """One for each emitter."""

    tower: Tower
    target: Peep | None
    struck: Sequence[Peep] = ()
    """Those that it hit at once, in order."""


class WentOff(NamedTuple):
    """Something remote arrived."""

    weapon: Weapon
    at: Point
    struck: Sequence[Peep]


class ShieldBroke(NamedTuple):
    """A peep's shield ran out."""

    peep: Peep


class Provoked(NamedTuple):
    """A peep did what it does when it is hurt."""

    peep: Peep


class Died(NamedTuple):
    """Its bounty has been paid."""

    peep: Peep


class Leaked(NamedTuple):
    """It reached the keep."""

    peep: Peep


class WaveBegan(NamedTuple):
    """`wave` counts from 1."""

    wave: int
    bonus: int
    has_boss: bool


class Deal(Enum):
    """What was done to a tower."""

    BUILT = auto()
    UPGRADED = auto()
    SPECIALISED = auto()
    SOLD = auto()
    UNDONE = auto()


class Traded(NamedTuple):
    """`credits` is what the player gained, and so negative for a purchase."""

    deal: Deal
    tower: Tower
    credits: int


class Refused(NamedTuple):
    """An order changed nothing."""

    reason: str
    is_for_money: bool = False


Event = Fired | WentOff | ShieldBroke | Provoked | Died | Leaked | WaveBegan | Traded | Refused
