"""What the Duchess does from a distance, with whatever is to hand."""

from dataclasses import replace

from assets.small_wiener.cast import Act, muzzle_flash
from assets.small_wiener.duchess.gear import dial, hatpins, open_paw, paw, yarn
from assets.small_wiener.duchess.pose import Eyes, Pose
from assets.small_wiener.duchess.stances import BEHIND_THE_DIAL, ON_GUARD
from assets.small_wiener.puppetry import Hand, Place, settling, winding

BACKSWING = Pose(
    body=Place(0, -40, 24),
    head=Place(28, -90, 8),
    near_hand=Hand(-50, -88, -140, yarn, glint=0.7),
    far_hand=Hand(60, -52, 10, paw),
    near_foot=Place(-30, 0, 20),
    far_foot=Place(28),
    eyes=Eyes.FIERCE,
    tail=-14,
    curl=6,
)
BOWLING = replace(
    BACKSWING,
    body=Place(0, -36, 42),
    head=Place(30, -80, 4),
    near_hand=Hand(48, -20, -6, paw),
    far_hand=Hand(68, -58, -20, paw),
    near_foot=Place(-54, -22, 80),
    tail=40,
)
BOWLED = replace(BOWLING, near_hand=Hand(60, -34, -30, paw), eyes=Eyes.GLARING, curl=16)

FANNING = replace(
    ON_GUARD,
    body=Place(-4, -44, -6),
    head=Place(-2, -104, 8),
    near_hand=Hand(-46, -88, -124, hatpins, elbow=-1, is_lit=True),
    far_hand=Hand(48, -88, -62, hatpins, glint=0.7),
    eyes=Eyes.FIERCE,
    ears=20,
    tail=-14,
    curl=24,
)
FLICKING = replace(FANNING, far_hand=Hand(46, -92, -24, paw))
RELOADING = replace(FANNING, far_hand=Hand(40, -80, -60, hatpins, is_lit=True))
OUT_OF_PINS = replace(
    FANNING,
    near_hand=Hand(-48, -50, 150, paw),
    far_hand=Hand(52, -62, 0, paw),
    eyes=Eyes.GLARING,
    ears=0,
    curl=18,
)

REACHING_UP = replace(
    BEHIND_THE_DIAL,
    body=Place(-4, -45),
    head=Place(4, -105, 12),
    near_hand=Hand(-40, -142, -90, open_paw, elbow=-1, glint=0.7),
    eyes=Eyes.FIERCE,
    stretch=1.05,
)
NUDGES = [
    replace(REACHING_UP, near_hand=Hand(x, y, aim, open_paw, is_lit=True), curl=curl)
    for x, y, aim, curl in ((-42, -148, -104, 20), (-54, -144, -160, 14))
]
INNOCENT = replace(
    REACHING_UP,
    near_hand=Hand(-48, -48, 130, paw),
    far_hand=Hand(58, -38, 26, dial),
    eyes=Eyes.SHUT,
)

ACTS = {
    "yarn": Act(winding(BACKSWING, ON_GUARD), [BOWLING], settling(BOWLED, ON_GUARD), muzzle_flash),
    "hatpins": Act(
        winding(FANNING, ON_GUARD),
        [FLICKING, RELOADING],
        settling(OUT_OF_PINS, ON_GUARD),
        muzzle_flash,
    ),
    "off-the-shelf": Act(
        winding(REACHING_UP, BEHIND_THE_DIAL),
        [nudge for nudge in NUDGES for _ in range(2)],
        settling(INNOCENT, BEHIND_THE_DIAL),
    ),
}
