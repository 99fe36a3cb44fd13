"""The key poses of his two loops under water: sinking, and striking out."""

from dataclasses import replace

from assets.man_over_board.swimmer.motion import Cycle
from assets.man_over_board.swimmer.pose import Arm, Eyes, Face, Leg, Mouth, Pose

_WORRIED = Face(Eyes.OPEN, Mouth.WOBBLING, gaze=(1, 6))
_SINK_ARMS_UP = Pose(
    lean=-4,
    head_tilt=6,
    face=_WORRIED,
    near_arm=Arm(188, 232, wrist=-18),
    far_arm=Arm(10, -34, wrist=12),
    near_leg=Leg(94, 112),
    far_leg=Leg(38, 104),
    tie=(92, 108, 132, 158, 178, 195),
    hair=(-92, -112, -130),
    hips=(0, -3),
)
_SINK_PRESSING = replace(
    _SINK_ARMS_UP,
    lean=-1,
    head_tilt=9,
    face=replace(_WORRIED, effort=0.9, gaze=(3, 6), brow_lift=2),
    near_arm=Arm(166, 196, wrist=22, spread=13),
    far_arm=Arm(34, 4, wrist=-22, spread=13),
    near_leg=Leg(78, 132, ankle=48),
    far_leg=Leg(54, 84, ankle=24),
    hips=(0, -3),
)
_SINK_ARMS_DOWN = replace(
    _SINK_ARMS_UP,
    lean=2,
    head_tilt=5,
    face=replace(_WORRIED, effort=0.7, gaze=(2, 6), brow_lift=1),
    near_arm=Arm(152, 158, wrist=0, spread=13),
    far_arm=Arm(46, 40, wrist=0, spread=13),
    near_leg=Leg(66, 126),
    far_leg=Leg(72, 86),
    hips=(0, -6),
)
_SINK_DRIFTING = replace(
    _SINK_ARMS_UP,
    lean=-1,
    head_tilt=2,
    face=replace(_WORRIED, effort=0.2, gaze=(0, 6)),
    near_arm=Arm(180, 186, wrist=-28),
    far_arm=Arm(18, 12, wrist=26),
    near_leg=Leg(80, 102, ankle=26),
    far_leg=Leg(56, 108, ankle=50),
    hips=(0, -5),
)
SINK = Cycle(
    (_SINK_ARMS_UP, _SINK_PRESSING, _SINK_ARMS_DOWN, _SINK_DRIFTING),
    frame_count=10,
    tie_sway=30,
    hair_sway=24,
)

_DETERMINED = Face(Eyes.OPEN, Mouth.SEALED, gaze=(5, -4))
_REACH = Pose(
    lean=52,
    head_tilt=4,
    face=_DETERMINED,
    near_arm=Arm(202, 226, wrist=6, spread=18),
    far_arm=Arm(6, -24, wrist=-8, spread=14),
    near_leg=Leg(132, 212, ankle=15),
    far_leg=Leg(78, 168, ankle=15),
    tie=(75, 75, 90, 115, 140, 155),
    hair=(-105, -128, -150),
    hips=(-3, 3),
)
_PULL = Pose(
    lean=47,
    head_tilt=-2,
    face=replace(_DETERMINED, effort=1, brow_lift=-1),
    near_arm=Arm(184, 188, wrist=18, spread=10),
    far_arm=Arm(46, 46, wrist=-14, spread=10),
    near_leg=Leg(162, 176, ankle=35),
    far_leg=Leg(108, 122, ankle=35),
    tie=(85, 95, 105, 115, 125, 135),
    hair=(-135, -168, -185),
    hips=(3, -3),
)
_SURGE = Pose(
    lean=39,
    head_tilt=-8,
    face=replace(_DETERMINED, effort=0.8, gaze=(4, -5), brow_lift=3),
    near_arm=Arm(158, 142, wrist=-8, spread=10),
    far_arm=Arm(72, 92, wrist=18, spread=10),
    near_leg=Leg(140, 142, ankle=62),
    far_leg=Leg(120, 122, ankle=62),
    tie=(100, 112, 120, 122, 122, 120),
    hair=(-150, -185, -205),
    hips=(7, -8),
)
_GLIDE = Pose(
    lean=41,
    head_tilt=-3,
    face=replace(_DETERMINED, effort=0.3, brow_lift=2),
    near_arm=Arm(168, 138, wrist=-18, spread=16),
    far_arm=Arm(72, 52, wrist=28, spread=16),
    near_leg=Leg(132, 160, ankle=55),
    far_leg=Leg(108, 140, ankle=55),
    tie=(85, 92, 105, 120, 132, 138),
    hair=(-125, -160, -185),
    hips=(4, -4),
)
_GATHER = Pose(
    lean=48,
    head_tilt=5,
    face=replace(_DETERMINED, effort=0.2),
    near_arm=Arm(196, 180, wrist=-20),
    far_arm=Arm(44, -18, wrist=8),
    near_leg=Leg(118, 200, ankle=35),
    far_leg=Leg(76, 164, ankle=35),
    tie=(68, 66, 82, 112, 142, 162),
    hair=(-100, -120, -145),
    hips=(-2, 2),
)
STROKE = Cycle((_REACH, _PULL, _SURGE, _GLIDE, _GATHER), frame_count=10, tie_sway=24, hair_sway=10)
