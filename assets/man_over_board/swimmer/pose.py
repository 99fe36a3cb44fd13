"""Everything that can move on the swimmer.

Lengths are rig units. Angles are degrees clockwise from the right *on screen*, not from the parent
bone, so that changing his lean does not swing every limb. They are not wrapped: blending from 170
to 190 passes through 180, and blending from 170 to -170 goes the long way round.
"""

from dataclasses import dataclass
from enum import Enum, auto

from assets.bakery.curves import Point, toward


class Eyes(Enum):
    """What shows behind the glasses."""

    OPEN = auto()
    STARING = auto()
    BLISSFUL = auto()
    SCREWED_SHUT = auto()
    CROSSED_OUT = auto()


class Mouth(Enum):
    """The first two hold a breath, and so come with puffed cheeks."""

    SEALED = auto()
    WOBBLING = auto()
    GULPING = auto()
    YELLING = auto()
    GRINNING = auto()
    LOLLING = auto()


class Grip(Enum):
    """What a hand does. One that clutches is a fist at the collar, in front of the body."""

    OPEN = auto()
    FIST = auto()
    CLUTCHING = auto()


@dataclass(frozen=True)
class Face:
    """An expression."""

    eyes: Eyes
    mouth: Mouth
    effort: float = 0.5
    """From 0 to 1: how far the cheeks bulge, or the mouth opens."""
    gaze: Point = (0, 0)
    brow_lift: float = 0
    glasses_tilt: float = 0
    strain: float = 0
    """From 0 to 1: how near a held breath is to bursting."""

    @property
    def holds_breath(self) -> bool:
        return self.mouth in (Mouth.SEALED, Mouth.WOBBLING)


@dataclass(frozen=True)
class Arm:
    """The wrist bends from the forearm's line; `spread` is the angle between two fingers."""

    upper: float
    fore: float
    wrist: float = 0
    spread: float = 20
    grip: Grip = Grip.OPEN


@dataclass(frozen=True)
class Leg:
    """An `ankle` of 0 is a flat foot, and more points the toes."""

    thigh: float
    shin: float
    ankle: float = 40


@dataclass(frozen=True)
class Pose:
    """One frame. He faces right, so the near limbs are on the left of the picture."""

    lean: float
    head_tilt: float
    face: Face
    near_arm: Arm
    far_arm: Arm
    near_leg: Leg
    far_leg: Leg
    tie: tuple[float, ...]
    """The angle of each link, from the knot to the tip."""
    hair: tuple[float, ...]
    """The angle of each link of a lock, from the root, before the head is tilted."""
    hips: Point = (0, 0)

    def on_torso(self, point: Point) -> Point:
        """Where leaning carries a point of the upright torso."""
        return toward(toward((0, 0), self.lean, point[0]), self.lean + 90, point[1])
