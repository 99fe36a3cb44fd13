"""Assembles the swimmer's parts, back to front, for one pose."""

from assets.bakery.curves import toward
from assets.bakery.svg import placed
from assets.man_over_board.paper import Paper
from assets.man_over_board.swimmer import limbs, torso
from assets.man_over_board.swimmer.finishes import WHOLE_FIGURE
from assets.man_over_board.swimmer.head import head
from assets.man_over_board.swimmer.looks import CLERK, Looks
from assets.man_over_board.swimmer.pose import Grip, Pose

SCALE = 0.42
"""Pixels per rig unit."""

NECK = (4, -72)
NECK_TO_HEAD_CENTRE = 39
NEAR_SHOULDER, FAR_SHOULDER = (-18, -57), (19, -62)
NEAR_HIP, FAR_HIP = (-9, 9), (12, 9)


def figure(pose: Pose, looks: Looks = CLERK, finish: Paper = WHOLE_FIGURE) -> str:
    head_centre = toward(pose.on_torso(NECK), pose.head_tilt - 90, NECK_TO_HEAD_CENTRE)
    far_arm = limbs.far_arm(pose.on_torso(FAR_SHOULDER), pose.far_arm, looks)
    near_arm = limbs.near_arm(pose.on_torso(NEAR_SHOULDER), pose.near_arm, looks)
    trunk = (
        limbs.far_leg(pose.on_torso(FAR_HIP), pose.far_leg, looks)
        + limbs.near_leg(pose.on_torso(NEAR_HIP), pose.near_leg, torso.seat(pose, looks), looks)
        + torso.shirt(pose, looks)
    )
    neckwear = torso.neckwear(pose, looks)
    face = placed(head(pose.face, pose.hair, looks), at=head_centre, turn=pose.head_tilt)
    if pose.near_arm.grip is Grip.CLUTCHING:
        body = finish(trunk, neckwear, face, far_arm, near_arm)
    else:
        body = finish(far_arm, trunk, near_arm, neckwear, face)
    return placed(placed(body, at=pose.hips), scale=SCALE)
