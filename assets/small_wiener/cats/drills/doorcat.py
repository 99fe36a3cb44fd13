"""The doorcat stands to attention behind its shield, and lowers it only when it is spent."""

from dataclasses import replace

from assets.small_wiener.cats.costumes.doorcat import COSTUME
from assets.small_wiener.cats.routines import Keys, act, idling, keys_of, reactions, walking
from assets.small_wiener.knight import answers, strikes
from assets.small_wiener.knight.pose import Body, Face, Foot, Grip, Hold, Paw, Pose, Trail

STANCE = Pose(
    Body(-3, -22, 0, 0),
    Foot(-14),
    Foot(9),
    Grip(-33, -42, -92, 12),
    Paw(25, -36),
    Trail(-4, 0.9),
    Face.BRACED,
    Hold.BUCKLER,
)

_BLOCKING = replace(
    STANCE,
    body=Body(-8, -17, -6, 14, 0, 0.93),
    near_foot=Foot(-22),
    grip=Grip(-39, -40, -104, 12),
    paw=Paw(21, -46, -14),
    trail=Trail(26, 0.7),
)
_COCKED = replace(
    STANCE,
    body=Body(-16, -16, 4, 10, 0, 0.9),
    near_foot=Foot(-36),
    far_foot=Foot(10, 0, -15),
    grip=Grip(-50, -40, 0, 62),
    paw=Paw(14, -33, 6),
    face=Face.FIERCE,
)
_THRUST = keys_of(strikes.thrust(), COSTUME.build)
_JABBING = replace(
    _THRUST.blow,
    body=Body(14, -18, 22, 6, 0.8),
    near_foot=Foot(-12, -2, 40),
    far_foot=Foot(28),
    grip=Grip(42, -38, 0, 22),
    paw=Paw(52, -33, 8),
    hold=Hold.BUCKLER,
)
_SHOVE = keys_of(answers.shove(), COSTUME.build)
_COILED = replace(_SHOVE.wound, body=Body(-12, -23, -24, -4), paw=Paw(15, -57, -28), hold=Hold.RAM)

STATES = {
    "guard": idling(STANCE),
    "guard-block": [_BLOCKING],
    "walk": walking(STANCE, 13, 7),
    **reactions(STANCE, COSTUME.build),
}
ACTS = {
    "thrust": act(
        replace(STANCE, grip=Grip(-14, -36, -40, 16)), Keys(_COCKED, _JABBING, _THRUST.spent)
    ),
    "shove": act(STANCE, Keys(_COILED, replace(_SHOVE.blow, hold=Hold.RAM), _SHOVE.spent)),
}
