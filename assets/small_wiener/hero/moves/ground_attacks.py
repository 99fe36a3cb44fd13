"""Attacks made standing. Hit-stop holds each one's first hitbox pose, so that is its strongest."""

from assets.small_wiener.hero.clips import Swing, eased
from assets.small_wiener.hero.flourishes import glint, splinters
from assets.small_wiener.hero.moves.stances import GUARD, IDLE, SQUAT
from assets.small_wiener.hero.pose import Carry, Face
from game.small_wiener.content import attacks

LUNGING = GUARD.feet((-20, -2, 45), (9, 0, 0)).blown(198)


def swings() -> dict[str, Swing]:
    return {
        attacks.NIP.name: _overhand_cut(),
        attacks.TUCK.name: _rising_backhand(),
        attacks.LAST_WORD.name: _cleave(),
        attacks.LAUNCHER.name: _uppercut(),
        attacks.COUNTERATTACK.name: _draw_cut(),
        attacks.GRAB.name: _bite(),
    }


def _overhand_cut() -> Swing:
    wound = (
        GUARD.body((0, -11), (-7, -53), -22)
        .head(6, Face.GRIT)
        .sword((-17, -9), -140, Carry.BEHIND)
        .blown(118)
    )
    coming = wound.body((-2, -12), (5, -55), -15).sword((8, -29), -62, Carry.BEHIND).blown(150)
    cut = LUNGING.body((-5, -12), (17, -47), 8).head(0, Face.SHOUT).sword((15, 8), 22)
    spent = cut.body((-5, -11), (19, -41), 36).head(6, Face.GRIT).sword((10, 11), 18).blown(212)
    return Swing(
        [wound.toward(coming, 0.25), wound, coming],
        [cut, cut.toward(spent, 0.7)],
        eased(spent, IDLE, 0, 0.2, 0.65, 0.95),
    )


def _rising_backhand() -> Swing:
    wound = (
        GUARD.body((-3, -10), (9, -43), 45)
        .head(12, Face.GRIT)
        .sword((-12, 11), 168)
        .free_paw((11, 6))
        .blown(160)
    )
    coming = wound.body((-2, -10), (11, -46), 10).sword((7, 14), 30).foreshortened(0.6)
    cut = (
        LUNGING.body((0, -13), (11, -53), -48)
        .head(-14, Face.SHOUT)
        .feet((-15, -2, 45), (13, 0, 0))
        .sword((22, 1), -29)
        .free_paw((-22, 4))
        .blown(178)
    )
    spent = cut.body((1, -13), (5, -55), -52).head(-16, Face.GRIT).sword((23, -1), -52).blown(150)
    return Swing(
        [wound.sword((-4, 13), 150).foreshortened(0.6), wound, coming],
        [cut, cut.toward(spent, 0.6)],
        [spent, *eased(spent, GUARD, 0.2, 0.65), GUARD.toward(IDLE, 0.6)],
    )


def _cleave() -> Swing:
    hoisted = (
        GUARD.body((1, -13), (-6, -57), -30)
        .head(-12, Face.GRIT)
        .sword((-6, -32), -112, Carry.BEHIND)
        .blown(125)
    )
    wound = (
        hoisted.body((4, -15), (-14, -55), -65)
        .head(-28, Face.GRIT)
        .feet((-5, -2, 30), (15, -10, -30))
        .sword((-22, -17), -180, Carry.BEHIND)
        .blown(105)
    )
    coming = (
        hoisted.body((0, -18), (12, -61), -20)
        .head(0, Face.SHOUT)
        .feet((-12, -5, 65), (12, -8, -10))
        .sword((9, -32), -62, Carry.BEHIND)
    )
    cut = (
        LUNGING.body((-7, -14), (27, -35), 34)
        .head(-2, Face.SHOUT)
        .feet((-23, -2, 55), (6, 0, 0))
        .sword((21, 15), 14)
        .blown(232)
        .tail(220)
        .cut_by_floor()
    )
    spent = cut.body((-7, -11), (27, -31), 42).head(4, Face.GRIT).sword((19, 14), 13).blown(205)
    tugging = SQUAT.body((-3, -10), (9, -44), 45).sword((18, 11), 22).blown(135).cut_by_floor()
    return Swing(
        [
            GUARD.body((0, -10), (-4, -50), -5).sword((22, 2), -62),
            *eased(hoisted, wound, 0, 0.75, 1),
            coming,
        ],
        [cut.before(splinters((98, 0), 36)), spent.before(splinters((98, 0), 24))],
        [
            spent.blown(175),
            spent.toward(tugging, 0.2).blown(145),
            tugging,
            tugging.toward(IDLE, 0.8),
        ],
    )


def _uppercut() -> Swing:
    wound = (
        SQUAT.body((-5, -9), (13, -32), 50)
        .head(4, Face.GRIT)
        .feet((-15, 0, 0), (8, 0, 0))
        .sword((-12, 9), 172)
    )
    scooping = wound.body((-3, -10), (14, -42), 5).head(-8, Face.GRIT).sword((10, 15), 13)
    cut = (
        GUARD.body((2, -17), (7, -68), -30)
        .head(-58, Face.SHOUT)
        .feet((-5, -3, 65), (10, -9, 45))
        .sword((23, -13), -70)
        .blown(112)
        .tail(135)
    )
    spent = cut.body((2, -18), (3, -69), -42).sword((18, -19), -86).head(-68, Face.GRIT).blown(135)
    return Swing(
        [SQUAT.sword((-3, 13), 155).foreshortened(0.6), *eased(SQUAT, wound, 0.95, 1.05), scooping],
        [cut, cut.toward(spent, 0.7)],
        [spent, spent.toward(GUARD, 0.25).blown(175), GUARD.blown(180), GUARD.toward(IDLE, 0.7)],
    )


def _draw_cut() -> Swing:
    poised = (
        SQUAT.body((-6, -10), (13, -37), 25)
        .head(6, Face.SHUT)
        .feet((-18, 0, 15), (8, 0, 0))
        .sword((-6, 11), 176)
    )
    cut = (
        LUNGING.body((-4, -15), (33, -38), -36)
        .head(-4, Face.SHOUT)
        .feet((-21, -5, 80), (13, 0, -10))
        .sword((31, 3), -20)
        .free_paw((-22, -9))
        .blown(190)
    )
    spent = cut.body((-3, -11), (26, -39), -24).head(6, Face.SHUT).sword((30, 6), -30)
    spent = spent.feet((-20, -1, 40), (12, 0, 0))
    return Swing(
        [poised, poised.head(4, Face.GRIT).before(glint((-56, -22), 22))],
        [cut, cut.toward(spent, 0.4)],
        [spent, spent.blown(160), spent.toward(GUARD, 0.6), GUARD.toward(IDLE, 0.6)],
    )


def _bite() -> Swing:
    ready = GUARD.sword((-11, 11), 166, Carry.BEHIND).free_paw((9, 8))
    reared = ready.body((-2, -10), (-8, -49), 10).head(-8, Face.GRIT).blown(120)
    lunge = (
        ready.body((-11, -14), (17, -40), 14)
        .head(-14, Face.GAPE)
        .feet((-24, -4, 65), (2, 0, 0))
        .sword((-14, 6), 186, Carry.BEHIND)
        .free_paw((10, 11))
        .blown(200)
    )
    clamped = lunge.body((-6, -11), (15, -40), 30).feet((-17, 0, 10), (6, 0, 0))
    tossed = clamped.body((-5, -11), (10, -48), -5).head(-34, Face.GRIT).blown(125)
    wrenched = clamped.head(38, Face.GRIT, way=0.85).blown(250)
    return Swing(
        [ready.toward(reared, 0.7), reared, reared.toward(lunge, 0.5).head(-14, Face.SHOUT)],
        [lunge, clamped.head(6, Face.GRIT)],
        [tossed, wrenched, tossed, wrenched, clamped.toward(tossed, 0.7), SQUAT.toward(IDLE, 0.75)],
    )
