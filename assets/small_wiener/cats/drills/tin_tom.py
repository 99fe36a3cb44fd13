"""Tin Tom shoulders its maul, and swings it one-pawed so as to keep the lid up."""

from dataclasses import replace

from assets.small_wiener.cats.costumes.tin_tom import COSTUME
from assets.small_wiener.cats.routines import Keys, act, idling, keys_of, reactions, walking
from assets.small_wiener.knight import answers
from assets.small_wiener.knight.pose import Body, Face, Foot, Grip, Hold, Paw, Pose, Trail

STANCE = Pose(
    Body(-6, -30, 3, 0),
    Foot(-22),
    Foot(8),
    Grip(-38, -42, -112, 12),
    Paw(34, -46),
    Trail(-6, 0.8),
    Face.BRACED,
    Hold.TOWER_SHIELD,
)

_BLOCKING = replace(
    STANCE,
    body=Body(-10, -24, 9, 14, 0, 0.94),
    near_foot=Foot(-32),
    grip=Grip(-42, -40, -122, 12),
    paw=Paw(30, -46, -7),
    trail=Trail(22, 0.7),
)
_HOISTED = replace(
    STANCE,
    body=Body(-4, -31, -8, -8, 0, 1.04),
    near_foot=Foot(-22),
    far_foot=Foot(14, -4, -20),
    grip=Grip(-40, -116, -106, -2),
    paw=Paw(33, -50, -6),
    trail=Trail(20, 1.1),
    face=Face.FIERCE,
)
_CRASHING = replace(
    _HOISTED,
    body=Body(8, -28, 26, 16, 1),
    near_foot=Foot(-24, -1, 30),
    far_foot=Foot(24),
    grip=Grip(56, -38, 16, 2),
    paw=Paw(20, -34, -36),
    trail=Trail(50, 0.3),
)
_STUCK = replace(
    _CRASHING,
    body=Body(6, -23, 36, 32, 1),
    grip=Grip(54, -30, 16, 2),
    paw=Paw(10, -40),
    trail=Trail(20, 1),
    face=Face.BLANK,
    hold=Hold.NOTHING,
)
_BASH = keys_of(answers.bash(), COSTUME.build)
_CROUCHED = replace(
    _BASH.wound, body=Body(-22, -22, 26, 6, 0, 0.94), paw=Paw(40, -41, -14), hold=Hold.RAM
)
_CHARGING = replace(_BASH.blow, paw=Paw(46, -46, 9), hold=Hold.RAM)

STATES = {
    "shield": idling(STANCE),
    "shield-block": [_BLOCKING],
    "walk": walking(STANCE, 14, 9),
    **reactions(STANCE, COSTUME.build),
}
ACTS = {
    "smash": act(replace(STANCE, grip=Grip(0, -44, -20)), Keys(_HOISTED, _CRASHING, _STUCK)),
    "bash": act(STANCE, Keys(_CROUCHED, _CHARGING, _BASH.spent)),
}
