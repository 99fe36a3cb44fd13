"""The moves made with the weapon: one wound back, one level and one overhead."""

from dataclasses import replace

from assets.small_wiener.knight.keyframes import (
    Performance,
    blend,
    telegraph,
    tween,
)
from assets.small_wiener.knight.pose import Body, Face, Foot, Grip, Hold, Paw, Pose, Trail
from assets.small_wiener.knight.stances import OPEN


def _recovery(spent: Pose) -> list[Pose]:
    return [spent, *tween(OPEN, spent, 0.82, 0.3)]


def swing() -> Performance:
    wound = Pose(
        Body(-7, -24, -15, 3),
        Foot(-22),
        Foot(17, 0, -12),
        Grip(-45, -63, -163, 4),
        Paw(24, -56),
        Trail(-10, 0.5, -10),
        Face.FIERCE,
    )
    wound_from = replace(OPEN, grip=Grip(-30, -50, -130, 4))
    release = Pose(
        Body(3, -26, 6, 4, 0.2),
        Foot(-22),
        Foot(22, -5, -20),
        Grip(-18, -84, -112, 6),
        Paw(28, -44),
        Trail(0, 0.6, -20),
        Face.FIERCE,
    )
    cut = Pose(
        Body(13, -22, 21, 8, 1),
        Foot(-20, -1, 25),
        Foot(28),
        Grip(52, -47, 3, -8),
        Paw(-14, -52),
        Trail(22, 0.3, 22),
        Face.FIERCE,
    )
    through = replace(
        cut,
        body=Body(15, -20, 28, 16, 1),
        grip=Grip(48, -34, 18, -4),
        paw=Paw(-10, -62),
        trail=Trail(36, 0.5, 36),
    )
    spent = replace(
        through,
        body=Body(10, -21, 25, 22, 0.9),
        grip=Grip(32, -28, 12),
        paw=Paw(-10, -42),
        trail=Trail(20, 1.1, 5),
        face=Face.BLANK,
    )
    return Performance(telegraph(wound_from, wound, release, 6), [cut, through], _recovery(spent))


def thrust() -> Performance:
    wound = Pose(
        Body(-19, -18, 10, 8, 0, 0.9),
        Foot(-34),
        Foot(15, 0, -18),
        Grip(-57, -38, 0, 46),
        Paw(19, -42),
        Trail(-4, 0.2, 8),
        Face.FIERCE,
    )
    stab = Pose(
        Body(19, -19, 33, 8, 1, 1.05),
        Foot(-19, -2, 40),
        Foot(37),
        Grip(62, -38, 0, 5),
        Paw(-4, -58),
        Trail(12, 0.1, 20),
        Face.FIERCE,
    )
    spent = replace(
        stab,
        body=Body(14, -20, 28, 20, 1),
        near_foot=Foot(-17, -1, 25),
        far_foot=Foot(32),
        grip=Grip(46, -32, 12, 4),
        paw=Paw(-4, -42),
        trail=Trail(24, 0.9),
        face=Face.BLANK,
    )
    hitbox = [stab, replace(stab, body=stab.body._replace(x=21), trail=Trail(22, 0.3, 34))]
    return Performance(telegraph(OPEN, wound, blend(wound, stab, 0.4), 6), hitbox, _recovery(spent))


def smash() -> Performance:
    lifting = replace(OPEN, body=Body(0, -20, 14, 12), grip=Grip(14, -48, -35, 8))
    raised = Pose(
        Body(0, -31, 0, 4, 0, 1.06),
        Foot(-12, -1, 18),
        Foot(9, -1, 18),
        Grip(-19, -101, -98, 12),
        Paw(0, 0),
        Trail(-12, 1.1, -18),
        Face.FIERCE,
        Hold.HAFT,
    )
    release = Pose(
        Body(6, -34, 12, -4, 0.7, 1.08),
        Foot(-13, -5, 40),
        Foot(20, -10, -10),
        Grip(42, -74, -62, 12),
        Paw(0, 0),
        Trail(-24, 0.4, -28),
        Face.FIERCE,
        Hold.HAFT,
    )
    crash = Pose(
        Body(13, -19, 40, 24, 0.9, 0.95),
        Foot(-16, -1, 30),
        Foot(27),
        Grip(46, -30, 11, 10),
        Paw(0, 0),
        Trail(50, 0.3, 45),
        Face.FIERCE,
        Hold.HAFT,
    )
    buried = replace(
        crash,
        body=Body(13, -17, 46, 34, 0.9, 0.9),
        grip=Grip(46, -24, 10, 10),
        trail=Trail(62, 0.8, 62),
    )
    stuck = replace(
        buried, body=Body(12, -19, 38, 30, 0.9), trail=Trail(25, 1.1, 10), face=Face.BLANK
    )
    tugging = replace(
        stuck,
        body=Body(6, -21, 4, -16, 1),
        far_foot=Foot(28, -1, -30),
        grip=Grip(34, -29, 14, 22),
        trail=Trail(-5, 0.6, -15),
        face=Face.BRACED,
    )
    freed = replace(OPEN, body=Body(-2, -27, -8, -6, 0.3), grip=Grip(0, -40, -6, 22))
    return Performance(
        telegraph(lifting, raised, release, 7), [crash, buried], [stuck, tugging, freed]
    )
