"""Out of air: his last breath bursts out, he drifts down like a leaf, and the sand catches him."""

from dataclasses import replace

from assets.bakery.motion import blend
from assets.man_over_board.swimmer.demise import AT_REST, OUT_COLD, SAND
from assets.man_over_board.swimmer.motion import Cycle
from assets.man_over_board.swimmer.pose import Arm, Eyes, Face, Grip, Leg, Mouth, Pose

_ALARMED = Pose(
    lean=2,
    head_tilt=0,
    face=Face(Eyes.STARING, Mouth.WOBBLING, effort=1, brow_lift=5),
    near_arm=Arm(182, 226, spread=30),
    far_arm=Arm(10, -36, spread=30),
    near_leg=Leg(100, 112),
    far_leg=Leg(56, 96),
    tie=(92, 108, 132, 158, 178, 195),
    hair=(-92, -104, -120),
    hips=(0, -4),
)
_CLUTCHING = replace(
    _ALARMED,
    lean=8,
    head_tilt=3,
    face=replace(_ALARMED.face, strain=0.25),
    near_arm=Arm(128, -14, wrist=-30, grip=Grip.CLUTCHING),
    far_arm=Arm(36, 180, wrist=30, grip=Grip.CLUTCHING),
    near_leg=Leg(64, 140),
    far_leg=Leg(74, 100),
    tie=(88, 92, 108, 134, 160, 180),
    hips=(0, 0),
)
_SWELLING = replace(
    _CLUTCHING,
    lean=3,
    head_tilt=-6,
    face=replace(_ALARMED.face, eyes=Eyes.SCREWED_SHUT, brow_lift=1, strain=0.55),
    near_leg=Leg(104, 150),
    far_leg=Leg(28, 116),
    hips=(-3, 1),
)
_CURLED_UP = replace(
    _SWELLING,
    lean=13,
    head_tilt=8,
    face=replace(_SWELLING.face, glasses_tilt=5, strain=0.8),
    near_leg=Leg(40, 140),
    far_leg=Leg(18, 116),
    hips=(1, 3),
)
_BURSTING = replace(
    _CURLED_UP,
    lean=6,
    head_tilt=-3,
    face=replace(_ALARMED.face, brow_lift=9, glasses_tilt=-7, strain=1),
    near_leg=Leg(96, 98, ankle=65),
    far_leg=Leg(80, 84, ankle=65),
    hair=(-90, -88, -86),
    hips=(0, -4),
)
_BLOWN_OPEN = Pose(
    lean=-20,
    head_tilt=-34,
    face=Face(Eyes.SCREWED_SHUT, Mouth.GULPING, effort=1.25, brow_lift=8, glasses_tilt=-12),
    near_arm=Arm(164, 176, wrist=20, spread=34),
    far_arm=Arm(-14, -26, wrist=-20, spread=34),
    near_leg=Leg(104, 116, ankle=60),
    far_leg=Leg(40, 48, ankle=60),
    tie=(70, 55, 40, 30, 25, 25),
    hair=(-70, -55, -40),
    hips=(-2, -8),
)
_EMPTIED = replace(
    _BLOWN_OPEN,
    lean=-25,
    head_tilt=-38,
    face=Face(Eyes.STARING, Mouth.GULPING, effort=0.8, gaze=(2, -8), brow_lift=5),
    near_arm=Arm(146, 160, wrist=30),
    far_arm=Arm(-8, -34, wrist=-10),
    near_leg=Leg(86, 110),
    far_leg=Leg(36, 62),
    tie=(55, 35, 15, 0, -5, 0),
    hair=(-105, -130, -150),
    hips=(-3, -9),
)

_ROCKED_BACK = Pose(
    lean=-70,
    head_tilt=-62,
    face=OUT_COLD,
    near_arm=Arm(62, 30, wrist=20, spread=13),
    far_arm=Arm(-48, -52, wrist=50),
    near_leg=Leg(4, 40),
    far_leg=Leg(-32, 22),
    tie=(-25, -55, -80, -90, -90, -85),
    hair=(-70, -45, -25),
    hips=(-2, 0),
)
_ROCKED_FORWARD = replace(
    _ROCKED_BACK,
    lean=-50,
    head_tilt=-46,
    near_arm=Arm(88, 70, wrist=-20, spread=13),
    far_arm=Arm(-24, -34, wrist=30),
    near_leg=Leg(30, 62),
    far_leg=Leg(-6, 48),
    tie=(-5, -35, -62, -78, -82, -80),
    hips=(12, 0),
)
_SWOOPING = replace(blend((_ROCKED_BACK, _ROCKED_FORWARD), (0.5, 0.5)), hips=(5, 5))
LIMP = Cycle(
    (_ROCKED_FORWARD, _SWOOPING, _ROCKED_BACK, _SWOOPING), frame_count=6, tie_sway=28, hair_sway=20
)


def drown() -> list[Pose]:
    """The breath escapes on the seventh of twelve frames."""
    adrift = LIMP.poses()[0]
    out_cold = replace(blend((_EMPTIED, adrift), (0.8, 0.2)), face=OUT_COLD)
    slumped = replace(_SWOOPING, head_tilt=-64, hips=(8, 3))
    return [
        _ALARMED,
        _CLUTCHING,
        _SWELLING,
        _CURLED_UP,
        replace(_SWELLING, face=replace(_SWELLING.face, strain=0.9)),
        _BURSTING,
        _BLOWN_OPEN,
        _EMPTIED,
        out_cold,
        blend((out_cold, slumped), (0.45, 0.55)),
        slumped,
        blend((slumped, adrift), (0.4, 0.6)),
    ]


def settle() -> list[Pose]:
    def landing(share: float, height: float) -> Pose:
        pose = blend((_SWOOPING, AT_REST), (1 - share, share))
        return replace(pose, hips=(pose.hips[0], SAND - height))

    touchdown = replace(
        landing(1.05, 25), near_leg=Leg(-18, -2, ankle=15), far_leg=Leg(-54, -10, ankle=25)
    )
    bounce = replace(
        landing(0.9, 38), head_tilt=-54, near_leg=Leg(-20, 16, ankle=25), far_leg=Leg(-58, 8)
    )
    return [landing(0.25, 84), landing(0.65, 55), touchdown, bounce, landing(0.95, 32), AT_REST]
