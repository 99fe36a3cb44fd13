"""Every peep. Health, shields and mending are multiplied by the toughness of its wave."""

from dataclasses import dataclass, field
from typing import NamedTuple

from game.tower_defender.content.effects import (
    DASHING,
    DRAINED,
    GUARDED,
    HURRIED,
    MENDING,
    SILENCED,
    STRIPPED,
    Effect,
)


class Aura(NamedTuple):
    """An effect on the peeps nearby, other than those of its own kind."""

    effect: Effect
    radius_tiles: float = 1.5


@dataclass(frozen=True, slots=True, eq=False)
class PeepKind:
    """An entry in the roster."""

    name: str
    blurb: str
    answers: tuple[str, ...]
    """The towers that deal with it well."""
    health: int
    tiles_per_second: float
    bounty: int
    shield: int = 0
    armour: float = 0
    """The share of damage to its health that it turns aside."""
    weight: float = 0
    """The share of a knockback that it withstands."""
    immune_to: tuple[str, ...] = ()
    lives: int = 1
    """What it costs if it reaches the keep."""
    is_boss: bool = False
    flies: bool = False
    is_cloaked: bool = False
    aura: Aura | None = None
    when_hurt: Effect | None = None
    litter: "tuple[PeepKind, ...]" = ()
    """What comes out of it when it dies."""
    untouched_by: frozenset[str] = field(init=False)
    """What it is immune to, and the effects that would have nothing to work on."""

    def __post_init__(self) -> None:
        needs = {
            STRIPPED: self.armour,
            DRAINED: self.shield,
            SILENCED: self.aura or self.when_hurt,
        }
        pointless = [effect.name for effect, need in needs.items() if not need]
        object.__setattr__(self, "untouched_by", frozenset((*self.immune_to, *pointless)))


WALKER = PeepKind(
    "Walker",
    "Wound up, and in no hurry.",
    ("Freeze", "Rock"),
    health=40,
    tiles_per_second=1,
    bounty=9,
)
RUNNER = PeepKind(
    "Runner",
    "Frail, but past you in a moment.",
    ("Freeze", "Missile"),
    health=26,
    tiles_per_second=2,
    bounty=7,
)
SWARM = PeepKind(
    "Swarm",
    "Tiny, and never alone.",
    ("Grenade", "Saw", "Flame"),
    health=10,
    tiles_per_second=1.3,
    bounty=2,
)
BRUTE = PeepKind(
    "Brute",
    "Slow and tough. Shoved only half as far.",
    ("Lazer", "Missile"),
    health=320,
    tiles_per_second=0.6,
    bounty=45,
    weight=0.5,
    lives=3,
)
ARMOURED = PeepKind(
    "Armoured",
    "Its plate turns most damage aside.",
    ("Plasma", "Spike"),
    health=60,
    tiles_per_second=0.8,
    bounty=18,
    armour=0.65,
)
SHIELDED = PeepKind(
    "Shielded",
    "Its shield recharges if it is left alone.",
    ("Lightning", "Poison", "Shock"),
    health=36,
    tiles_per_second=0.9,
    bounty=18,
    shield=60,
)
BEARER = PeepKind(
    "Bearer",
    "Its banner guards the peeps around it.",
    ("Smoke", "Rock"),
    health=70,
    tiles_per_second=1,
    bounty=24,
    aura=Aura(GUARDED),
)
MEDIC = PeepKind(
    "Medic",
    "Mends the peeps around it.",
    ("Flame", "Smoke"),
    health=60,
    tiles_per_second=1,
    bounty=24,
    aura=Aura(MENDING),
)
SPLITTER = PeepKind(
    "Splitter",
    "Breaks open into four Swarm.",
    ("Fire", "Saw", "Grenade"),
    health=64,
    tiles_per_second=0.9,
    bounty=12,
    litter=(SWARM,) * 4,
)
FLYER = PeepKind(
    "Flyer",
    "Flies. Many towers cannot reach it.",
    ("Snow", "Lightning", "Bullet"),
    health=34,
    tiles_per_second=1.3,
    bounty=12,
    flies=True,
)
CLOAKED = PeepKind(
    "Cloaked",
    "Towers cannot aim at it until it is wet.",
    ("Rain", "Saw", "Spike"),
    health=44,
    tiles_per_second=1.1,
    bounty=15,
    is_cloaked=True,
)
DASHER = PeepKind(
    "Dasher",
    "Fires its rocket as soon as it is hurt.",
    ("Mine", "Missile", "Lazer"),
    health=56,
    tiles_per_second=1,
    bounty=15,
    when_hurt=DASHING,
)
BOSS = PeepKind(
    "Boss",
    "Lightly armoured. His shield grows back.",
    ("Lazer", "Missile"),
    health=1800,
    tiles_per_second=0.5,
    bounty=150,
    shield=300,
    armour=0.2,
    immune_to=("shoved",),
    lives=5,
    is_boss=True,
    aura=Aura(HURRIED, 2),
)
CAPTAIN = PeepKind(
    "Captain",
    "Ironclad. His crew spills out when he sinks.",
    ("Plasma", "Spike"),
    health=1400,
    tiles_per_second=0.5,
    bounty=150,
    armour=0.6,
    immune_to=("shoved",),
    lives=5,
    is_boss=True,
    aura=Aura(GUARDED, 2),
    litter=(SHIELDED,) * 4,
)
QUEEN = PeepKind(
    "Queen",
    "Flies, and mends her court. Must not pass.",
    ("Lightning", "Snow", "Lazer"),
    health=1000,
    tiles_per_second=0.6,
    bounty=150,
    shield=700,
    immune_to=("shoved",),
    lives=20,
    is_boss=True,
    flies=True,
    aura=Aura(MENDING, 2),
)

PEEPS = {
    kind.name: kind
    for kind in (
        *(WALKER, RUNNER, SWARM, BRUTE, ARMOURED, SHIELDED, BEARER),
        *(MEDIC, SPLITTER, FLYER, CLOAKED, DASHER, BOSS, CAPTAIN, QUEEN),
    )
}
