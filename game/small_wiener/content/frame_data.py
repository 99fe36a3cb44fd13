"""What any attack is made of, whether it is Art's or an enemy's."""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import NamedTuple


class Phase(StrEnum):
    """`CONNECT` takes the place of what is left of `HITBOX`, once that has touched something."""

    STARTUP = auto()
    HITBOX = auto()
    CONNECT = auto()
    RECOVERY = auto()


class Timing(NamedTuple):
    """The length of each phase, in ticks."""

    startup: int
    hitbox: int
    recovery: int

    @property
    def total(self) -> int:
        return self.startup + self.hitbox + self.recovery

    def phase_at(self, age_ticks: int) -> Phase:
        if age_ticks < self.startup:
            return Phase.STARTUP
        return Phase.HITBOX if age_ticks < self.startup + self.hitbox else Phase.RECOVERY


class Reach(NamedTuple):
    """A hitbox, in pixels ahead of the attacker's feet and above them."""

    near: int
    far: int
    low: int
    high: int


@dataclass(frozen=True)
class Blow:
    """What a hit does. Speeds are in pixels a tick."""

    damage: int
    hit_stop_ticks: int
    stun_ticks: int
    push: float
    lift: float = 0
    """Upward speed. Whoever is lifted off the ground lands in a knockdown."""
    breaks_guard: bool = False
    gathers: bool = False
    """It draws an airborne enemy to where the next hit can reach, instead of pushing it."""
    spikes: bool = False
    """It drives an airborne enemy to the floor."""
