"""The swimmer keels over backwards on the sand, bounces once and lies still."""

from dataclasses import replace

from assets.bakery.motion import blend
from assets.man_over_board.swimmer.figure import SCALE
from assets.man_over_board.swimmer.pose import Arm, Eyes, Face, Leg, Mouth, Pose
from game.man_over_board.content.layout import FEET_BELOW_HIPS

SAND = FEET_BELOW_HIPS / SCALE

OUT_COLD = Face(Eyes.CROSSED_OUT, Mouth.LOLLING, brow_lift=-1, glasses_tilt=10)
_TOUCHDOWN = Pose(
    lean=4,
    head_tilt=4,
    face=Face(Eyes.STARING, Mouth.WOBBLING, effort=1, gaze=(0, 4), brow_lift=4),
    near_arm=Arm(186, 226, spread=30),
    far_arm=Arm(8, -40, spread=30),
    near_leg=Leg(84, 112, ankle=-22),
    far_leg=Leg(54, 98, ankle=-8),
    tie=(95, 125, 160, 185, 200, 215),
    hair=(-92, -104, -120),
    hips=(0, SAND - 93),
)
_LAST_GASP = replace(
    _TOUCHDOWN,
    lean=-5,
    head_tilt=-12,
    face=Face(Eyes.STARING, Mouth.YELLING, effort=1, gaze=(1, -4), brow_lift=6, glasses_tilt=-6),
    near_arm=Arm(178, 200, spread=30),
    far_arm=Arm(-4, -46, spread=30),
    near_leg=Leg(92, 98, ankle=-8),
    far_leg=Leg(68, 84, ankle=6),
    tie=(90, 100, 120, 150, 180, 200),
    hips=(0, SAND - 99),
)
_TOPPLING = Pose(
    lean=-48,
    head_tilt=-34,
    face=replace(OUT_COLD, glasses_tilt=-4),
    near_arm=Arm(96, 44, wrist=-20),
    far_arm=Arm(-20, -34, wrist=10),
    near_leg=Leg(42, 62, ankle=10),
    far_leg=Leg(0, 36, ankle=25),
    tie=(30, 15, 0, -10, -10, 5),
    hair=(-70, -45, -25),
    hips=(-8, SAND - 80),
)
_IMPACT = Pose(
    lean=-88,
    head_tilt=-66,
    face=replace(OUT_COLD, glasses_tilt=14),
    near_arm=Arm(12, -6, wrist=-15),
    far_arm=Arm(-62, -66, wrist=10),
    near_leg=Leg(-26, -6, ankle=15),
    far_leg=Leg(-58, -30, ankle=25),
    tie=(-35, -55, -65, -62, -50, -35),
    hair=(-60, -30, -5),
    hips=(6, SAND - 26),
)
_BOUNCE = replace(
    _IMPACT,
    lean=-82,
    head_tilt=-54,
    face=replace(OUT_COLD, glasses_tilt=15),
    near_arm=Arm(26, -12),
    far_arm=Arm(-52, -62, wrist=30),
    near_leg=Leg(-26, 14, ankle=25),
    far_leg=Leg(-62, -6, ankle=35),
    tie=(-35, -65, -88, -96, -85, -62),
    hair=(-90, -85, -60),
    hips=(9, SAND - 37),
)
AT_REST = replace(
    _IMPACT,
    lean=-86,
    head_tilt=-62,
    face=OUT_COLD,
    near_arm=Arm(18, 0, wrist=-4, spread=13),
    far_arm=Arm(-40, -44, wrist=50),
    near_leg=Leg(2, 10, ankle=12),
    far_leg=Leg(-46, 42, ankle=20),
    tie=(-35, -70, -100, -112, -98, -84),
    hair=(-70, -45, -25),
    hips=(10, SAND - 28),
)


def poses() -> list[Pose]:
    tipping = replace(blend((_LAST_GASP, _TOPPLING), (0.6, 0.4)), hips=(-3, SAND - 100))
    falling = blend((_TOPPLING, _IMPACT), (0.55, 0.45))
    return [_TOUCHDOWN, _LAST_GASP, tipping, _TOPPLING, falling, _IMPACT, _BOUNCE, AT_REST]
