"""Parrying, failing to, and getting up afterwards."""

from assets.small_wiener.hero.clips import eased, looping, once
from assets.small_wiener.hero.moves.low import wheel
from assets.small_wiener.hero.moves.stances import ALL_FOURS, GUARD, IDLE, SQUAT
from assets.small_wiener.hero.pose import Carry, Face, Pose

PARRYING = (
    GUARD.body((0, -10), (-5, -50), -14)
    .head(10, Face.GRIT)
    .feet((-13, 0, 0), (10, 0, -10))
    .sword((22, 13), -68)
    .blown(185)
)
STRUCK = (
    IDLE.body((3, -16), (-13, -50), 70)
    .head(-30, Face.HURT)
    .feet((10, -4, -30), (17, -11, -55))
    .sword((14, 5), -12)
    .free_paw((13, -7))
    .blown(215)
)
FLAT = (
    ALL_FOURS.body((-31, -8), (13, -9), 0)
    .head(4, Face.SHUT)
    .feet((-45, -1, 160), (-43, -3, 170))
    .sword((-9, 4), 181, Carry.BEHIND)
    .foreshortened(1, 0.6)
    .free_paw((20, 1))
    .blown(172)
    .sleeked(0.3, 50)
    .tail(150)
    .cut_by_floor()
)


def animations() -> dict[str, list[str]]:
    absorbed = PARRYING.body((-2, -9), (-11, -45), -8).sword((21, 10), -78).blown(215)
    overreached = (
        GUARD.body((-1, -13), (16, -49), 35)
        .head(4, Face.SHOUT)
        .feet((-14, -9, 65), (4, 0, 0))
        .sword((13, 10), 18)
        .free_paw((-19, -6))
        .blown(205)
    )
    rebuffed = (
        GUARD.body((2, -11), (-12, -51), -25)
        .head(-16, Face.GRIT)
        .feet((-9, 0, 0), (14, -2, -40))
        .sword((-17, -10), -138, Carry.BEHIND)
        .free_paw((15, 1))
        .blown(110)
    )
    limp = STRUCK.body((2, -18), (-4, -54), 75).sword((12, 6), 10).blown(150)
    return {
        "parry": once(eased(GUARD, PARRYING, 1.1, 1, 0.95)),
        "parried": once([absorbed, absorbed.toward(PARRYING, 0.7), PARRYING.toward(GUARD, 0.45)]),
        "parry-miss": once(eased(GUARD, overreached, 0.8, 1.05, 0.4)),
        "blockstun": once(eased(GUARD, rebuffed, 1.05, 0.85, 0.12)),
        "hurt": once(eased(GUARD, STRUCK, 1.1, 0.9, 0.4)),
        "tumble": looping([limp.spun(-40 - 60 * frame, (0, -32)) for frame in range(6)]),
        "down": once(_down()),
        "rise": once(_rise()),
        "recover": once(_recover()),
    }


def _down() -> list[Pose]:
    impact = FLAT.body((-27, -10), (12, -12), -45).head(-8, Face.HURT).blown(180)
    bounce = FLAT.body((-28, -10), (12, -12), 30).head(-2, Face.HURT).blown(182)
    return [impact.feet((-42, -14, 190), (-39, -18, 210)), bounce, FLAT]


def _rise() -> list[Pose]:
    propped = ALL_FOURS.body((-20, -10), (12, -26), -35).head(14, Face.SHUT).paws((4, 14), (9, 12))
    return [
        ALL_FOURS.head(12, Face.SHUT).blown(172).sleeked(0.3, 50),
        propped.feet((-23, 0, 0), (-14, 0, 0)).blown(160),
        SQUAT,
        SQUAT.toward(IDLE, 0.8),
    ]


def _recover() -> list[Pose]:
    bucking = ALL_FOURS.body((-18, -26), (12, -20), 30).feet((-29, -22, 120), (-25, -17, 100))
    return [
        bucking.head(-6, Face.GRIT).paws((2, 16), (7, 13)),
        *map(wheel, (80, 180, 280)),
        SQUAT.toward(GUARD, 0.4).blown(200),
    ]
