"""What the Duchess is made of, and how fur is outlined."""

import math
from collections.abc import Sequence

from assets.bakery.curves import Point, between, heading, pair, toward
from assets.small_wiener.ink import Tones
from game.small_wiener.content import palette

FUR = Tones(palette.MOON, "#B9BDE6")
SHADED_FUR = Tones("#CDD0EF", "#9598CC")
VELVET = Tones("#6C2478", "#43144F", "#9A5BB0")
SHADED_VELVET = Tones("#43144F", rim="#6C2478")
LACE = Tones("#E2D3B0", "#A8906C")
OLD_GOLD = Tones("#CF9A42", "#8A5628", palette.FLAME)
SATIN = Tones(palette.MOSS, palette.KELP, palette.PATINA)
FLESH = "#D9959B"


def tufted(points: Sequence[Point], depth: float) -> str:
    """A clockwise outline with a lock of fur between each two points, hanging down."""
    data = "M" + pair(points[0])
    for start, end in zip(points, [*points[1:], points[0]], strict=True):
        outward = heading(start, end) - 90
        is_falling = end[1] > start[1]
        tip = toward(between(start, end, 1 if is_falling else 0), outward, depth)
        swell = toward(between(start, end, 0.4 if is_falling else 0.6), outward, depth * 1.1)
        if is_falling:
            data += f"Q{pair(swell)} {pair(tip)}L{pair(end)}"
        else:
            data += f"L{pair(tip)}Q{pair(swell)} {pair(end)}"
    return data + "Z"


def around(centre: Point, radii: Point, count: int) -> list[Point]:
    """Clockwise round an oval, from its top."""
    angles = (math.tau * index / count for index in range(count))
    return [
        (centre[0] + radii[0] * math.sin(angle), centre[1] - radii[1] * math.cos(angle))
        for angle in angles
    ]
