"""The Duchess between moves: on guard, processing, reeling, yowling and asleep."""

from dataclasses import replace

from assets.small_wiener.duchess.gear import claws, dial, lance, paw
from assets.small_wiener.duchess.pose import Eyes, Pose
from assets.small_wiener.puppetry import Hand, Place, eased

ON_GUARD = Pose(
    body=Place(0, -43),
    head=Place(4, -103, 3),
    near_hand=Hand(27, -42, -66, lance),
    far_hand=Hand(42, -74, -150, paw),
    near_foot=Place(-16),
    far_foot=Place(18),
)
BLOCKING = replace(
    ON_GUARD,
    body=Place(-7, -41, -8),
    head=Place(-10, -96, -10),
    near_hand=Hand(36, -44, -88, lance),
    far_hand=Hand(39, -82, -170, paw),
    eyes=Eyes.SHUT,
    ears=36,
    bristle=1.5,
    crown=Place(0, -4, -8),
)
BEHIND_THE_DIAL = replace(
    ON_GUARD,
    body=Place(-4, -43),
    head=Place(0, -103, 6),
    near_hand=Hand(-44, -52, -96, lance),
    far_hand=Hand(30, -44, 0, dial),
    tail=-12,
)
DIAL_RINGING = replace(
    BEHIND_THE_DIAL,
    body=Place(-9, -41, -5),
    head=Place(-7, -96, -4),
    near_hand=Hand(-50, -52, -104, lance),
    far_hand=Hand(24, -48, -12, dial),
    ears=36,
    crown=Place(0, -4, 6),
)
INVITING = replace(
    ON_GUARD,
    body=Place(-2, -43, -5),
    head=Place(-2, -104, -9),
    near_hand=Hand(-12, -48, 16, lance),
    far_hand=Hand(50, -76, -48, claws),
    far_foot=Place(26),
    tail=26,
)

REELING = Pose(
    body=Place(-6, -40, -18),
    head=Place(-22, -94, -22),
    near_hand=Hand(-56, -40, 140, paw),
    far_hand=Hand(36, -80, -30, paw),
    near_foot=Place(-14),
    far_foot=Place(36, -6, -46),
    eyes=Eyes.DAZED,
    gape=0.3,
    ears=50,
    tail=0,
    curl=-3,
    bristle=1.4,
    crown=Place(-12, 1, -30),
)
SWAYING = replace(
    REELING,
    body=Place(0, -40, 6),
    head=Place(12, -94, 18),
    near_hand=Hand(-40, -34, 110, paw),
    far_hand=Hand(50, -44, 60, paw),
    far_foot=Place(26),
    curl=4,
    crown=Place(16, 1, 44),
)

YOWLING = Pose(
    body=Place(0, -47, -3),
    head=Place(4, -112, -8),
    near_hand=Hand(-56, -102, -118, claws, elbow=-1),
    far_hand=Hand(60, -100, -58, claws),
    near_foot=Place(-22),
    far_foot=Place(22),
    gape=1,
    ears=30,
    stretch=1.08,
    tail=10,
    curl=9,
    bristle=2,
    crown=Place(0, -10, -8),
)
SHAKING = replace(
    YOWLING,
    head=Place(7, -110, 4),
    near_hand=Hand(-60, -94, -134, claws, elbow=-1),
    far_hand=Hand(64, -92, -42, claws),
    gape=0.8,
    bristle=1.6,
    crown=Place(2, -4, 14),
)

YAWNING = replace(
    YOWLING,
    head=Place(0, -110, -16),
    near_hand=Hand(-46, -116, -110, paw, elbow=-1),
    far_hand=Hand(40, -92, -150, paw),
    eyes=Eyes.SHUT,
    curl=18,
    bristle=1,
    crown=Place(-6, 0, -14),
)
KNEADING = Pose(
    body=Place(-14, -38, 62),
    head=Place(28, -54, 8),
    near_hand=Hand(26, -8, 0, paw),
    far_hand=Hand(58, -16, 20, paw),
    near_foot=Place(-40),
    far_foot=Place(-20),
    eyes=Eyes.MASKED,
    tail=30,
    crown=Place(-6, 0, -14),
)
ASLEEP = replace(
    KNEADING,
    body=Place(-16, -25, 90),
    head=Place(26, -38, 12),
    near_hand=Hand(34, -7, 0, paw),
    far_hand=Hand(54, -7, 0, paw),
    near_foot=Place(-34),
    ears=14,
    tail=-128,
    curl=-13,
    crown=Place(-12, 1, -24),
    is_curled_up=True,
)

STRIDE = (Place(12), Place(0), Place(-12), Place(0, -5, -8))


def _processing(step: int) -> Pose:
    roll, rise = (3, 0, -3, 0)[step], (0, 3, 0, 3)[step]
    near, far = STRIDE[step], STRIDE[step - 2]
    return replace(
        ON_GUARD,
        body=Place(0, -44 - rise),
        head=Place(4, -104 - rise, 3),
        near_hand=Hand(27, -44 - rise, -66, lance),
        far_hand=Hand(42, -76 - rise, -150, paw),
        near_foot=near._replace(x=near.x - 12),
        far_foot=far._replace(x=far.x + 14),
        curl=18 - roll,
    )


def _seething(pose: Pose) -> list[Pose]:
    """Nothing about her moves but her ears and her tail."""
    twitching = replace(pose, ears=14)
    return [
        replace(still, curl=curl)
        for still, curl in ((pose, 22), (pose, 17), (twitching, 11), (twitching, 16))
    ]


STATES = {
    "guard": _seething(ON_GUARD),
    "guard-block": [BLOCKING],
    "shield": _seething(BEHIND_THE_DIAL),
    "shield-block": [DIAL_RINGING],
    "duel": _seething(INVITING),
    "walk": [_processing(step) for step in range(len(STRIDE))],
    "broken": [REELING, eased(REELING, SWAYING, 0.5), SWAYING],
    "rage": [YOWLING, SHAKING],
    "defeated": [YAWNING, KNEADING, ASLEEP],
}
