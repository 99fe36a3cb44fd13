"""A dog's four natural enemies. Each is an exam, and each phase is a kind of its own."""

from dataclasses import replace

from game.small_wiener.content.enemies import EnemyKind, Guard
from game.small_wiener.content.enemy_moves import DART, SPIKED_BALL, EnemyMove, Flight
from game.small_wiener.content.frame_data import Blow, Reach, Timing

CUT = Blow(16, 7, 24, push=4)
CRUSH = Blow(24, 11, 30, push=5, lift=7)


def _in_phases(first: EnemyKind, *later: tuple[int, EnemyKind]) -> EnemyKind:
    """Each later phase comes with the health at which it begins."""
    if not later:
        return first
    (hp, following), *rest = later
    return replace(first, becomes=_in_phases(following, *rest), becomes_at_hp=hp)


# The Vacuum examines the parry and the roll: its front cannot be cut, and it is slow to turn.

SWEEP = EnemyMove(
    "sweep", Timing(36, 5, 34), Reach(30, 190, 0, 56), CUT, "swing", lunge=2, keeps_guard=True
)
STOMP = EnemyMove(
    "stomp", Timing(46, 4, 52), Reach(40, 176, 0, 150), CRUSH, "smash", keeps_guard=True
)
BUMP = EnemyMove(
    "bump", Timing(26, 6, 30), Reach(20, 92, 0, 100), CUT, "bash", lunge=9, keeps_guard=True
)
SUCK = EnemyMove(
    "suck", Timing(72, 5, 46), Reach(30, 150, 0, 96), CRUSH, pull=2.8, keeps_guard=True
)
RAM = EnemyMove(
    "ram",
    Timing(44, 110, 30),
    Reach(20, 74, 0, 72),
    CRUSH,
    "charge",
    lunge=9,
    charges=True,
    keeps_guard=True,
)
CORD = EnemyMove("cord", Timing(30, 5, 30), Reach(-190, -20, 0, 70), CUT, "thrust")
HAIRBALL = EnemyMove(
    "hairball", Timing(42, 2, 34), sounds_like="fire-ball", shot=SPIKED_BALL, muzzle=(96, 26)
)

_VACUUM = EnemyKind(
    name="vacuum",
    label="The Vacuum",
    habit="Abhorred by nature",
    rig="vacuum",
    width=100,
    height=96,
    hp=720,
    exp=120,
    prize="mainspring",
    voice_semitones=-4,
    walk_speed=1.4,
    turn_ticks=56,
    guard=Guard.SHIELD,
    slips_grabs=True,
    answer=BUMP,
    pattern=(SWEEP, STOMP, RAM, SWEEP, SUCK),
    rest_ticks=44,
    is_boss=True,
)
VACUUM = _in_phases(
    _VACUUM,
    (
        380,
        replace(
            _VACUUM,
            walk_speed=2,
            turn_ticks=40,
            rebuff=CORD,
            pattern=(HAIRBALL, replace(SWEEP, then=STOMP), RAM, SUCK),
            rest_ticks=28,
        ),
    ),
)

# Admiral Duck examines shots: his tub turns a sword, but not what he has fired himself.

BROADSIDE = EnemyMove(
    "broadside",
    Timing(42, 2, 30),
    sounds_like="fire-ball",
    shot=SPIKED_BALL,
    muzzle=(84, 30),
    keeps_guard=True,
)
GRAPESHOT = EnemyMove(
    "grapeshot",
    Timing(32, 62, 24),
    sounds_like="fire-dart",
    shot=DART,
    muzzle=(84, 30),
    volley=(0, 30, 60),
    keeps_guard=True,
)
DEPTH_CHARGE = EnemyMove(
    "depth-charge",
    Timing(40, 50, 26),
    sounds_like="fire-ball",
    shot=SPIKED_BALL,
    flight=Flight.LOBBED,
    muzzle=(44, 132),
    volley=(0, 48),
    keeps_guard=True,
)
SHOWER = EnemyMove(
    "shower",
    Timing(36, 92, 30),
    sounds_like="rain",
    shot=DART,
    flight=Flight.DROPPED,
    volley=(0, 18, 36, 54, 72, 90),
    keeps_guard=True,
)
PECK = EnemyMove(
    "peck", Timing(28, 5, 22), Reach(30, 150, 0, 110), CRUSH, "thrust", keeps_guard=True
)
BELLY_FLOP = EnemyMove(
    "belly-flop",
    Timing(40, 8, 50),
    Reach(-64, 64, -8, 30),
    CRUSH,
    "leap",
    shot=SPIKED_BALL,
    flight=Flight.BOTH_WAYS,
    muzzle=(80, 18),
    leap=14,
)

_DUCK = EnemyKind(
    name="duck",
    label="Admiral Duck",
    habit="Lord of the bath",
    rig="duck",
    width=116,
    height=128,
    hp=760,
    exp=140,
    prize="pendulum",
    voice_semitones=-2,
    walk_speed=0,
    turn_ticks=16,
    guard=Guard.SHIELD,
    slips_grabs=True,
    answer=PECK,
    pattern=(GRAPESHOT, BROADSIDE, DEPTH_CHARGE, BROADSIDE, BELLY_FLOP),
    rest_ticks=40,
    is_boss=True,
)
DUCK = _in_phases(
    _DUCK,
    (
        400,
        replace(
            _DUCK,
            pattern=(
                SHOWER,
                replace(BROADSIDE, then=BROADSIDE),
                BELLY_FLOP,
                replace(GRAPESHOT, then=BROADSIDE),
                DEPTH_CHARGE,
            ),
            rest_ticks=26,
        ),
    ),
)

# The Postmaster examines offence: first the feint, and then the grab.

RIPOSTE = EnemyMove("riposte", Timing(24, 5, 14), Reach(8, 160, 12, 80), CUT, "thrust", lunge=5)
EXPRESS = EnemyMove(
    "express", Timing(34, 16, 14), Reach(8, 120, 12, 80), CUT, "charge", lunge=12, charges=True
)
KNOCK = EnemyMove("knock", Timing(30, 4, 14), Reach(8, 130, 0, 120), CUT, "swing", lunge=3)
KNOCK_TWICE = replace(KNOCK, then=replace(KNOCK, timing=Timing(24, 4, 14)))
STAMP = EnemyMove("stamp", Timing(44, 4, 22), Reach(20, 150, 0, 170), CRUSH, "smash", lunge=2)
JUNK_MAIL = EnemyMove(
    "junk-mail",
    Timing(30, 26, 14),
    sounds_like="fire-dart",
    shot=DART,
    flight=Flight.AIMED,
    muzzle=(56, 96),
    volley=(0, 12, 24),
)
PARCEL = EnemyMove(
    "parcel",
    Timing(40, 2, 14),
    sounds_like="fire-ball",
    shot=SPIKED_BALL,
    flight=Flight.LOBBED,
    muzzle=(40, 150),
)
AIR_MAIL = EnemyMove("air-mail", Timing(36, 8, 26), Reach(-44, 60, -8, 40), CRUSH, "leap", leap=15)
RETURN_TO_SENDER = EnemyMove("return", Timing(10, 14, 6), sounds_like="catch", lunge=-11)

_POSTMASTER = EnemyKind(
    name="postmaster",
    label="The Postmaster",
    habit="He always knocks twice",
    rig="postmaster",
    width=52,
    height=140,
    hp=1000,
    exp=160,
    prize="bell-hammer",
    voice_semitones=1,
    walk_speed=2.2,
    turn_ticks=8,
    guard=Guard.DUELLIST,
    slips_grabs=True,
    answer=RIPOSTE,
    pattern=(KNOCK_TWICE, replace(RETURN_TO_SENDER, then=JUNK_MAIL), EXPRESS, STAMP),
    rest_ticks=80,
    is_boss=True,
)
POSTMASTER = _in_phases(
    _POSTMASTER,
    (
        520,
        replace(
            _POSTMASTER,
            guard=Guard.ORDINARY,
            slips_grabs=False,
            blocks_to_answer=2,
            pattern=(
                AIR_MAIL,
                replace(KNOCK, then=STAMP),
                replace(RETURN_TO_SENDER, then=PARCEL),
                EXPRESS,
                KNOCK_TWICE,
            ),
            rest_ticks=44,
        ),
    ),
)

# The Duchess examines everything, with a different guard in each of her three phases.

BACKHAND = EnemyMove("backhand", Timing(24, 4, 24), Reach(8, 140, 0, 120), CUT, "swing", lunge=5)
CLAW = EnemyMove("claw", Timing(30, 4, 24), Reach(8, 132, 0, 120), CUT, "swing", lunge=4)
CLAW_AND_BACKHAND = replace(CLAW, then=BACKHAND)
MINUTE_HAND = EnemyMove(
    "minute-hand", Timing(36, 6, 28), Reach(16, 220, 16, 76), CRUSH, "thrust", lunge=4
)
POUNCE = EnemyMove("pounce", Timing(36, 8, 30), Reach(-52, 64, -8, 40), CRUSH, "leap", leap=14)
YARN = EnemyMove(
    "yarn", Timing(40, 2, 20), sounds_like="fire-ball", shot=SPIKED_BALL, muzzle=(64, 20)
)
HATPINS = EnemyMove(
    "hatpins",
    Timing(30, 38, 16),
    sounds_like="fire-dart",
    shot=DART,
    flight=Flight.AIMED,
    muzzle=(52, 100),
    volley=(0, 12, 24, 36),
)
OFF_THE_SHELF = EnemyMove(
    "off-the-shelf",
    Timing(40, 82, 24),
    sounds_like="rain",
    shot=SPIKED_BALL,
    flight=Flight.DROPPED,
    volley=(0, 40, 80),
    keeps_guard=True,
)
ZOOMIES = EnemyMove(
    "zoomies", Timing(36, 90, 20), Reach(0, 70, 0, 60), CRUSH, "charge", lunge=11, charges=True
)
RECOIL = EnemyMove("recoil", Timing(10, 14, 6), sounds_like="catch", lunge=-12)

_DUCHESS = EnemyKind(
    name="duchess",
    label="The Duchess",
    habit="Not to be woken before six",
    rig="duchess",
    width=76,
    height=128,
    hp=1200,
    voice_semitones=3,
    walk_speed=2,
    turn_ticks=10,
    guard=Guard.ORDINARY,
    answer=BACKHAND,
    blocks_to_answer=2,
    pattern=(CLAW_AND_BACKHAND, MINUTE_HAND, POUNCE, replace(RECOIL, then=HATPINS)),
    rest_ticks=44,
    is_boss=True,
)
DUCHESS = _in_phases(
    _DUCHESS,
    (
        820,
        replace(
            _DUCHESS,
            guard=Guard.SHIELD,
            slips_grabs=True,
            turn_ticks=36,
            blocks_to_answer=1,
            pattern=(replace(RECOIL, then=YARN), OFF_THE_SHELF, HATPINS, ZOOMIES, MINUTE_HAND),
            rest_ticks=34,
        ),
    ),
    (
        420,
        replace(
            _DUCHESS,
            guard=Guard.DUELLIST,
            slips_grabs=True,
            walk_speed=2.6,
            blocks_to_answer=1,
            pattern=(
                replace(CLAW, then=replace(BACKHAND, then=MINUTE_HAND)),
                replace(POUNCE, shot=SPIKED_BALL, flight=Flight.BOTH_WAYS, muzzle=(76, 18)),
                replace(RECOIL, then=YARN),
                ZOOMIES,
                OFF_THE_SHELF,
            ),
            rest_ticks=40,
        ),
    ),
)

BOSSES = {boss.name: boss for boss in (VACUUM, DUCK, POSTMASTER, DUCHESS)}
"""In the order of the boss rush."""
