"""The fencer keeps its point in line, and puts more into a parry than it can afford."""

from dataclasses import replace

from assets.small_wiener.cast import Act
from assets.small_wiener.cats.costumes.fencer import COSTUME
from assets.small_wiener.cats.routines import Keys, act, fitted, idling, keys_of, reactions, walking
from assets.small_wiener.knight import answers, strikes
from assets.small_wiener.knight.pose import Body, Face, Foot, Grip, Paw, Pose, Trail
from assets.small_wiener.smears import smear

STANCE = Pose(
    Body(-3, -34, -3, -5, 1),
    Foot(-19),
    Foot(17),
    Grip(22, -54, -20),
    Paw(-38, -76),
    Trail(-10, 1.1),
    Face.BRACED,
)

_THRUST = keys_of(strikes.thrust(), COSTUME.build)
_DRAWN_BACK = replace(
    _THRUST.wound,
    body=Body(-17, -19, -4, 8, 0, 0.94),
    near_foot=Foot(-30),
    far_foot=Foot(20, 0, -18),
    grip=Grip(-40, -33, -4),
    paw=Paw(22, -62),
    trail=Trail(-6, 0.3, 20),
)
_LUNGING = replace(
    _THRUST.blow,
    near_foot=Foot(-24, -1, 30),
    far_foot=Foot(44),
    grip=Grip(56, -39, 1),
    trail=Trail(12, 0.1, 35),
)
_CATCH = answers.catch()
_FLOURISH = replace(
    STANCE,
    body=Body(0, -38, -16, -18, 1, 1.04),
    near_foot=Foot(-8, -2, 35),
    far_foot=Foot(16, -22, 55),
    grip=Grip(24, -66, -62),
    paw=Paw(-46, -74),
    trail=Trail(10, 1.3, 62),
    glints=True,
)
_PARRY = [_FLOURISH, replace(_FLOURISH, grip=Grip(22, -68, -78), trail=Trail(18, 1.1, 48))]
_FLAILING = [fitted(_CATCH.recovery[frame], COSTUME.build) for frame in (1, 2, 1, 4)]

STATES = {
    "duel": idling(STANCE),
    "walk": walking(STANCE, 13, 7),
    **reactions(STANCE, COSTUME.build),
}
ACTS = {
    "thrust": act(STANCE, Keys(_DRAWN_BACK, _LUNGING, _THRUST.spent)),
    "catch": Act([], _PARRY, _FLAILING, smear),
}
