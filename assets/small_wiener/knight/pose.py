"""One moment of a knight that faces right. Points are in pixels from between its feet."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple


class Body(NamedTuple):
    """Where the hips are, and how the rest is stacked on them. Angles are from upright."""

    x: float
    y: float
    lean: float = 0
    nod: float = 0
    twist: float = 0
    """At 1 the weapon's shoulder leads, and at 0 the other."""
    stretch: float = 1


class Foot(NamedTuple):
    """The sole, under the ankle. A positive tilt points the toe down."""

    x: float
    y: float = 0
    tilt: float = 0


class Grip(NamedTuple):
    """The weapon's paw, and where the weapon points."""

    x: float
    y: float
    aim: float
    slide: float = 0
    """How far the haft has been let out through the paw."""


class Paw(NamedTuple):
    """The other paw, and the tilt of any shield in it."""

    x: float
    y: float
    tilt: float = 0


class Trail(NamedTuple):
    """What follows the body late. Positive angles lift."""

    tail: float = 0
    curl: float = 1
    plume: float = 0


class Face(Enum):
    """`FIERCE` also lights the weapon, and is worn only while an attack is coming."""

    BLANK = auto()
    BRACED = auto()
    FIERCE = auto()
    STRUCK = auto()
    DAZED = auto()


class Hold(Enum):
    """What the other paw has."""

    NOTHING = auto()
    HAFT = auto()
    """It goes to the weapon, wherever the pose puts it."""
    BUCKLER = auto()
    TOWER_SHIELD = auto()
    RAM = auto()
    """Its shield, to strike with."""


@dataclass(frozen=True)
class Pose:
    """The near arm and leg are the weapon's side, and the far foot leads."""

    body: Body
    near_foot: Foot
    far_foot: Foot
    grip: Grip
    paw: Paw
    trail: Trail
    face: Face = Face.BLANK
    hold: Hold = Hold.NOTHING
    spin: float = 0
    """Turns all of the above about the middle of the body."""
    barrel: float = 0
    """How far a gun is run out. At 1 it reaches the muzzle."""
    burst: float = 0
    """How far whatever a blow knocked loose has flown, from 0 to 1."""
    glints: bool = False
    sees_stars: bool = False

    @property
    def is_airborne(self) -> bool:
        return self.spin != 0
