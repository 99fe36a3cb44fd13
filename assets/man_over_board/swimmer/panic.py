"""The key poses of his loops as the air runs out."""

from dataclasses import replace

from assets.bakery.motion import blend
from assets.man_over_board.swimmer.motion import Cycle
from assets.man_over_board.swimmer.pose import Arm, Eyes, Face, Leg, Mouth, Pose
from assets.man_over_board.swimmer.swimming import SINK

_TERRIFIED = Face(Eyes.STARING, Mouth.YELLING, effort=1, brow_lift=4, glasses_tilt=-9)
_NEAR_ARM_CLAWS = Pose(
    lean=12,
    head_tilt=-2,
    face=_TERRIFIED,
    near_arm=Arm(194, 244, wrist=-12, spread=30),
    far_arm=Arm(48, 22, wrist=10, spread=30),
    near_leg=Leg(142, 186, ankle=35),
    far_leg=Leg(12, 78, ankle=5),
    tie=(100, 122, 145, 160, 168, 178),
    hair=(-92, -104, -120),
)
_NEAR_KNEE_RISES = replace(
    _NEAR_ARM_CLAWS,
    lean=7,
    head_tilt=2,
    face=replace(_TERRIFIED, effort=0.4, gaze=(0, 3), glasses_tilt=-2),
    near_arm=Arm(168, 208, wrist=30, spread=30),
    far_arm=Arm(14, -4, wrist=30, spread=30),
    near_leg=Leg(78, 170),
    far_leg=Leg(68, 84, ankle=25),
    hips=(0, -5),
)
_FAR_ARM_CLAWS = replace(
    _NEAR_ARM_CLAWS,
    lean=3,
    head_tilt=-8,
    face=replace(_TERRIFIED, gaze=(1, 1), brow_lift=6, glasses_tilt=5),
    near_arm=Arm(146, 160, wrist=-10, spread=30),
    far_arm=Arm(-2, -54, wrist=0, spread=30),
    near_leg=Leg(24, 84, ankle=5),
    far_leg=Leg(132, 176, ankle=35),
)
_FAR_KNEE_RISES = replace(
    _NEAR_KNEE_RISES,
    head_tilt=-11,
    face=replace(_TERRIFIED, effort=0.6, gaze=(2, -2), glasses_tilt=-2),
    near_arm=Arm(182, 190, wrist=-30, spread=30),
    far_arm=Arm(28, -22, wrist=-28, spread=30),
    near_leg=Leg(88, 98, ankle=25),
    far_leg=Leg(56, 150),
)
FRANTIC = Cycle(
    (_NEAR_ARM_CLAWS, _NEAR_KNEE_RISES, _FAR_ARM_CLAWS, _FAR_KNEE_RISES),
    frame_count=8,
    tie_sway=52,
    hair_sway=36,
)

_NERVOUS = Face(Eyes.OPEN, Mouth.WOBBLING, brow_lift=4, glasses_tilt=-3, strain=0.15)
UNEASY = Cycle(
    tuple(
        replace(
            blend((calm, panicked), (0.45, 0.55)), face=replace(_NERVOUS, effort=effort, gaze=gaze)
        )
        for calm, panicked, effort, gaze in zip(
            SINK.keys,
            FRANTIC.keys,
            (0.3, 1, 0.3, 1),
            ((-8, 0), (-7, -3), (8, -1), (6, -5)),
            strict=True,
        )
    ),
    frame_count=8,
    tie_sway=42,
    hair_sway=30,
)
