"""Trees and bushes, cut from layers of felt."""

import math

from assets.bakery.curves import polygon
from assets.bakery.recipes import Recipe
from assets.bakery.svg import box, circle, line, placed, shape
from assets.tower_defender.enamel import CHERRY, ball
from assets.tower_defender.tabletops.craft import in_every_size, scalloped, stitches
from game.tower_defender.content import palette

FIR_TIERS = ((18, -8, 24), (14.5, -20, 21), (10, -32, 19))
"""Half the width, the foot and the height of each."""
APPLES = ((-12, -27), (3, -38), (12, -28), (0, -22))


def recipes() -> list[Recipe]:
    kinds = {
        "fir": fir(),
        "oak": oak(),
        "apple": apple(),
        "maple": maple(),
        "bush": placed(bush(), scale=1.15),
    }
    return in_every_size(kinds)


def fir() -> str:
    drawing = box((-3, -8), (6, 9), palette.WOOD, 2, stroke=palette.WALNUT)
    for half, foot, height in FIR_TIERS:
        tip = (0, foot - height)
        pinked = [
            (half * (step / 4 - 1), foot + 3.5 * math.sin(step * math.pi / 8) - 2.6 * (step % 2))
            for step in range(9)
        ]
        drawing += (
            shape(polygon([tip, *pinked]), palette.PINE, stroke=palette.PINE, stroke_width=2.2)
            + shape(polygon([tip, *pinked[:7]]), palette.MOSS)
            + shape(polygon([tip, *pinked[:4]]), palette.FELT)
            + stitches(f"M{5 - half} {foot - 3}L-2 {tip[1] + 9}", palette.SPROUT, 0.9, 5.5)
        )
    return drawing


def oak() -> str:
    return _broadleaf(palette.MOSS, palette.FELT, palette.MEADOW, palette.SPROUT, seed=1)


def maple() -> str:
    return _broadleaf(palette.WOOD, palette.OCHRE, palette.BRASS, palette.CREAM, seed=2)


def apple() -> str:
    fruit = (
        circle((x + 0.6, y + 1), 2.8, palette.PINE, opacity=0.5) + ball((x, y), 2.6, CHERRY)
        for x, y in APPLES
    )
    crown = _broadleaf(palette.MOSS, palette.MEADOW, palette.SPROUT, palette.CREAM, seed=3)
    return crown + "".join(fruit)


def bush() -> str:
    return (
        shape(scalloped((0, -6), (12, 7), 8), palette.MOSS, stroke=palette.PINE)
        + shape(scalloped((-1, -8), (9, 5), 7), palette.FELT)
        + shape(scalloped((-3, -10), (5, 3), 5), palette.MEADOW)
    )


def _broadleaf(shaded: str, base: str, lit: str, thread: str, seed: int) -> str:
    outermost = scalloped((0, -29), (20, 17), 10, seed)
    return (
        shape("M-6 1Q-3-4-3-16H3Q3-4 6 1Q0 3-6 1Z", palette.WOOD, stroke=palette.WALNUT)
        + shape(outermost, shaded, stroke=palette.PINE, stroke_width=1.2)
        + shape(scalloped((-1.5, -32), (17, 14), 9, seed), base)
        + shape(scalloped((-4, -36), (11.5, 9), 7, seed), lit)
        + stitches("M-12-37q2-5 7-6", thread, 1.3, 6)
        + line("M4-25q3 2 6-1M-10-24q3 2 6 0M8-34q3 1 5-2", shaded, 1.2)
    )
