"""The Postmaster between moves: waiting, wading, reeling, fuming and posted."""

from dataclasses import replace

from assets.small_wiener.postmaster.gear import feathers, mailbag, rapier, stamp, wing
from assets.small_wiener.postmaster.pose import Eye, Pose
from assets.small_wiener.puppetry import Hand, Place, eased, swaying

EN_GARDE = Pose(
    body=Place(-3, -53, -4),
    head=Place(0, -127, -12),
    near_hand=Hand(29, -70, 20, rapier),
    far_hand=Hand(-48, -98, -112, feathers, elbow=-1),
    near_foot=Place(-17),
    far_foot=Place(20),
)
BECKONING = replace(
    EN_GARDE,
    body=Place(-3, -51, -4),
    head=Place(0, -124, -12),
    near_hand=Hand(30, -68, 15, rapier),
    far_hand=Hand(-48, -96, -90, feathers, elbow=-1),
    tails=7,
)

BEHIND_THE_BAG = Pose(
    body=Place(-12, -48, 4),
    head=Place(-2, -121, 6),
    near_hand=Hand(-24, -62, 138, rapier),
    far_hand=Hand(24, -92, 0, mailbag),
    near_foot=Place(-24),
    far_foot=Place(8),
    crook=10,
)
PEERING = replace(
    BEHIND_THE_BAG,
    body=Place(-12, -48, 4),
    head=Place(1, -124, 6),
    far_hand=Hand(24, -92, 0, mailbag),
    crook=7,
    tails=5,
)
BLOCKING = replace(
    BEHIND_THE_BAG,
    body=Place(-18, -43, -6),
    head=Place(-18, -104, -14),
    far_hand=Hand(14, -90, -9, mailbag),
    near_hand=Hand(-34, -60, 150, rapier),
    eye=Eye.SHUT,
    cap=Place(0, -4, -8),
    tails=26,
    spill=0.8,
)

REELING = Pose(
    body=Place(-4, -47, -20),
    head=Place(-30, -118, -42),
    near_hand=Hand(-36, -50, 120, rapier),
    far_hand=Hand(22, -92, 20, feathers),
    near_foot=Place(-16),
    far_foot=Place(30, -8, -40),
    eye=Eye.APPALLED,
    crook=-9,
    gape=22,
    cap=Place(-5, 0, -28),
    spill=0.8,
)
LOLLING = replace(
    REELING,
    body=Place(-2, -43, -8),
    head=Place(8, -112, 28),
    far_hand=Hand(28, -66, 70, feathers),
    far_foot=Place(28),
    crook=-13,
    tails=12,
    spill=1,
)

FUMING = Pose(
    body=Place(0, -57, -6),
    head=Place(12, -136, -24),
    near_hand=Hand(-40, -108, -124, stamp, elbow=-1),
    far_hand=Hand(42, -84, -6, wing),
    near_foot=Place(-10),
    far_foot=Place(22, -26, 40),
    eye=Eye.OUTRAGED,
    crook=3,
    gape=34,
    tails=36,
    cap=Place(-2, -9, -12),
)
STAMPING_HIS_FOOT = replace(
    FUMING,
    body=Place(0, -52, 4),
    head=Place(22, -128, -8),
    near_hand=Hand(-36, -108, -110, stamp, elbow=-1),
    far_hand=Hand(44, -74, 16, wing),
    far_foot=Place(24),
    gape=24,
    tails=18,
    cap=Place(0, -2),
)

SWOONING = replace(
    REELING,
    body=Place(0, -44, -38),
    head=Place(-52, -102, -70),
    near_hand=Hand(-52, -56, 170, wing),
    far_hand=Hand(6, -106, -60, feathers),
    far_foot=Place(48, -36, -70),
    near_foot=Place(8, 0, -20),
    cap=Place(-4, -16, -40),
    spill=1,
)
POSTED = replace(
    SWOONING,
    body=Place(0, -22),
    head=Place(58, -36, 28),
    near_foot=Place(-40, -92, 160),
    far_foot=Place(2, -108, 195),
    eye=Eye.SHUT,
    crook=-22,
    gape=8,
    cap=Place(2, 1, 10),
    spill=0,
    is_bagged=True,
)
DROPPING_IN = replace(
    POSTED,
    body=Place(0, -26, -6),
    head=Place(22, -104, -30),
    near_foot=Place(-50, -92, 130),
    far_foot=Place(-20, -114, 170),
    eye=Eye.APPALLED,
    crook=4,
    gape=30,
    cap=Place(0, -16, -20),
)

STRIDE = (
    Place(22),
    Place(8),
    Place(-6),
    Place(-20, -2, 20),
    Place(-2, -26, 70),
    Place(24, -20, 20),
)
"""One foot, through a whole cycle. He wades."""


def _wading(step: int) -> Pose:
    """Like any bird, he throws his head ahead and then walks up to it."""
    beat = step % 3
    return replace(
        EN_GARDE,
        body=Place(-1, (-53, -57, -56)[beat], 2),
        head=Place((14, 7, 1)[beat], -129, -12),
        near_hand=Hand(28, (-70, -73, -73)[beat], -8, rapier),
        far_hand=Hand(-26, -70, 170, feathers),
        near_foot=STRIDE[step],
        far_foot=STRIDE[step - 3],
        tails=10,
    )


STATES = {
    "duel": swaying(EN_GARDE, BECKONING),
    "guard": swaying(BEHIND_THE_BAG, PEERING),
    "guard-block": [BLOCKING],
    "walk": [_wading(step) for step in range(len(STRIDE))],
    "broken": [REELING, eased(REELING, LOLLING, 0.5), LOLLING],
    "rage": [FUMING, STAMPING_HIS_FOOT],
    "defeated": [SWOONING, DROPPING_IN, POSTED],
}
