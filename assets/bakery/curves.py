"""Points, and SVG path data through them. Angles are degrees, clockwise from the right."""

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

Point = tuple[float, float]

ORIGIN: Point = (0, 0)


class Corner(NamedTuple):
    """A point that `smooth` passes through sharply."""

    x: float
    y: float


def number(value: float) -> str:
    """Rounded, so that a drawing's text, and so its cache key, is the same on every machine."""
    return f"{round(value, 3) + 0.0:g}"


def pair(point: Point) -> str:
    return f"{number(point[0])} {number(point[1])}"


def toward(start: Point, degrees: float, distance: float) -> Point:
    angle = math.radians(degrees)
    return start[0] + math.cos(angle) * distance, start[1] + math.sin(angle) * distance


def between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def chain(start: Point, angles: Sequence[float], link_length: float) -> list[Point]:
    """The joints of equal links laid end to end, each at its own angle."""
    joints = [start]
    for angle in angles:
        joints.append(toward(joints[-1], angle, link_length))
    return joints


def open_path(points: Iterable[Point]) -> str:
    return "M" + " ".join(map(pair, points))


def polygon(points: Iterable[Point]) -> str:
    return open_path(points) + "Z"


def smooth(points: Sequence[Point], *, closed: bool = True) -> str:
    """A curve through every point, rounded except at a `Corner`."""
    count = len(points)

    def at(index: int) -> Point:
        return points[index % count if closed else max(0, min(count - 1, index))]

    def handle(index: int, reach: float) -> Point:
        if isinstance(at(index), Corner):
            return at(index)
        return toward(at(index), heading(at(index - 1), at(index + 1)), reach)

    data = "M" + pair(points[0])
    for index in range(count if closed else count - 1):
        reach = math.dist(at(index), at(index + 1)) / 3
        leaving, arriving = handle(index, reach), handle(index + 1, -reach)
        data += f"C{pair(leaving)} {pair(arriving)} {pair(at(index + 1))}"
    return data + ("Z" if closed else "")


def edges(spine: Sequence[Point], widths: Sequence[float]) -> tuple[list[Point], list[Point]]:
    """The two sides of a strip that follows `spine`."""
    one_side, other_side = [], []
    for index, (point, width) in enumerate(zip(spine, widths, strict=True)):
        angle = heading(spine[max(0, index - 1)], spine[min(len(spine) - 1, index + 1)])
        one_side.append(toward(point, angle + 90, width / 2))
        other_side.append(toward(point, angle - 90, width / 2))
    return one_side, other_side


def ribbon(spine: Sequence[Point], widths: Sequence[float], *, round_start: bool = False) -> str:
    """The outline of a strip of changing width: a limb, a blade of grass, a lock of hair."""
    out, back = edges(spine, widths)
    out[-1], back[-1] = Corner(*out[-1]), Corner(*back[-1])
    if widths[-1] == 0:
        back.pop()
    if round_start:
        cap = toward(spine[0], heading(spine[1], spine[0]), widths[0] / 2)
        return smooth([*out, *reversed(back), cap])
    out[0], back[0] = Corner(*out[0]), Corner(*back[0])
    return smooth([*out, *reversed(back)])


def heading(start: Point, end: Point) -> float:
    return math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))
