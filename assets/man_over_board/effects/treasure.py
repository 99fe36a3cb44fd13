"""The clam, its pearl, and the arrow that points the way down to them."""

import math

from assets.bakery.curves import Point, between, number, pair, toward
from assets.bakery.shapes import disc, star
from assets.bakery.svg import circle, clipped, ellipse, glow, group, line, placed, shape
from assets.man_over_board.paper import DETAIL, PROP
from game.man_over_board.content.palette import (
    APRICOT,
    CORAL,
    CREAM,
    CREASE,
    GOLD,
    INK,
    MULBERRY,
    MUSTARD,
    PLUM,
    SHIRT,
)

GAPES = (0, 0.06, 0.22, 0.52, 0.86, 1.1, 1)
"""The lid is slow to give, then swings too far."""

HINGE = (0, -14)
SHELL_HALF_WIDTH = 36
LOBE_COUNT = 9
SHELL_RIB = "#C9709A"
BOWL = "M-37-15Q0-7 37-15C35-4 20 0 0 0C-20 0-35-4-37-15Z"
BOWL_RIBS = "M-27-11L-19-3M-14-9L-10-2M0-9V-2M14-9L10-2M27-11L19-3"
LIP = "M-36-15Q-31-10-24-13Q-18-8-12-12Q-6-7 0-11Q6-7 12-12Q18-8 24-13Q31-10 36-15"
PEARL_RADIUS = 10
SPARK_COUNT = 10
CHEVRON = "M-12-9L0 0L12-9V0L0 9L-12 0Z"


def clam(gape: float) -> str:
    lid = PROP(_fan((SHELL_HALF_WIDTH, 19 + 26 * gape), MULBERRY, SHELL_RIB))
    bowl = PROP(shape(BOWL, MULBERRY), line(BOWL_RIBS, PLUM, 1.3, opacity=0.6))
    shadow = ellipse((-3, 0), (37, 3.5), INK, opacity=0.3)
    return shadow + lid + _lining(gape) + bowl + DETAIL(line(LIP, CORAL, 3))


def pearl(phase: float) -> str:
    halo = 22 + 2 * math.sin(math.tau * phase)
    sheen = placed(line("M0-14V14", GOLD, 4, opacity=0.55), at=(44 * phase - 18, 0), turn=30)
    ball = clipped(
        disc((0, 0), PEARL_RADIUS),
        circle((0, 0), PEARL_RADIUS, CREASE),
        circle((1.6, -1.8), PEARL_RADIUS - 0.8, SHIRT),
        sheen,
    )
    twinkle = _sparkle(
        toward((0, 0), -160 + 170 * phase, 9), 2 + 8 * math.sin(math.pi * phase) ** 2, SHIRT
    )
    return glow((0, 0), (halo, halo), CREAM, 0.9) + DETAIL(ball) + twinkle


def pearl_burst(progress: float) -> str:
    left = 1 - progress
    spread = 1 - left**2.5
    ring = circle(
        (0, 0), 10 + 38 * spread, "none", stroke=CREAM, stroke_width=7 * left**2, opacity=left
    )
    sparks = []
    for spark in range(SPARK_COUNT):
        reach, size, colour = (40, 8, SHIRT) if spark % 2 else (56, 13, GOLD)
        angle = 360 * spark / SPARK_COUNT - 90
        sparks.append(_sparkle(toward((0, 0), angle, reach * spread), size * left**0.5, colour))
        sparks.append(circle(toward((0, 0), angle + 18, 58 * spread**2), 2.4 * left, CREAM))
    return ring + group(*sparks) + _sparkle((0, 0), 38 * left**3, SHIRT)


def dive_arrow() -> str:
    face = shape(CHEVRON, CREAM, stroke=CREAM, stroke_width=4)
    return PROP(placed(shape(CHEVRON, MUSTARD, stroke=MUSTARD, stroke_width=4), at=(0, 3)), face)


def _lining(gape: float) -> str:
    if not gape:
        return ""
    height = 3 + 36 * gape
    return (
        _fan((SHELL_HALF_WIDTH - 5, height), CORAL, APRICOT)
        + ellipse(HINGE, (30, 2 + 5 * gape), PLUM)
        + ellipse(HINGE, (21, 1 + 4 * gape), APRICOT)
    )


def _fan(radii: Point, colour: str, ribs: str) -> str:
    """Half of a scalloped oval, standing on the hinge."""
    angles = (math.pi * lobe / LOBE_COUNT for lobe in range(LOBE_COUNT + 1))
    rim = [(-radii[0] * math.cos(angle), HINGE[1] - radii[1] * math.sin(angle)) for angle in angles]
    lobe = number(0.13 * (radii[0] + max(radii)))
    scallops = "".join(f"A{lobe} {lobe} 0 0 1 {pair(point)}" for point in rim[1:])
    rays = "".join(
        f"M{pair(between(HINGE, tip, 0.2))}L{pair(between(HINGE, tip, 0.95))}" for tip in rim
    )
    return shape(f"M{pair(rim[0])}{scallops}Q0-4 {pair(rim[0])}Z", colour) + line(rays, ribs, 1.3)


def _sparkle(centre: Point, radius: float, colour: str) -> str:
    return shape(star(centre, radius, radius * 0.26, points=4), colour)
