"""What the Postmaster does with the post: stamps it, flings it, flies it and returns it."""

from dataclasses import replace

from assets.small_wiener.cast import Act, muzzle_flash, smear_like
from assets.small_wiener.postmaster.gear import feathers, letters, parcel, rapier, stamp, wing
from assets.small_wiener.postmaster.pose import Eye, Pose
from assets.small_wiener.postmaster.stances import EN_GARDE
from assets.small_wiener.puppetry import (
    Hand,
    Place,
    landing_mark,
    settling,
    winding,
)
from game.small_wiener.content.enemy_moves import SMASH

STAMP_ALOFT = Pose(
    body=Place(-2, -58, -12),
    head=Place(14, -122, 24),
    near_hand=Hand(-22, -134, -108, stamp, elbow=-1, glint=1),
    far_hand=Hand(-16, -136, -108, feathers),
    near_foot=Place(-14, 0, 14),
    far_foot=Place(14, 0, 14),
    eye=Eye.FIERCE,
    crook=-4,
)
STAMPING = Pose(
    body=Place(26, -58, 64),
    head=Place(78, -108, 26),
    near_hand=Hand(106, -58, 90, stamp, is_lit=True),
    far_hand=Hand(98, -60, 20, feathers),
    near_foot=Place(-26, -36, 100),
    far_foot=Place(16, 0, 16),
    eye=Eye.FIERCE,
    gape=16,
    tails=84,
    cap=Place(0, -7, -10),
)
STUCK = replace(
    STAMPING,
    body=Place(16, -46, 40),
    head=Place(44, -112, -26),
    near_hand=Hand(84, -58, 90, stamp),
    far_hand=Hand(76, -60, 20, feathers),
    near_foot=Place(-10),
    far_foot=Place(40, 0, -24),
    eye=Eye.SHUT,
    gape=0,
    tails=16,
    cap=Place(0),
)
PULLING_FREE = replace(
    STUCK,
    body=Place(4, -48, 10),
    head=Place(10, -120, -30),
    near_hand=Hand(54, -70, 66, stamp),
    far_hand=Hand(48, -72, 20, feathers),
)

FANNING = Pose(
    body=Place(-4, -57, -8),
    head=Place(-16, -132, -6),
    near_hand=Hand(-26, -62, 150, feathers),
    far_hand=Hand(46, -92, -24, letters, glint=0.7),
    near_foot=Place(-4),
    far_foot=Place(-6, -28, 80),
    eye=Eye.FIERCE,
    tails=14,
)
DEALING = replace(
    FANNING,
    body=Place(-2, -53, 6),
    head=Place(-2, -130, -16),
    near_hand=Hand(34, -92, -8, feathers),
    far_hand=Hand(-36, -92, -150, letters, is_lit=True),
    near_foot=Place(-24),
    far_foot=Place(16),
    tails=28,
)
REACHING_FOR_MORE = replace(DEALING, near_hand=Hand(14, -78, -30, letters, is_lit=True))
DEALT = replace(
    DEALING,
    near_hand=Hand(38, -80, 40, feathers),
    far_hand=Hand(-34, -84, -170, feathers),
    eye=Eye.SHUT,
    tails=6,
)

WEIGHING = Pose(
    body=Place(-8, -40, -30),
    head=Place(-14, -112, -34),
    near_hand=Hand(-62, -74, -118, parcel, elbow=-1, glint=0.7),
    far_hand=Hand(18, -98, -44, feathers),
    near_foot=Place(-22),
    far_foot=Place(38, 0, -24),
    eye=Eye.FIERCE,
    tails=24,
)
LOBBING = Pose(
    body=Place(6, -58, 14),
    head=Place(0, -130, -40),
    near_hand=Hand(36, -128, -66, feathers),
    far_hand=Hand(-24, -72, 140, rapier),
    near_foot=Place(-38, -26, 90),
    far_foot=Place(10, 0, 18),
    eye=Eye.FIERCE,
    tails=40,
)
LOBBED = replace(LOBBING, near_hand=Hand(48, -104, 10, feathers), eye=Eye.HAUGHTY, tails=18)

MANTLING = Pose(
    body=Place(-2, -28, 16),
    head=Place(16, -88, -34),
    near_hand=Hand(-32, -84, -132, wing, is_lit=True),
    far_hand=Hand(40, -84, -40, wing, is_lit=True),
    near_foot=Place(-12),
    far_foot=Place(16),
    eye=Eye.FIERCE,
    crook=12,
    tails=44,
)
RISING = Pose(
    body=Place(0, -58, 2),
    head=Place(10, -136, -58),
    near_hand=Hand(-32, -70, 128, wing),
    far_hand=Hand(32, -72, 50, wing),
    near_foot=Place(-6, -12, 60),
    far_foot=Place(6, -14, 60),
    eye=Eye.FIERCE,
    crook=2,
    tails=-14,
)
STOOPING = Pose(
    body=Place(0, -56, -4),
    head=Place(16, -120, 44),
    near_hand=Hand(-32, -116, -122, wing),
    far_hand=Hand(34, -120, -58, wing),
    near_foot=Place(-8, -8, 16),
    far_foot=Place(18, -8, 16),
    eye=Eye.FIERCE,
    gape=18,
    tails=80,
    cap=Place(-3, -9, -24),
)
LANDED = replace(
    MANTLING,
    body=Place(-4, -24, 40),
    head=Place(40, -68, 26),
    near_hand=Hand(-22, -40, 172, wing),
    far_hand=Hand(46, -34, 16, wing),
    eye=Eye.SHUT,
    cap=Place(3, 2, 16),
)

FLINCHING = replace(
    EN_GARDE,
    body=Place(-4, -38, 18),
    head=Place(4, -106, -20),
    near_hand=Hand(30, -62, -60, rapier),
    far_hand=Hand(-28, -84, -150, feathers),
    eye=Eye.SHUT,
)
HOPPING = Pose(
    body=Place(-8, -68, 14),
    head=Place(8, -138, -22),
    near_hand=Hand(30, -84, 24, rapier),
    far_hand=Hand(-28, -116, -140, wing),
    near_foot=Place(12, -20, 50),
    far_foot=Place(30, -28, 40),
    eye=Eye.SHUT,
    tails=-30,
)

ACTS = {
    "stamp": Act(
        winding(STAMP_ALOFT, replace(EN_GARDE, near_hand=Hand(20, -120, -40, stamp))),
        [STAMPING],
        [STUCK, PULLING_FREE],
        smear_like(SMASH),
    ),
    "junk-mail": Act(
        winding(FANNING, LOBBED),
        [DEALING, REACHING_FOR_MORE],
        settling(DEALT, EN_GARDE),
        muzzle_flash,
    ),
    "parcel": Act(winding(WEIGHING, EN_GARDE), [LOBBING], settling(LOBBED, STUCK), muzzle_flash),
    "air-mail": Act(
        winding(MANTLING, RISING), [RISING, STOOPING], settling(LANDED, RISING), landing_mark
    ),
    "return": Act([FLINCHING], [HOPPING], [FLINCHING]),
}
