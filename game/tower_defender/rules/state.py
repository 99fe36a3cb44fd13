"""All that a battle is. A field marked `DERIVED` follows from the rest, and is kept for speed."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import StrEnum, auto
from itertools import chain
from typing import TYPE_CHECKING, NamedTuple

from game.engine.geometry import Point
from game.engine.replay import Outcome
from game.tower_defender.content.effects import Effect
from game.tower_defender.content.levels.parts import Level
from game.tower_defender.content.peeps import PeepKind
from game.tower_defender.content.ranks import Ranks
from game.tower_defender.content.weapons import TowerKind, Weapon
from game.tower_defender.rules.board import SAMPLES_PER_TILE, Board, Route, Stretch, Tile
from game.tower_defender.rules.commands import Targeting
from game.tower_defender.rules.traits import UNTOUCHED, Traits

if TYPE_CHECKING:
    from game.tower_defender.rules.events import Event

DERIVED = {"derived": True}

NEVER = 1 << 29
"""A tick that no battle reaches, and that is still a small integer in WebAssembly."""

FULL_RATE = 100


@dataclass(slots=True, eq=False)
class Tower:
    """One that has been built."""

    number: int
    kind: TowerKind
    tile: Tile
    ranks: Ranks = field(metadata=DERIVED)
    weapon: Weapon = field(metadata=DERIVED)
    """At its level, and with any boost to its range or sight."""
    level: int = 1
    specialisation: str = ""
    targeting: Targeting = Targeting.FIRST

    paid: list[int] = field(default_factory=list)
    """For building it, and for each upgrade."""
    bought_tick: int = 0
    bought_then: int = 0
    """How many of those purchases were made on that tick."""

    charge: int = NEVER
    """It gains `rate` a tick, and fires at `FULL_RATE` times its reload."""
    target: "Peep | None" = None
    ticks_on_target: int = 0
    dealt: float = 0

    rate: int = field(default=FULL_RATE, metadata=DERIVED)
    aims_at_charge: int = field(default=0, metadata=DERIVED)
    covers: tuple[Stretch, ...] = field(default=(), metadata=DERIVED)

    @property
    def name(self) -> str:
        return self.specialisation or self.kind.name


@dataclass(slots=True)
class Affliction:
    """An effect, as one peep suffers it."""

    until_tick: int
    source: Tower | None
    faded: float = 0


@dataclass(slots=True, eq=False)
class Peep:
    """One that is on the road."""

    number: int
    kind: PeepKind
    lane: int
    route: Route = field(metadata=DERIVED)
    distance: float
    wave: int
    toughness: float
    full_health: int
    full_shield: int
    health: float
    shield: float
    is_gone: bool = False

    afflictions: dict[Effect, Affliction] = field(default_factory=dict)
    suffered: list[str] = field(default_factory=list)
    """An entry for each time that it has had an effect whose times are limited."""
    hurt_tick: int = 0
    review_tick: int = NEVER
    """No effect ends or fades before this."""
    due_tick: int = 0
    """Until then, all it does is walk."""
    inbound: list[Weapon] = field(default_factory=list, metadata=DERIVED)
    """The missiles that are after it."""

    turned_aside: float = 0
    """This and the next three are the damage that it escaped, to explain a leak by."""
    soaked_up: float = 0
    spared: float = 0
    mended: float = 0

    traits: Traits = field(default=UNTOUCHED, metadata=DERIVED)
    pace: float = field(default=0, metadata=DERIVED)
    """Tiles a tick."""
    is_aloft: bool = field(default=False, metadata=DERIVED)
    is_hidden: bool = field(default=False, metadata=DERIVED)

    @property
    def at(self) -> Point:
        return self.route.samples[int(self.distance * SAMPLES_PER_TILE)]


@dataclass(slots=True, eq=False)
class Missile:
    """A homing shot."""

    tower: Tower
    weapon: Weapon
    target: Peep
    at: Point
    fired_tick: int


@dataclass(slots=True, eq=False)
class Parcel:
    """Something thrown: in the air, or lying on the road until it goes off."""

    tower: Tower
    weapon: Weapon
    spot: Point
    thrown_tick: int
    lands_tick: int


@dataclass(slots=True, eq=False)
class Cloud:
    """Whatever lingers on the road."""

    tower: Tower
    weapon: Weapon
    spot: Point
    began_tick: int


class Arrival(NamedTuple):
    """A peep that is waiting in the toybox."""

    tick: int
    kind: PeepKind
    lane: int
    wave: int
    toughness: float


class Cause(StrEnum):
    """Why a peep got through."""

    FLEW = auto()
    UNSEEN = auto()
    ARMOUR = auto()
    SHIELD = auto()
    GUARD = auto()
    MENDED = auto()
    UNTOUCHED = auto()
    QUICK = auto()
    OUTLASTED = auto()


class Leak(NamedTuple):
    """A peep that reached the keep."""

    kind: PeepKind
    wave: int
    health_share: float
    cause: Cause


@dataclass(slots=True, eq=False)
class State:
    """Nothing in it is left to chance. Time stands still until the first peep is called for."""

    level: Level
    board: Board = field(metadata=DERIVED)
    credits: int
    lives: int
    lanes: list[list[Peep]]
    """The peeps on each route, sorted by distance."""
    tick: int = 0
    outcome: Outcome = Outcome.UNFINISHED
    numbers_given: int = 0

    wave: int = 0
    """How many have begun."""
    next_wave_tick: int = NEVER
    arrivals: list[Arrival] = field(default_factory=list)
    """The next is last."""
    leaks: list[Leak] = field(default_factory=list)

    towers: list[Tower] = field(default_factory=list)
    missiles: list[Missile] = field(default_factory=list)
    parcels: list[Parcel] = field(default_factory=list)
    clouds: list[Cloud] = field(default_factory=list)

    fallen: list[Peep] = field(default_factory=list, metadata=DERIVED)
    """Those that died on this tick. They leave their lanes at its end."""
    events: "list[Event]" = field(default_factory=list, metadata=DERIVED)

    @property
    def is_under_way(self) -> bool:
        return bool(self.tick or self.arrivals)

    def peeps(self) -> Iterator[Peep]:
        return chain.from_iterable(self.lanes)

    def peep_count(self) -> int:
        return sum(map(len, self.lanes))

    def tower_on(self, tile: Tile) -> Tower | None:
        return next((tower for tower in self.towers if tower.tile == tile), None)

    def next_number(self) -> int:
        self.numbers_given += 1
        return self.numbers_given
