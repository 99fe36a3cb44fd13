"""The moves made from a guard."""

from dataclasses import replace

from assets.small_wiener.knight.keyframes import (
    Performance,
    blend,
    telegraph,
    tween,
)
from assets.small_wiener.knight.pose import Body, Face, Foot, Grip, Paw, Pose, Trail
from assets.small_wiener.knight.stances import DUEL, GUARD, OPEN, SHIELD


def shove() -> Performance:
    coiled = replace(
        GUARD,
        body=Body(-13, -27, -19, 2),
        near_foot=Foot(-20),
        far_foot=Foot(8, -17, -15),
        grip=Grip(-46, -46, -128, 8),
        paw=Paw(2, -44, -14),
        trail=Trail(-14, 0.7, -12),
        face=Face.FIERCE,
    )
    push = replace(
        coiled,
        body=Body(24, -22, 30, 10, 0, 1.05),
        near_foot=Foot(-12, -2, 40),
        far_foot=Foot(38),
        grip=Grip(8, -42, -150, 2),
        paw=Paw(75, -46, 4),
        trail=Trail(10, 0.2, 24),
    )
    spent = replace(
        push,
        body=Body(14, -23, 24, 20),
        near_foot=Foot(-15),
        far_foot=Foot(28),
        grip=Grip(-2, -38, -120, 4),
        paw=Paw(48, -26, 30),
        trail=Trail(22, 0.9),
        face=Face.BLANK,
    )
    rest = replace(GUARD, grip=Grip(-30, -44, -100, 12))
    startup = telegraph(rest, coiled, blend(coiled, push, 0.35), 5)
    return Performance(startup, tween(coiled, push, 1, 1.05), tween(rest, spent, 1, 0.7, 0.2))


def bash() -> Performance:
    crouched = replace(
        SHIELD,
        body=Body(-24, -18, 38, 10, 0, 0.92),
        near_foot=Foot(-43, -1, 35),
        far_foot=Foot(-6),
        grip=Grip(-34, -42, -152, 8),
        paw=Paw(27, -38, -18),
        trail=Trail(50, 0.4, 20),
        face=Face.FIERCE,
    )
    charge = replace(
        crouched,
        body=Body(-8, -27, 38, 12),
        near_foot=Foot(-38, -6, 65),
        far_foot=Foot(10, -2, -10),
        grip=Grip(-22, -48, -168, 8),
        paw=Paw(47, -47, 9),
        trail=Trail(8, 0.1, 18),
    )
    stride = replace(
        charge,
        body=Body(-6, -25, 41, 15),
        near_foot=Foot(-3),
        far_foot=Foot(-30, -9, 70),
        paw=Paw(48, -46, 11),
        trail=Trail(14, -0.2, 28),
    )
    spent = replace(
        SHIELD,
        body=Body(0, -24, 22, 26),
        near_foot=Foot(-18),
        far_foot=Foot(17),
        grip=Grip(-20, -40, -132, 6),
        paw=Paw(50, -27, 62),
        trail=Trail(24, 1, 30),
        face=Face.BLANK,
    )
    startup = telegraph(SHIELD, crouched, blend(crouched, charge, 0.4), 5)
    return Performance(startup, [charge, stride], tween(SHIELD, spent, 1, 0.88, 0.35))


def catch() -> Performance:
    sweep = replace(
        DUEL,
        body=Body(-5, -27, -10, -10, 1, 1.04),
        grip=Grip(26, -52, -66, -4),
        paw=Paw(-42, -74),
        trail=Trail(16, 1.2, 14),
        glints=True,
    )
    salute = replace(
        sweep,
        body=Body(-6, -29, -13, -14, 1, 1.05),
        grip=Grip(25, -54, -84, -6),
        paw=Paw(-40, -88),
        trail=Trail(8, 1.3, -8),
    )
    tipping = Pose(
        Body(3, -28, 22, 4, 0.6),
        Foot(-22, -12, 50),
        Foot(10),
        Grip(36, -48, -18),
        Paw(-12, -80),
        Trail(30, 0.5, 25),
        Face.STRUCK,
    )
    teetering = Pose(
        Body(2, -31, 46, 28),
        Foot(-27, -30, 105),
        Foot(7, -2, 25),
        Grip(-10, -72, -128),
        Paw(56, -32),
        Trail(62, 0.3, 45),
        Face.STRUCK,
    )
    windmilling = replace(
        teetering,
        body=Body(2, -31, 36, 8),
        near_foot=Foot(-27, -18, 75),
        grip=Grip(-20, -58, -168),
        paw=Paw(56, -62),
        trail=Trail(36, -0.4, 5),
    )
    landed = replace(
        OPEN,
        body=Body(-2, -21, 14, 20, 0.4, 0.94),
        near_foot=Foot(-19),
        grip=Grip(2, -28, 6, 18),
        face=Face.DAZED,
    )
    flailing = [tipping, teetering, windmilling, blend(tipping, teetering, 1.12), landed]
    return Performance([], [sweep, salute], flailing)
