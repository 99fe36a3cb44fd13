"""What an enemy's move is made of, its two shots, and the moves that any knight knows."""

from dataclasses import dataclass, replace
from enum import Enum, auto

from game.small_wiener.content.frame_data import Blow, Reach, Timing


@dataclass(frozen=True)
class ShotKind:
    """A projectile."""

    name: str
    radius: int
    speed: float
    blow: Blow
    is_heavy: bool


DART = ShotKind("dart", 7, 6, Blow(8, 4, 14, push=2), is_heavy=False)
SPIKED_BALL = ShotKind("ball", 15, 4.2, Blow(20, 9, 30, push=4, lift=6), is_heavy=True)

MUZZLE = (44, 26)
"""Where a shot starts, ahead of an enemy's feet and above them: too low to duck."""

LATCH_LEAD_TICKS = 17
"""Every telegraph clicks so long before it strikes.

Answering that in anything from 0.1 to 0.28 s is a parry, so one reflex serves for every move.
"""

LEAP_GRAVITY = 0.6
LOB_TICKS, LOB_GRAVITY = 60, 0.25
DROP_HEIGHT, DROP_HANGS_TICKS = 230, 26


class Flight(Enum):
    """How a move's shots go."""

    LEVEL = auto()
    AIMED = auto()
    """Straight at Art."""
    LOBBED = auto()
    """In an arc that ends where he stood."""
    DROPPED = auto()
    """From above him, after hanging there in warning."""
    BOTH_WAYS = auto()
    """Along the floor, as the enemy lands."""


@dataclass(frozen=True)
class EnemyMove:
    """Its startup is its telegraph. Its name is also that of its pictures."""

    name: str
    timing: Timing
    reach: Reach | None = None
    blow: Blow | None = None
    sounds_like: str = ""
    """The move whose telegraph and strike it borrows, if it has none of its own."""

    shot: ShotKind | None = None
    flight: Flight = Flight.LEVEL
    muzzle: tuple[int, int] = MUZZLE
    volley: tuple[int, ...] = (0,)
    """The ticks of its hitbox phase on which it fires."""

    lunge: float = 0
    charges: bool = False
    """It starts from any distance, and reels if a wall stops it."""
    leap: float = 0
    """Upward speed. It comes down on where Art stood, and the hitbox phase lasts until it has."""
    swoop: float = 0
    """Speed, straight at where Art stood."""
    pull: float = 0
    """How fast its startup draws Art in."""

    only_shoves: bool = False
    """It does no harm, and puts Art in blockstun."""
    keeps_guard: bool = False
    """The guard stays up until the recovery."""
    catches: bool = False
    """A blade that meets its hitbox phase is turned aside, and answered."""
    then: "EnemyMove | None" = None
    """What follows at once, in place of the recovery."""

    @property
    def sound(self) -> str:
        return self.sounds_like or self.name

    @property
    def needs_to_be_close(self) -> bool:
        return self.reach is not None and not (self.charges or self.leap or self.swoop or self.pull)


SWING = EnemyMove("swing", Timing(32, 4, 36), Reach(8, 112, 0, 104), Blow(16, 7, 30, 3), lunge=3)
THRUST = EnemyMove("thrust", Timing(24, 5, 36), Reach(8, 132, 12, 64), Blow(16, 7, 24, 4), lunge=5)
SWING_AND_THRUST = replace(SWING, then=THRUST)
"""The thrust comes while Art is still in hitstun from the swing."""
SMASH = EnemyMove(
    "smash", Timing(44, 4, 48), Reach(8, 120, 0, 132), Blow(24, 11, 30, 5, lift=7), lunge=2
)
SHOVE = EnemyMove(
    "shove",
    Timing(24, 4, 20),
    Reach(0, 100, 0, 90),
    Blow(0, 6, 34, 3.5),
    lunge=4,
    only_shoves=True,
    keeps_guard=True,
    then=THRUST,
)
BASH = EnemyMove(
    "bash", Timing(26, 6, 40), Reach(0, 76, 0, 96), Blow(16, 8, 24, 5), lunge=11, keeps_guard=True
)
CATCH = EnemyMove("catch", Timing(0, 14, 64), catches=True)
FIRE_DART = EnemyMove("fire-dart", Timing(26, 2, 16), shot=DART)
FIRE_BALL = EnemyMove("fire-ball", Timing(40, 2, 32), shot=SPIKED_BALL)
