"""The dimensions that a tower is composed from.

| Dimension | Is |
| --- | --- |
| Category | `TowerKind.category`: its base, its drawer, and how its fire is drawn |
| Damage type | `Weapon.damage_type` |
| Single or many targets | `Weapon.footprint` |
| Local or remote | `Weapon.remote` |
| In-range or timed | `Weapon.linger_ticks` |
"""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import NamedTuple

from game.tower_defender.content.effects import Effect


class Category(StrEnum):
    """In the order of the shop's drawers."""

    EJECT = auto()
    BEAM = auto()
    SPRAY = auto()
    CLOUD = auto()
    VERTICAL = auto()
    EXPAND = auto()
    AREA = auto()


class DamageType(StrEnum):
    """Plasma pierces armour, poison passes shields, and electricity hurts the wet more."""

    IMPACT = auto()
    LAZER = auto()
    PLASMA = auto()
    ELECTRIC = auto()
    FIRE = auto()
    ICE = auto()
    POISON = auto()
    SMOKE = auto()
    WATER = auto()
    STUN = auto()
    SPECIAL = auto()


@dataclass(frozen=True, slots=True)
class One:
    """The peep that it aims at."""


@dataclass(frozen=True, slots=True)
class Fan:
    """All in a wedge from the tower through its peep. With no `flare` it is a line."""

    half_width_tiles: float
    flare: float = 0
    """How much wider it gets on each side, for each tile from the tower."""


@dataclass(frozen=True, slots=True)
class Chain:
    """Its peep, then the nearest to that, and so on."""

    jumps: int
    jump_tiles: float


@dataclass(frozen=True, slots=True)
class Burst:
    """All around a spot on the road."""

    radius_tiles: float


@dataclass(frozen=True, slots=True)
class Around:
    """All within range. It does not aim."""


@dataclass(frozen=True, slots=True)
class Blade:
    """All that an orbiting blade touches. The orbit swells to the edge of the range, and back."""

    radius_tiles: float


@dataclass(frozen=True, slots=True)
class Neighbours:
    """The towers within range, and never a peep."""

    faster_percent: int
    further_percent: int = 0
    shares_sight: bool = False


Footprint = One | Fan | Chain | Burst | Around | Blade | Neighbours


@dataclass(frozen=True, slots=True)
class Homing:
    """It follows its peep, and is never sent after one that is already doomed."""

    tiles_per_second: float


@dataclass(frozen=True, slots=True)
class Lobbed:
    """It lands where its peep will be when it goes off."""

    flight_ticks: int = 30
    fuse_ticks: int = 0


@dataclass(frozen=True, slots=True)
class Laid:
    """It lands on the road ahead, and waits for enough peeps to come close."""

    trigger_peeps: int
    trigger_tiles: float = 0.7
    most_at_once: int = 3
    flight_ticks: int = 30


Remote = Homing | Lobbed | Laid


class Ramp(NamedTuple):
    """Damage rises evenly to a multiple of itself, while the tower stays on one peep."""

    multiple: float
    ticks: int


@dataclass(frozen=True, slots=True, eq=False)
class Weapon:
    """Damage is for one hit by one emitter."""

    damage_type: DamageType
    footprint: Footprint
    range_tiles: float
    reload_ticks: int
    health_damage: float = 0
    shield_damage: float = 0
    effects: tuple[Effect, ...] = ()
    remote: Remote | None = None
    linger_ticks: int = 0
    """If it lingers, it strikes every `CLOUD_PULSE_TICKS` for so long."""
    emitters: int = 1
    ramp: Ramp | None = None
    reaches_air: bool = False
    sees_cloaked: bool = False
    grade: tuple[int, str] = (1, "")
    """The level and specialisation that it was made for. An entry leaves this alone."""

    @property
    def aims(self) -> bool:
        return not isinstance(self.footprint, Around | Blade | Neighbours)


class Specialisation(NamedTuple):
    """One of the two things that a tower can become. Its weapon is written as at level 1."""

    name: str
    blurb: str
    weapon: Weapon


@dataclass(frozen=True, slots=True, eq=False)
class TowerKind:
    """An entry in the catalogue."""

    name: str
    category: Category
    price: int
    blurb: str
    weapon: Weapon
    specialisations: tuple[Specialisation, Specialisation]
