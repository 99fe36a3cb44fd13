"""Boxes, and the things that have them. y grows downward."""

from dataclasses import dataclass
from math import sqrt
from typing import NamedTuple

from game.small_wiener.content.frame_data import Reach


class Box(NamedTuple):
    """In room pixels."""

    left: float
    top: float
    right: float
    bottom: float

    def overlaps(self, other: "Box") -> bool:
        across = self.left < other.right and other.left < self.right
        return across and self.top < other.bottom and other.top < self.bottom

    @classmethod
    def around(cls, point: tuple[float, float], radius: float) -> "Box":
        x, y = point
        return cls(x - radius, y - radius, x + radius, y + radius)

    def meeting_point(self, other: "Box") -> tuple[float, float]:
        """The middle of what the two share."""
        x = (max(self.left, other.left) + min(self.right, other.right)) / 2
        return x, (max(self.top, other.top) + min(self.bottom, other.bottom)) / 2


@dataclass(slots=True)
class Body:
    """It stands on (x, y), and its speeds are in pixels a tick."""

    x: float
    y: float
    width: int
    height: int
    facing: int = 1
    vx: float = 0
    vy: float = 0
    is_grounded: bool = True

    @property
    def box(self) -> Box:
        return self.box_at(self.x, self.y)

    @property
    def middle(self) -> tuple[float, float]:
        return self.x, self.middle_y

    @property
    def middle_y(self) -> float:
        return self.y - self.height / 2

    def box_at(self, x: float, y: float) -> Box:
        return Box(x - self.width / 2, y - self.height, x + self.width / 2, y)

    def reaching(self, reach: Reach, further: float = 0) -> Box:
        near, far = self.x + self.facing * reach.near, self.x + self.facing * (reach.far + further)
        return Box(min(near, far), self.y - reach.high, max(near, far), self.y - reach.low)

    def distance_to(self, other: "Body") -> float:
        """Across or down, whichever is more: ranges are square, as the picture is."""
        return max(abs(other.x - self.x), abs(other.y - self.y))

    def way_to(self, x: float) -> int:
        return sign(x - self.x) or self.facing


def sign(value: float) -> int:
    return (value > 0) - (value < 0)


def toward(
    start: tuple[float, float], goal: tuple[float, float], speed: float
) -> tuple[float, float]:
    """The two speeds of a straight flight."""
    across, down = goal[0] - start[0], goal[1] - start[1]
    distance = sqrt(across * across + down * down) or 1
    return across / distance * speed, down / distance * speed


def approach(value: float, goal: float, step: float) -> float:
    return min(goal, value + step) if value < goal else max(goal, value - step)
