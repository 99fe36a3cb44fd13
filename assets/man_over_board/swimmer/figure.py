"""Assembles the swimmer's parts, back to front, for one pose."""

from assets.bakery.curves import toward
from assets.bakery.svg import placed
from assets.man_over_board.swimmer import limbs, torso
from assets.man_over_board.swimmer.finishes import WHOLE_FIGURE
from assets.man_over_board.swimmer.head import head
from assets.man_over_board.swimmer.pose import Pose

SCALE = 0.42
"""Pixels per rig unit."""

NECK = (4, -72)
NECK_TO_HEAD_CENTRE = 39
NEAR_SHOULDER, FAR_SHOULDER = (-18, -57), (19, -62)
NEAR_HIP, FAR_HIP = (-9, 9), (12, 9)


def figure(pose: Pose) -> str:
    head_centre = toward(pose.on_torso(NECK), pose.head_tilt - 90, NECK_TO_HEAD_CENTRE)
    body = WHOLE_FIGURE(
        limbs.far_arm(pose.on_torso(FAR_SHOULDER), pose.far_arm),
        limbs.far_leg(pose.on_torso(FAR_HIP), pose.far_leg),
        limbs.near_leg(pose.on_torso(NEAR_HIP), pose.near_leg, torso.seat(pose)),
        torso.shirt(pose),
        limbs.near_arm(pose.on_torso(NEAR_SHOULDER), pose.near_arm),
        torso.collar_and_tie(pose),
        placed(head(pose.face, pose.hair), at=head_centre, turn=pose.head_tilt),
    )
    return placed(placed(body, at=pose.hips), scale=SCALE)
