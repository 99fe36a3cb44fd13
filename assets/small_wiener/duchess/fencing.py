"""What the Duchess does at close quarters, with her claws and the minute hand."""

from dataclasses import replace

from assets.small_wiener.cast import Act, smear_like
from assets.small_wiener.duchess.gear import claws, lance, paw
from assets.small_wiener.duchess.marks import rising_scratches, scratches
from assets.small_wiener.duchess.pose import Eyes, Pose
from assets.small_wiener.duchess.stances import INVITING, ON_GUARD
from assets.small_wiener.puppetry import Hand, Place, parry_mark, settling, winding
from game.small_wiener.content.enemy_moves import THRUST

PAW_RAISED = Pose(
    body=Place(-6, -46, -12),
    head=Place(-6, -106, 4),
    near_hand=Hand(-60, -124, -108, claws, elbow=-1, glint=0.8),
    far_hand=Hand(42, -62, -10, paw),
    near_foot=Place(-20),
    far_foot=Place(26, -6, -24),
    eyes=Eyes.FIERCE,
    gape=0.5,
    ears=24,
    stretch=1.06,
    tail=-10,
    curl=10,
)
CLAWING = Pose(
    body=Place(12, -42, 22),
    head=Place(34, -96, 12),
    near_hand=Hand(78, -42, 24, claws, is_lit=True),
    far_hand=Hand(64, -50, 10, paw),
    near_foot=Place(-30, 0, 20),
    far_foot=Place(34),
    eyes=Eyes.FIERCE,
    gape=0.9,
    ears=36,
    tail=22,
    curl=6,
    bristle=1.4,
)
CLAWED = replace(
    CLAWING,
    near_hand=Hand(58, -28, 40, claws),
    eyes=Eyes.GLARING,
    gape=0,
    ears=10,
    curl=14,
    bristle=1,
)

PAW_DROPPED = Pose(
    body=Place(-2, -36, 20),
    head=Place(22, -82, 18),
    near_hand=Hand(-56, -62, -160, paw),
    far_hand=Hand(50, -22, 10, claws, glint=0.8),
    near_foot=Place(-30),
    far_foot=Place(18),
    eyes=Eyes.FIERCE,
    ears=44,
    stretch=0.88,
    tail=50,
    curl=6,
)
SLAPPING = Pose(
    body=Place(16, -47, 6),
    head=Place(14, -109, -18),
    near_hand=Hand(-34, -52, 150, paw),
    far_hand=Hand(90, -90, -38, claws, is_lit=True),
    near_foot=Place(-18, 0, 24),
    far_foot=Place(32),
    eyes=Eyes.FIERCE,
    stretch=1.08,
    curl=8,
)
SLAPPED = replace(SLAPPING, far_hand=Hand(66, -112, -76, claws), eyes=Eyes.SHUT, curl=18)

COUCHING = Pose(
    body=Place(-18, -39, -14),
    head=Place(-20, -94, 8),
    near_hand=Hand(-66, -50, 0, lance, glint=1),
    far_hand=Hand(26, -58, 20, paw),
    near_foot=Place(-34),
    far_foot=Place(24, 0, -24),
    eyes=Eyes.FIERCE,
    ears=34,
    stretch=0.92,
    tail=46,
    curl=6,
)
TILTING = Pose(
    body=Place(24, -40, 38),
    head=Place(54, -90, 8),
    near_hand=Hand(90, -46, 0, lance, is_lit=True),
    far_hand=Hand(76, -42, 0, paw),
    near_foot=Place(-36, -2, 40),
    far_foot=Place(48),
    eyes=Eyes.FIERCE,
    gape=0.8,
    ears=44,
    stretch=1.1,
    tail=10,
    curl=2,
    crown=Place(-5, -2, -18),
)
OVERREACHED = replace(
    TILTING,
    body=Place(14, -40, 26),
    head=Place(40, -90, 18),
    near_hand=Hand(58, -38, 16, lance),
    far_hand=Hand(62, -46, 40, paw),
    near_foot=Place(-28, 0, 20),
    far_foot=Place(38),
    eyes=Eyes.GLARING,
    gape=0,
    ears=10,
    stretch=1,
    curl=12,
    crown=Place(10, 0, 32),
)

PARRYING = replace(
    INVITING,
    head=Place(-8, -104, -18),
    near_hand=Hand(42, -44, -80, lance),
    far_hand=Hand(40, -60, -60, paw),
    eyes=Eyes.SHUT,
)
OVERDONE = Pose(
    body=Place(-6, -42, -18),
    head=Place(-18, -100, -6),
    near_hand=Hand(-58, -46, 160, lance),
    far_hand=Hand(38, -96, -50, paw),
    near_foot=Place(-14),
    far_foot=Place(38, -12, -44),
    eyes=Eyes.DAZED,
    ears=20,
    tail=-4,
    curl=4,
    bristle=1.4,
    crown=Place(-4, -4, -18),
)

ACTS = {
    "claw": Act(
        winding(PAW_RAISED, replace(ON_GUARD, near_hand=Hand(0, -60, 20, claws))),
        [CLAWING],
        settling(CLAWED, ON_GUARD),
        scratches,
    ),
    "backhand": Act(
        winding(PAW_DROPPED, ON_GUARD), [SLAPPING], settling(SLAPPED, INVITING), rising_scratches
    ),
    "minute-hand": Act(
        winding(COUCHING, INVITING), [TILTING], settling(OVERREACHED, ON_GUARD), smear_like(THRUST)
    ),
    "catch": Act(
        [],
        [PARRYING],
        [OVERDONE, replace(OVERDONE, far_hand=Hand(44, -84, -10, paw), curl=10)],
        parry_mark,
    ),
}
