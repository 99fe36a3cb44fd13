"""Outlines that recur on heads and medallions, resized as paths so that ink keeps its width."""

import math
from collections.abc import Sequence
from itertools import pairwise

from assets.bakery.curves import Corner, Point, open_path, pair, polygon, smooth


def resized(points: Sequence[Point], at: Point, size: float | Point) -> list[Point]:
    across, down = size if isinstance(size, tuple) else (size, size)
    moved = [(at[0] + x * across, at[1] + y * down) for x, y in points]
    return [
        Corner(*new) if isinstance(old, Corner) else new
        for old, new in zip(points, moved, strict=True)
    ]


def flame(foot: Point, width: float, height: float, lean: float = 0, lick: float = 0) -> str:
    """`lean` sways its tip and `lick` lifts its side tongue, each from -1 to 1."""
    tongues = [
        Corner(0.08 + lean * 0.2, -1),
        (0.24 + lean * 0.04, -0.68),
        (0.5, -0.3),
        (0.32, -0.05),
        (0, 0),
        (-0.34, -0.06),
        (-0.5, -0.32),
        Corner(-0.38 + lean * 0.06, -0.66 - lick * 0.08),
        Corner(-0.2, -0.52),
        (-0.15 - lean * 0.03, -0.76),
    ]
    return smooth(resized(tongues, foot, (width, height)))


def bolt(centre: Point, radius: float) -> str:
    corners = [(0.36, -1), (-0.7, 0.2), (-0.1, 0.2), (-0.36, 1), (0.7, -0.24), (0.1, -0.24)]
    return polygon(resized(corners, centre, radius))


def drop(centre: Point, radius: float) -> str:
    rim = [Corner(0, -1), (0.7, 0.22), (0.48, 0.78), (0, 0.95), (-0.48, 0.78), (-0.7, 0.22)]
    return smooth(resized(rim, centre, radius))


def billow(centre: Point, radii: Point) -> str:
    dips = [(-0.68, 0.8), (-0.62, -0.2), (0.2, -0.52), (0.68, -0.1), (0.66, 0.8), (0, 0.8)]
    points = resized([*dips, dips[0]], centre, radii)
    data = "M" + pair(points[0])
    for start, end in pairwise(points):
        is_underside = start[1] == end[1]
        radius = math.dist(start, end) * (0.8 if is_underside else 0.52)
        data += f"A{pair((radius, radius * (1 if is_underside else 0.85)))} 0 0 1 {pair(end)}"
    return data + "Z"


def zigzag(start: Point, end: Point, swing: Point, bends: int) -> str:
    """Each bend lies `swing` to one side of the straight line, or to the other."""
    points = [
        (
            start[0] + (end[0] - start[0]) * (bend + 0.5) / bends + swing[0] * (-1) ** bend,
            start[1] + (end[1] - start[1]) * (bend + 0.5) / bends + swing[1] * (-1) ** bend,
        )
        for bend in range(bends)
    ]
    return open_path([start, *points, end])
