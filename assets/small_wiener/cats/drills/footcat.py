"""The footcat slouches, and drags an axe that is too heavy for it."""

from dataclasses import replace

from assets.small_wiener.cats.costumes.footcat import COSTUME
from assets.small_wiener.cats.routines import act, idling, keys_of, reactions, walking
from assets.small_wiener.knight import strikes
from assets.small_wiener.knight.pose import Body, Foot, Grip, Paw, Pose, Trail

STANCE = Pose(
    Body(-7, -31, 19, 6), Foot(-14), Foot(9), Grip(-15, -33, 150, -4), Paw(20, -27), Trail(38, 0.7)
)

_SWING = keys_of(strikes.swing(), COSTUME.build)
_HEAVED = replace(
    _SWING.wound,
    body=Body(-3, -32, -22, -6),
    far_foot=Foot(20, -10, -30),
    grip=Grip(-38, -76, -140, 2),
)

STATES = {
    "open": idling(STANCE),
    "walk": walking(STANCE, 15, 9),
    **reactions(STANCE, COSTUME.build),
}
ACTS = {
    "swing": act(replace(STANCE, grip=Grip(-6, -36, 24, -14)), _SWING._replace(wound=_HEAVED)),
    "thrust": act(
        replace(STANCE, grip=Grip(-6, -36, 24, -14)), keys_of(strikes.thrust(), COSTUME.build)
    ),
}
