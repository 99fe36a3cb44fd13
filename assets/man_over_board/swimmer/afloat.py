"""The key poses of his loops at the surface: gasping, waving for help and cheering."""

from dataclasses import replace

from assets.bakery.motion import blend
from assets.man_over_board.swimmer.motion import Cycle
from assets.man_over_board.swimmer.pose import Arm, Eyes, Face, Grip, Leg, Mouth, Pose

_RELIEVED = Face(Eyes.OPEN, Mouth.GULPING, effort=0, gaze=(4, -2))
_AFLOAT = Pose(
    lean=3,
    head_tilt=-2,
    face=_RELIEVED,
    near_arm=Arm(180, 218, wrist=6),
    far_arm=Arm(4, -40, wrist=-4),
    near_leg=Leg(108, 100),
    far_leg=Leg(44, 116),
    tie=(88, 74, 52, 30, 16, 8),
    hair=(-118, -155, -185),
    hips=(0, -2),
)
_BREATHING_IN = replace(
    _AFLOAT,
    lean=1,
    head_tilt=-8,
    face=replace(_RELIEVED, effort=0.6, gaze=(4, -4), brow_lift=3),
    near_arm=Arm(164, 190, wrist=22),
    far_arm=Arm(22, -6, wrist=-22),
    near_leg=Leg(98, 134, ankle=50),
    far_leg=Leg(56, 88, ankle=25),
    hips=(0, -6),
)
_LUNGS_FULL = replace(
    _AFLOAT,
    lean=0,
    head_tilt=-13,
    face=replace(_RELIEVED, eyes=Eyes.BLISSFUL, effort=1, brow_lift=5),
    near_arm=Arm(162, 166, wrist=-4),
    far_arm=Arm(26, 22, wrist=4),
    near_leg=Leg(74, 132),
    far_leg=Leg(78, 84),
    hips=(0, -9),
)
_BREATHING_OUT = replace(
    _AFLOAT,
    lean=2,
    head_tilt=-7,
    face=replace(_RELIEVED, eyes=Eyes.BLISSFUL, effort=0.35, brow_lift=2),
    near_arm=Arm(182, 192, wrist=-24),
    far_arm=Arm(4, -10, wrist=24),
    near_leg=Leg(86, 100, ankle=25),
    far_leg=Leg(64, 116, ankle=50),
    hips=(0, -5),
)
GASP = Cycle(
    (_AFLOAT, _BREATHING_IN, _LUNGS_FULL, _BREATHING_OUT), frame_count=8, tie_sway=30, hair_sway=16
)

_CALLING = Face(Eyes.STARING, Mouth.YELLING, effort=1, gaze=(4, -2), brow_lift=6, glasses_tilt=-6)
_WAVING_LEFT = replace(
    _AFLOAT,
    lean=-5,
    head_tilt=-14,
    face=_CALLING,
    near_arm=Arm(196, 200, wrist=-20, spread=30),
    far_arm=Arm(-34, -78, wrist=-16, spread=30),
    near_leg=Leg(116, 150),
    far_leg=Leg(30, 96, ankle=15),
    hair=(-100, -125, -150),
    hips=(2, -7),
)
_SWINGING_RIGHT = replace(
    _WAVING_LEFT,
    lean=2,
    head_tilt=-6,
    face=replace(_CALLING, effort=0.3, gaze=(0, 0), brow_lift=3, glasses_tilt=0),
    near_arm=Arm(208, 226, wrist=-32, spread=30),
    far_arm=Arm(-16, -56, wrist=-30, spread=30),
    near_leg=Leg(80, 150),
    far_leg=Leg(68, 88, ankle=25),
    hips=(0, -1),
)
_WAVING_RIGHT = replace(
    _WAVING_LEFT,
    lean=9,
    head_tilt=6,
    face=replace(_CALLING, eyes=Eyes.SCREWED_SHUT, glasses_tilt=5),
    near_arm=Arm(214, 262, wrist=14, spread=30),
    far_arm=Arm(-10, -18, wrist=20, spread=30),
    near_leg=Leg(52, 96, ankle=15),
    far_leg=Leg(104, 146),
    hair=(-80, -75, -65),
    hips=(-2, -8),
)
_SWINGING_LEFT = replace(
    _SWINGING_RIGHT,
    near_arm=Arm(198, 236, wrist=30, spread=30),
    far_arm=Arm(-28, -44, wrist=32, spread=30),
    near_leg=Leg(92, 100, ankle=25),
    far_leg=Leg(56, 140),
)
FLAIL = Cycle(
    (_WAVING_LEFT, _SWINGING_RIGHT, _WAVING_RIGHT, _SWINGING_LEFT),
    frame_count=8,
    tie_sway=48,
    hair_sway=30,
)

_OVERJOYED = Face(Eyes.BLISSFUL, Mouth.GRINNING, effort=1, brow_lift=5)
_WINDING_UP = replace(
    _AFLOAT,
    lean=4,
    head_tilt=4,
    face=replace(_OVERJOYED, eyes=Eyes.OPEN, effort=0.5, gaze=(1, 0), brow_lift=2),
    near_arm=Arm(166, 248, grip=Grip.FIST),
    far_arm=Arm(18, -64, grip=Grip.FIST),
    near_leg=Leg(70, 146),
    far_leg=Leg(36, 126),
    hips=(0, -1),
)
_PUNCHING = replace(
    _WINDING_UP,
    lean=0,
    head_tilt=-8,
    face=_OVERJOYED,
    near_arm=Arm(214, 238, grip=Grip.FIST),
    far_arm=Arm(-36, -58, grip=Grip.FIST),
    near_leg=Leg(98, 100, ankle=60),
    far_leg=Leg(80, 86, ankle=60),
    hair=(-135, -175, -200),
    hips=(0, -15),
)
_TRIUMPHANT = replace(
    _PUNCHING,
    lean=-2,
    head_tilt=-12,
    near_arm=Arm(210, 244, wrist=10, grip=Grip.FIST),
    far_arm=Arm(-34, -66, wrist=-10, grip=Grip.FIST),
    near_leg=Leg(110, 122),
    far_leg=Leg(62, 92),
    hair=(-95, -105, -115),
    hips=(0, -17),
)
_BOBBING_DOWN = replace(
    blend((_TRIUMPHANT, _WINDING_UP), (0.55, 0.45)), hair=(-85, -85, -90), hips=(0, -7)
)
CHEER = Cycle(
    (_WINDING_UP, _PUNCHING, _TRIUMPHANT, _BOBBING_DOWN), frame_count=8, tie_sway=36, hair_sway=16
)
