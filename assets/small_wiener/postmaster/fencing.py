"""What the Postmaster does with his letter-opener."""

from dataclasses import replace

from assets.small_wiener.cast import Act, smear_like
from assets.small_wiener.postmaster.gear import feathers, rapier, wing
from assets.small_wiener.postmaster.pose import Eye, Pose
from assets.small_wiener.postmaster.stances import EN_GARDE
from assets.small_wiener.puppetry import (
    Hand,
    Place,
    gestured,
    parry_mark,
    settling,
    winding,
)
from game.small_wiener.content.enemy_moves import SWING, THRUST

PARRYING = replace(
    EN_GARDE,
    body=Place(-6, -55, -10),
    head=Place(-12, -130, -26),
    near_hand=Hand(36, -62, -80, rapier),
    eye=Eye.SHUT,
    tails=20,
)
OVERDONE = Pose(
    body=Place(-2, -52, -24),
    head=Place(-10, -126, 24),
    near_hand=Hand(-52, -70, 142, rapier),
    far_hand=Hand(30, -84, 0, feathers),
    near_foot=Place(-12),
    far_foot=Place(36, -18, -40),
    eye=Eye.APPALLED,
    crook=-8,
    gape=16,
    cap=Place(-3, -3, -18),
)

SIGHTING = Pose(
    body=Place(-22, -34, -26),
    head=Place(-26, -100, 16),
    near_hand=Hand(-72, -56, 4, rapier, glint=1),
    far_hand=Hand(8, -70, 10, feathers),
    near_foot=Place(-30),
    far_foot=Place(34, 0, -28),
    eye=Eye.FIERCE,
    crook=11,
    tails=56,
)
LUNGING = Pose(
    body=Place(16, -34, 46),
    head=Place(58, -92, 6),
    near_hand=Hand(76, -47, 0, rapier, is_lit=True),
    far_hand=Hand(0, -86, -150, feathers),
    near_foot=Place(-36),
    far_foot=Place(50),
    eye=Eye.FIERCE,
    crook=4,
    tails=56,
)
LUNGED = replace(
    LUNGING,
    body=Place(10, -38, 34),
    head=Place(42, -104, 16),
    near_hand=Hand(58, -48, 28, rapier),
    far_hand=Hand(-14, -82, -170, feathers),
    far_foot=Place(42),
    eye=Eye.HAUGHTY,
    tails=20,
)

ON_HIS_MARKS = Pose(
    body=Place(-20, -42, 74),
    head=Place(36, -52, 2),
    near_hand=Hand(8, -24, -2, rapier, glint=1),
    far_hand=Hand(-10, -88, -118, wing),
    near_foot=Place(-52, 0, 30),
    far_foot=Place(-4),
    eye=Eye.FIERCE,
    crook=10,
    tails=92,
)
FLYING = Pose(
    body=Place(-26, -56, 82),
    head=Place(44, -78, 2),
    near_hand=Hand(40, -45, 0, rapier, is_lit=True),
    far_hand=Hand(-14, -86, -158, wing),
    near_foot=Place(-82, -46, 130),
    far_foot=Place(-80, -60, 150),
    eye=Eye.FIERCE,
    crook=2,
    tails=70,
)
FLAPPING = replace(FLYING, far_hand=Hand(-18, -80, -172, wing), tails=60)
SKIDDING = replace(
    LUNGED,
    body=Place(-4, -42, -14),
    head=Place(14, -112, 20),
    near_hand=Hand(22, -52, 40, rapier),
    near_foot=Place(4),
    far_foot=Place(38, 0, -30),
    cap=Place(3, 0, 14),
)

BLADE_RAISED = Pose(
    body=Place(-6, -57, -14),
    head=Place(2, -128, 12),
    near_hand=Hand(-34, -126, -128, rapier, elbow=-1, glint=0.9),
    far_hand=Hand(26, -82, -30, feathers),
    near_foot=Place(-10),
    far_foot=Place(18, -24, 50),
    eye=Eye.FIERCE,
    tails=-8,
)
CUTTING = replace(
    LUNGING,
    body=Place(6, -44, 28),
    head=Place(36, -114, 16),
    near_hand=Hand(52, -58, 16, rapier, is_lit=True),
    far_hand=Hand(-18, -96, -150, feathers),
    near_foot=Place(-28),
    far_foot=Place(34),
    tails=44,
)
CUT_THROUGH = replace(CUTTING, near_hand=Hand(36, -46, 40, rapier), eye=Eye.HAUGHTY, tails=22)

ACTS = {
    "catch": Act(
        [],
        [PARRYING],
        [OVERDONE, gestured(OVERDONE, EN_GARDE, 0.08)],
        parry_mark,
    ),
    "riposte": Act(
        winding(SIGHTING, EN_GARDE), [LUNGING], settling(LUNGED, EN_GARDE), smear_like(THRUST)
    ),
    "express": Act(
        winding(ON_HIS_MARKS, EN_GARDE),
        [FLYING, FLAPPING],
        settling(SKIDDING, EN_GARDE),
        smear_like(THRUST),
    ),
    "knock": Act(
        winding(BLADE_RAISED, EN_GARDE),
        [CUTTING],
        settling(CUT_THROUGH, EN_GARDE),
        smear_like(SWING),
    ),
}
