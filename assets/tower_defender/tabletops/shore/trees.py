"""Pipe-cleaner palms and cocktail umbrellas, with pebbles and marram grass at their feet."""

import math

from assets.bakery.curves import pair, polygon, smooth, toward
from assets.bakery.recipes import Recipe
from assets.bakery.svg import circle, group, line, placed, shape
from assets.tower_defender.enamel import BRASS, Enamel
from assets.tower_defender.tabletops.craft import blob, in_every_size
from assets.tower_defender.tabletops.shore.decals import scallop
from assets.tower_defender.tabletops.shore.paints import (
    CORAL,
    DAMP,
    FROND,
    PEBBLE,
    SHELL,
)
from game.tower_defender.content import palette

SUNLIT_FROND = Enamel("#D3E882", "#6DBB58", "#2A7A50")
FRONDS = ((-58, 0.8), (24, 0.86), (-20, 1))
"""The turn and size of each, on one side of the crown."""
LEAF = "M0 0Q9-13 23 3L18 0.5 17.5 4 13.5 0 12 4 8.5 0 6.5 3.5Z"
PANELS = 6


def recipes() -> list[Recipe]:
    return in_every_size(
        {
            "palm": placed(_palm(FROND, 3), scale=1.16),
            "young-palm": _palm(SUNLIT_FROND, -5),
            "coral-parasol": placed(_parasol(CORAL, -12), scale=1.1),
            "lemon-parasol": placed(_parasol(BRASS, 10), scale=1.1),
            "pebbles": placed(_pebbles(), scale=1.15),
            "marram": placed(_marram(), scale=1.15),
        }
    )


def _palm(paint: Enamel, lean: float) -> str:
    crown = (lean, -35)
    trunk = f"M{-lean / 2} 0Q{-lean} -18 {pair(crown)}"
    leaf = (
        shape(LEAF, paint.base, stroke=palette.PINE, stroke_width=1.1)
        + shape("M1-1Q9-11.5 21 1 10-6 1-1Z", paint.lit)
        + line("M1-0.5Q10-5.5 20 1", paint.shaded, 0.7)
    )
    fronds = (
        placed(placed(leaf, turn=turn, scale=size), scale=(side, 1))
        for turn, size in FRONDS
        for side in (1, -1)
    )
    nuts = (circle(at, 2.7, palette.WOOD, stroke=palette.WALNUT) for at in ((-2.4, 2), (2.4, 2.6)))
    return (
        line(trunk, palette.WALNUT, 6.4)
        + line(trunk, palette.TAN, 4.4)
        + line(trunk, palette.WOOD, 5, stroke_dasharray="1.3 2.4", stroke_linecap="butt")
        + placed(*fronds, *nuts, at=crown)
    )


def _parasol(paint: Enamel, lean: float) -> str:
    peak = (0, -43)
    turns = (math.pi * step / PANELS for step in range(PANELS + 1))
    rim = [(-19 * math.cos(turn), -30 + 7 * math.sin(turn)) for turn in turns]
    colours = (paint.base, palette.CREAM, paint.base, palette.CREAM, paint.shaded, palette.SAND)
    panels = (
        shape(polygon([peak, *rim[panel : panel + 2]]), colour)
        for panel, colour in enumerate(colours)
    )
    return placed(
        line("M0 0V-46", palette.WALNUT, 3.2),
        line("M0 0V-46", palette.CREAM, 1.6),
        shape(polygon([peak, *rim]), DAMP, stroke=DAMP, stroke_width=2),
        *panels,
        line("M-8-36.5Q0-31 8-36.5", palette.WHITE, 0.9, opacity=0.8),
        turn=lean,
    )


def _pebbles() -> str:
    def pebble(x: float, y: float, radius: float, seed: int) -> str:
        def stone(shrink: float, colour: str, outline: str = "none") -> str:
            centre = (x - shrink * radius * 0.5, y - shrink * radius * 0.6)
            radii = (radius * (1 - shrink), radius * (1 - shrink) * 0.72)
            return shape(smooth(blob(centre, radii, 6, 0.12, seed)), colour, stroke=outline)

        return (
            stone(0, PEBBLE.shaded, palette.NIGHT)
            + stone(0.2, PEBBLE.base)
            + stone(0.6, PEBBLE.lit)
        )

    return pebble(-2, -9, 11, 1) + pebble(8, -3, 6.5, 2) + pebble(-8, -2, 5, 3)


def _marram() -> str:
    def blades(angles: range, length: float, colour: str) -> str:
        tips = ((angle, toward((0, -2), angle, length)) for angle in angles)
        outlines = (
            f"M{x / 4 - 2:.1f} 0Q{pair((x * 0.3 - 1, y * 0.8))} {pair((x, y))}"
            f"Q{pair((x * 0.4 + 2, y * 0.6))} {x / 4 + 2:.1f} 0Z"
            for _, (x, y) in tips
        )
        return group(*(shape(blade, colour) for blade in outlines), stroke=palette.PINE)

    tuft = blades(range(-140, -30, 25), 19, FROND.base) + blades(
        range(-128, -40, 26), 14, FROND.lit
    )
    return group(tuft, stroke_width=0.7) + placed(scallop(SHELL), at=(8, -2), turn=25, scale=0.5)
