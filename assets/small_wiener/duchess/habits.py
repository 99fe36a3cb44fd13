"""What the Duchess does because she is a cat."""

from dataclasses import replace

from assets.small_wiener.cast import Act, smear_like
from assets.small_wiener.duchess.gear import claws, paw
from assets.small_wiener.duchess.pose import Eyes, Pose
from assets.small_wiener.duchess.stances import ON_GUARD
from assets.small_wiener.puppetry import Hand, Place, landing_mark
from game.small_wiener.content.enemy_moves import BASH

STALKING = Pose(
    body=Place(-20, -44, 104),
    head=Place(26, -42, 0),
    near_hand=Hand(4, -8, 0, paw),
    far_hand=Hand(56, -11, 0, claws, is_lit=True),
    near_foot=Place(-48),
    far_foot=Place(-30),
    eyes=Eyes.WILD,
    ears=40,
    tail=64,
    curl=12,
)
WIGGLING = replace(STALKING, tail=84, curl=-14)
SPRINGING = Pose(
    body=Place(0, -54, 14),
    head=Place(16, -118, -16),
    near_hand=Hand(-28, -122, -84, claws, elbow=-1, is_lit=True),
    far_hand=Hand(58, -122, -56, claws, is_lit=True),
    near_foot=Place(-22, -12, 60),
    far_foot=Place(6, -12, 60),
    eyes=Eyes.WILD,
    ears=30,
    stretch=1.18,
    tail=-40,
    curl=4,
)
DESCENDING = Pose(
    body=Place(-6, -52, 34),
    head=Place(20, -82, 14),
    near_hand=Hand(4, -32, 76, claws, is_lit=True),
    far_hand=Hand(46, -34, 66, claws, is_lit=True),
    near_foot=Place(-46, -22, 40),
    far_foot=Place(-26, -10, 30),
    eyes=Eyes.WILD,
    gape=1,
    tail=64,
    curl=6,
    bristle=1.7,
    crown=Place(-3, -12, -20),
)
FLATTENED = replace(
    STALKING,
    body=Place(-12, -28, 74),
    head=Place(26, -42, 10),
    near_hand=Hand(14, -8, 0, paw),
    far_hand=Hand(62, -8, 0, paw),
    eyes=Eyes.SHUT,
    tail=10,
    curl=4,
    crown=Place(12, 1, 36),
)
PICKING_HERSELF_UP = replace(
    FLATTENED,
    body=Place(-8, -36, 44),
    head=Place(24, -72, 6),
    far_hand=Hand(52, -14, 40, paw),
    near_foot=Place(-34),
    eyes=Eyes.GLARING,
    curl=14,
)

SCRAMBLING = Pose(
    body=Place(-4, -66, 30),
    head=Place(26, -110, 6),
    near_hand=Hand(-34, -112, -130, paw),
    far_hand=Hand(62, -66, 10, paw),
    near_foot=Place(-50, -14, 70),
    far_foot=Place(22, -10, -30),
    eyes=Eyes.WILD,
    gape=0.5,
    ears=56,
    stretch=0.9,
    tail=34,
    curl=16,
    bristle=1.8,
    crown=Place(-8, -1, -20),
    scramble=30,
)
OTHER_FOOT = replace(SCRAMBLING, near_foot=Place(-10), far_foot=Place(-32, -6, 40), scramble=120)
FULL_STRETCH = Pose(
    body=Place(-34, -46, 88),
    head=Place(12, -52, -4),
    near_hand=Hand(26, -12, 6, paw),
    far_hand=Hand(42, -22, -6, paw),
    near_foot=Place(-100, -36, 130),
    far_foot=Place(-96, -22, 110),
    eyes=Eyes.WILD,
    gape=0.5,
    ears=60,
    stretch=1.2,
    tail=8,
    curl=0,
    bristle=1.4,
    crown=Place(-14, -4, -44),
)
GATHERED = replace(
    FULL_STRETCH,
    body=Place(-28, -50, 98),
    head=Place(12, -48, 4),
    near_hand=Hand(-26, -8, 150, paw),
    far_hand=Hand(-4, -8, 120, paw),
    near_foot=Place(-54, 0, -10),
    far_foot=Place(-22, -2, -20),
    stretch=0.95,
    tail=26,
    curl=-6,
    crown=Place(-12, -9, -30),
)
WASHING = replace(
    ON_GUARD,
    body=Place(0, -38),
    head=Place(6, -92, 16),
    near_hand=Hand(-18, -28, 70, paw),
    far_hand=Hand(28, -70, -130, paw),
    eyes=Eyes.SHUT,
    gape=0.1,
    stretch=0.92,
    crown=Place(-10, 1, -24),
)
"""As though it had never happened."""

AFFRONTED = replace(
    ON_GUARD,
    body=Place(-4, -38, -6),
    head=Place(-8, -92, -10),
    near_hand=Hand(8, -54, -40, paw),
    far_hand=Hand(42, -66, -60, paw),
    ears=44,
    stretch=0.88,
)
RECOILING = replace(
    AFFRONTED,
    body=Place(-8, -60, -14),
    head=Place(-14, -120, -12),
    near_hand=Hand(14, -76, -20, paw),
    far_hand=Hand(40, -98, -50, paw),
    near_foot=Place(8, -12, -20),
    far_foot=Place(36, -22, -40),
    gape=0.5,
    stretch=1.05,
    tail=-30,
    bristle=1.7,
    crown=Place(4, -7, 20),
)

ACTS = {
    "pounce": Act(
        [STALKING, WIGGLING] * 2,
        [SPRINGING, DESCENDING],
        [FLATTENED, PICKING_HERSELF_UP],
        landing_mark,
    ),
    "zoomies": Act(
        [SCRAMBLING, OTHER_FOOT] * 3,
        [FULL_STRETCH, GATHERED],
        [WASHING, replace(WASHING, far_hand=Hand(26, -78, -110, paw))],
        smear_like(BASH),
    ),
    "recoil": Act([AFFRONTED], [RECOILING], [AFFRONTED]),
}
