"""The key poses of the loops that he swims in."""

from dataclasses import replace

from assets.bakery.motion import blend
from assets.man_over_board.swimmer.motion import Cycle
from assets.man_over_board.swimmer.pose import Arm, Eyes, Face, Grip, Leg, Mouth, Pose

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
