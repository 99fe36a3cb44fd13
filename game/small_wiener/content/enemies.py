"""What Art fights. Each of the dummy's modes is a kind of enemy, all with the one rig."""

from dataclasses import dataclass, replace
from enum import StrEnum, auto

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


@dataclass(frozen=True)
class EnemyMove:
    """Its startup is its telegraph. Its name is also that of its pictures and its sound."""

    name: str
    timing: Timing
    reach: Reach | None = None
    blow: Blow | None = None
    shot: ShotKind | None = None
    lunge: float = 0
    only_shoves: bool = False
    """It does no harm, and puts Art in blockstun."""
    keeps_guard: bool = False
    """The guard stays up until the recovery."""
    catches: bool = False
    """A blade that meets its hitbox phase is turned aside, and answered."""
    then: "EnemyMove | None" = None
    """What follows at once, in place of the recovery."""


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


class Guard(StrEnum):
    """What an enemy holds up. Each is also the name of a stance in its pictures."""

    NONE = "open"
    ORDINARY = "guard"
    """Gatlings go on against it."""
    SHIELD = auto()
    """It knocks Art back into blockstun."""
    DUELLIST = "duel"
    """It commits to `CATCH` on seeing a startup that would reach it."""


@dataclass(frozen=True)
class EnemyKind:
    """Sizes are in pixels, and speeds in pixels a tick."""

    name: str
    label: str
    habit: str
    rig: str = "dummy"
    width: int = 44
    height: int = 96
    walk_speed: float = 1.5
    turn_ticks: int = 14
    """How long Art must be behind it before it turns."""
    guard: Guard = Guard.NONE
    answer: EnemyMove | None = None
    """What it does after so many blocks, or after a catch."""
    blocks_to_answer: int = 1
    pattern: tuple[EnemyMove, ...] = ()
    """What it does unprovoked, in turn."""
    rest_ticks: int = 50


DUMMIES = {
    kind.name: kind
    for kind in (
        EnemyKind("stand", "Stand", "It takes whatever it is given."),
        EnemyKind(
            "guard",
            "Guard",
            "It blocks your chain, and shoves back after three hits. Grab it.",
            guard=Guard.ORDINARY,
            answer=SHOVE,
            blocks_to_answer=3,
        ),
        EnemyKind(
            "shield",
            "Shield",
            "It knocks you back, then charges. Parry, or roll behind it.",
            turn_ticks=50,
            guard=Guard.SHIELD,
            answer=BASH,
        ),
        EnemyKind(
            "counter",
            "Counter",
            "It commits when it sees a startup. Feint with a Time Cancel.",
            guard=Guard.DUELLIST,
            answer=THRUST,
        ),
        EnemyKind("swing", "Swing", "One slow swing, again and again. Parry it.", pattern=(SWING,)),
        EnemyKind(
            "attack",
            "Attack",
            "A swing, a swing with a thrust, and a smash that knocks you down.",
            pattern=(SWING, SWING_AND_THRUST, SMASH),
        ),
        EnemyKind(
            "light",
            "Light shots",
            "Run or slide through darts, or cut them down. No parry stops one.",
            pattern=(FIRE_DART,),
            rest_ticks=24,
        ),
        EnemyKind(
            "heavy",
            "Heavy shots",
            "Jump a spiked ball, or parry it. A perfect parry sends it back.",
            pattern=(FIRE_BALL,),
        ),
    )
}

ENEMY_MOVES = (SWING, THRUST, SMASH, SHOVE, BASH, CATCH, FIRE_DART, FIRE_BALL)
"""One for each set of pictures."""
