"""Attacks made in the air."""

from assets.small_wiener.hero.clips import Swing, eased
from assets.small_wiener.hero.flourishes import splinters
from assets.small_wiener.hero.moves.airborne import APEX
from assets.small_wiener.hero.moves.stances import FALLING, IDLE, SQUAT
from assets.small_wiener.hero.pose import Carry, Face
from game.small_wiener.content import attacks


def swings() -> dict[str, Swing]:
    return {
        attacks.AIR_SLASH.name: _wide_cut(),
        attacks.AIR_UP.name: _overhead_arc(),
        attacks.AIR_DOWN.name: _pogo(),
        attacks.SLAM.name: _plunge(),
    }


def _wide_cut() -> Swing:
    wound = (
        APEX.body((3, -17), (-7, -57), -45)
        .head(0, Face.GRIT)
        .feet((-8, -7, 80), (1, -4, 60))
        .sword((-18, -10), -150, Carry.BEHIND)
        .two_pawed()
        .blown(135)
    )
    cut = (
        wound.body((-6, -21), (16, -54), 48)
        .head(2, Face.SHOUT)
        .feet((2, -9, 0), (9, -15, -25))
        .sword((17, 11), 36)
        .blown(208)
    )
    spent = cut.body((-6, -22), (16, -49), 80).head(26, Face.GRIT).sword((7, 15), 78)
    return Swing(
        [wound, wound.sword((8, -30), -70, Carry.BEHIND).blown(155)],
        [cut, cut.toward(spent, 0.55)],
        eased(spent, FALLING, 0.1, 0.55, 0.9),
    )


def _overhead_arc() -> Swing:
    wound = APEX.body((-3, -18), (10, -50), 55).head(-4, Face.GRIT).sword((8, 14), 55).two_pawed()
    cut = (
        wound.body((4, -17), (-1, -64), -44)
        .head(-52, Face.SHOUT)
        .feet((-3, -3, 85), (11, -6, 50))
        .sword((-17, -26), -110, Carry.BEHIND)
        .blown(128)
    )
    spent = cut.body((5, -18), (-8, -60), -62).sword((-22, -12), -145, Carry.BEHIND)
    settled = FALLING.sword(FALLING.near_paw, FALLING.sword_angle - 360, Carry.BEHIND)
    return Swing(
        [wound, wound.body((0, -17), (7, -57), 0).head(-28, Face.GRIT).sword((18, 1), -24)],
        [cut, cut.toward(spent, 0.6)],
        eased(spent.head(-46, Face.GRIT), settled, 0, 0.45, 0.9),
    )


def _pogo() -> Swing:
    wound = APEX.body((-3, -21), (3, -58), 35).head(24, Face.GRIT).sword((17, 2), -22).two_pawed()
    cut = (
        wound.body((-18, -38), (16, -30), 78)
        .head(48, Face.SHOUT)
        .feet((-30, -29, 100), (-22, -23, 70))
        .sword((0, 24), 94)
        .blown(252)
        .tail(225)
    )
    spent = cut.sword((-8, 21), 122).head(52, Face.GRIT)
    return Swing(
        [wound, wound.toward(cut, 0.5)],
        [cut, *eased(cut, spent, 0.45, 0.85)],
        eased(spent, FALLING, 0.15, 0.6, 0.9),
    )


def _plunge() -> Swing:
    raised = (
        APEX.body((-4, -22), (-4, -63), -10)
        .head(8, Face.GRIT)
        .feet((-6, -12, 40), (5, -16, 10))
        .sword((24, -30), 94, Carry.BEHIND)
        .two_pawed()
        .blown(150)
    )
    riding = (
        raised.body((-8, -37), (6, -66), 70)
        .head(42, Face.SHOUT)
        .feet((-3, -26, 0), (10, -26, 0))
        .sword((9, 27), 90)
        .blown(266)
        .tail(235)
    )
    landed = riding.body((-9, -28), (9, -52), 90).feet((-3, -18, 0), (10, -18, 0))
    landed = landed.head(30, Face.GRIT).sword((9, 23), 90).blown(200).cut_by_floor()
    tugging = SQUAT.body((-5, -10), (-2, -49), 25).sword((16, 3), 72).blown(140).cut_by_floor()
    return Swing(
        [raised.sword((23, 2), -50), raised, raised.sword((20, -36), 90, Carry.BEHIND).blown(185)],
        [riding, riding.blown(272)],
        [
            landed.before(splinters((6, 0), 50)),
            landed.blown(150).before(splinters((6, 0), 28)),
            tugging,
            tugging.toward(IDLE, 0.9).cut_by_floor(),
        ],
    )
