"""A pose of Art, who faces right with (0, 0) between his feet. Angles are clockwise degrees."""

from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import Self

from assets.bakery.curves import Point
from assets.bakery.motion import blend

Foot = tuple[float, float, float]
"""The x and y of the heel's sole, and how far the toes point down."""


class Face(Enum):
    """None of them is a smile."""

    STERN = auto()
    GRIT = auto()
    SHUT = auto()
    SHOUT = auto()
    GAPE = auto()
    HURT = auto()


class Carry(Enum):
    """Where the sword is."""

    IN_FRONT = auto()
    BEHIND = auto()
    ON_BACK = auto()
    UNSEEN = auto()


@dataclass(frozen=True)
class Pose:
    """Each method gives a changed copy, so a pose is written as its differences from another."""

    hip: Point = (0, -11.5)
    neck: Point = (0, -55)
    arch: float = 17
    """How far the spine curls toward the belly. It stretches to join the hip to the neck."""
    head_tilt: float = 2
    head_way: float = 1
    """-1 looks over his shoulder, and values between foreshorten the snout."""
    face: Face = Face.STERN
    near_foot: Foot = (-7, 0, 0)
    far_foot: Foot = (5, 0, 0)
    near_paw: Point = (12, 12)
    """From the shoulder, as is `far_paw`."""
    far_paw: Point = (4, 12)
    is_two_pawed: bool = True
    sword_angle: float = 25
    sword_scale: Point = (1, 1)
    """Foreshortening, along the blade and across it."""
    carry: Carry = Carry.IN_FRONT
    wind: float = 125
    """Where the scarf and ears stream: 90 is down, 180 behind and 270 up."""
    flutter: float = 1
    """Less keeps the scarf and ears close to him, for tunnels."""
    ear_droop: float = 0
    scarf_curl: float = 0
    tail_angle: float = 195
    spin: float = 0
    pivot: Point = (0, -36)
    flourish: str = ""
    """A drawing that goes behind him."""
    is_cut_by_floor: bool = False

    def body(self, hip: Point, neck: Point, arch: float) -> Self:
        return replace(self, hip=hip, neck=neck, arch=arch)

    def head(self, tilt: float, face: Face = Face.STERN, way: float = 1) -> Self:
        return replace(self, head_tilt=tilt, face=face, head_way=way)

    def feet(self, near: Foot, far: Foot) -> Self:
        return replace(self, near_foot=near, far_foot=far)

    def sword(self, paw: Point, angle: float, carry: Carry = Carry.IN_FRONT) -> Self:
        return replace(self, near_paw=paw, sword_angle=angle, carry=carry, sword_scale=(1, 1))

    def foreshortened(self, along: float, across: float = 1) -> Self:
        return replace(self, sword_scale=(along, across))

    def free_paw(self, paw: Point) -> Self:
        return replace(self, far_paw=paw, is_two_pawed=False)

    def two_pawed(self) -> Self:
        return replace(self, is_two_pawed=True)

    def paws(self, near: Point, far: Point) -> Self:
        return replace(self.free_paw(far), near_paw=near)

    def blown(self, wind: float) -> Self:
        return replace(self, wind=wind)

    def sleeked(self, flutter: float, ear_droop: float, scarf_curl: float = 0) -> Self:
        return replace(self, flutter=flutter, ear_droop=ear_droop, scarf_curl=scarf_curl)

    def tail(self, angle: float) -> Self:
        return replace(self, tail_angle=angle)

    def spun(self, spin: float, pivot: Point = (0, -36)) -> Self:
        return replace(self, spin=spin, pivot=pivot)

    def before(self, flourish: str) -> Self:
        return replace(self, flourish=flourish)

    def cut_by_floor(self) -> Self:
        return replace(self, is_cut_by_floor=True)

    def toward(self, other: "Pose", share: float) -> "Pose":
        """An in-between. A share below 0 anticipates, and one above 1 overshoots."""
        return blend((self, other), (1 - share, share))
