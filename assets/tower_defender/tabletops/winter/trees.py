"""Bottle-brush firs, some with fairy lights; holly; and snowballs of cotton wool."""

import math

from assets.bakery.curves import Point, polygon
from assets.bakery.recipes import Recipe
from assets.bakery.shapes import star
from assets.bakery.svg import box, circle, glow, line, placed, shape
from assets.tower_defender.enamel import CHERRY, Enamel, ball
from assets.tower_defender.tabletops.craft import in_every_size, scalloped
from assets.tower_defender.tabletops.winter.paints import COTTON, MIDNIGHT, MINT, QUILT, SPRUCE
from game.tower_defender.content import palette

BLUE_SPRUCE = Enamel("#6FB4C8", "#35739A", "#213F70")
ROSE = Enamel("#F7B9C8", "#D2739E", "#83407A")
SETTLED_SNOW = "#E4E5FB"
TIERS = ((18, -7, 25), (14, -19, 22), (9.5, -31, 19))
"""Half the width, the foot and the height of each."""
LIGHTS = ((-12, -10), (-4, -7), (5, -9), (12, -14), (-8, -22), (0, -20), (8, -25), (-2, -33))
BULBS = (palette.LEMON, palette.BLUSH, palette.LEMON, palette.ORANGE)
HOLLY_LEAF = "M0 0Q3-1 3-5 6-3 9-6 10-2 16 0 10 2 9 6 6 3 3 5 3 1 0 0Z"


def recipes() -> list[Recipe]:
    return in_every_size(
        {
            "fir": _fir(SPRUCE),
            "blue-fir": _fir(BLUE_SPRUCE),
            "rose-fir": placed(_fir(ROSE), scale=0.9),
            "lit-fir": placed(_fir(SPRUCE, snow=0.25), _lights(), scale=0.96),
            "holly": _holly(),
            "snowballs": _snowballs(),
        }
    )


def _fir(paint: Enamel, snow: float = 0.47) -> str:
    """`snow` is how far down each tier it lies."""
    drawing = box((-4, -6), (8, 7), palette.TAN, 2, stroke=palette.WALNUT)
    for half, foot, height in TIERS:
        tip = (0.0, foot - height)
        bristles = [
            (half * (step / 7 - 1), foot + 3.5 * math.sin(step * math.pi / 14) - 3.2 * (step % 2))
            for step in range(15)
        ]
        drawing += (
            shape(polygon([tip, *bristles]), paint.shaded, stroke=MIDNIGHT, stroke_width=1.2)
            + shape(polygon([tip, *bristles[:11]]), paint.base)
            + shape(polygon([tip, *bristles[:5]]), paint.lit)
            + _snow_on(tip, half, height, snow + (0.2 if half > TIERS[-1][0] else 0))
        )
    return drawing


def _snow_on(tip: Point, half: float, height: float, share: float) -> str:
    wide, deep = half * share + 0.6, height * share
    lobe = wide / 2
    cap = f"M0-1L{-wide:.1f} {deep:.1f}" + f"q{lobe / 2:.2f} 4.5 {lobe:.2f} 0" * 4 + "Z"
    lee = f"M0-1L{lobe:.1f} {deep:.1f}q{lobe / 2:.2f} 4.5 {lobe:.2f} 0Z"
    return placed(shape(cap, SETTLED_SNOW), shape(lee, COTTON.shaded), at=tip)


def _lights() -> str:
    bulbs = (
        glow(at, (5.5, 5.5), palette.BRASS, 0.75) + circle(at, 1.7, BULBS[index % len(BULBS)])
        for index, at in enumerate(LIGHTS)
    )
    topper = shape(star((0, -50), 5, 2.3), palette.LEMON, stroke=palette.OCHRE, stroke_width=0.7)
    return "".join(bulbs) + glow((0, -49), (8, 7), palette.BRASS, 0.7) + topper


def _holly() -> str:
    def leaf(turn: float, colour: str) -> str:
        blade = shape(HOLLY_LEAF, colour, stroke=SPRUCE.shaded, stroke_width=0.9)
        return placed(blade, line("M1 0H13", MINT.lit, 0.7, opacity=0.7), turn=turn, scale=0.95)

    leaves = (
        *(leaf(turn, SPRUCE.base) for turn in (-125, -55)),
        *(leaf(turn, SPRUCE.lit) for turn in (-185, 5)),
    )
    berries = (ball(at, 2.6, CHERRY) for at in ((0, -3), (-2.6, 1), (2.6, 1)))
    return placed(*leaves, *berries, at=(0, -5))


def _snowballs() -> str:
    def wad(x: float, y: float, radius: float) -> str:
        def layer(shrink: float) -> str:
            centre = (x - shrink * radius * 0.5, y - shrink * radius * 0.7)
            return scalloped(centre, (radius * (1 - shrink), radius * (1 - shrink) * 0.85), 9)

        return (
            shape(layer(0), COTTON.shaded, stroke=QUILT.shaded, stroke_width=0.9)
            + shape(layer(0.18), COTTON.base)
            + shape(layer(0.45), COTTON.lit)
        )

    return wad(0, -11, 8.5) + wad(-7, -4, 6.5) + wad(7, -4, 6)
