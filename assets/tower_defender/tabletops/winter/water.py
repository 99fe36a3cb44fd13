"""A frozen river of kitchen foil, its bridges of chocolate and candy cane, and a skater."""

import math

from assets.bakery.recipes import Recipe
from assets.bakery.shapes import star
from assets.bakery.svg import circle, ellipse, line, placed, shape
from assets.tower_defender.tabletops import river
from assets.tower_defender.tabletops.winter.paints import COTTON, ICING, MINT, QUILT
from assets.tower_defender.tabletops.winter.toys import penguin
from game.tower_defender.content import palette

FOIL = river.Water(QUILT.shaded, COTTON.base, "#2F5C9A", "#58A6D2", "#7FC6E2", "#9AD8EC")
BRIDGE = river.Bridge(("#C08850", "#A9693F"), ICING, ICING, MINT, stripe=palette.CHERRY)


def recipes() -> list[Recipe]:
    creases = [
        shape("M-9 3-2-7 8-4Z", palette.WHITE, opacity=0.4)
        + shape("M-9 3 8-4 3 7Z", FOIL.deep, opacity=0.55)
        + line("M-9 3 8-4", palette.WHITE, 0.8),
        line("M-7 5 2-6M-1 6 5-1", palette.WHITE, 1.5, opacity=0.8),
        shape("M-8-5 2-1-3 8Z", FOIL.deep, opacity=0.5)
        + line("M-8-5 2-1 9-6M2-1-3 8", palette.WHITE, 0.8),
        shape(star((0, 0), 6, 1.2, 4), palette.WHITE),
    ]
    snow = [
        circle((0.4, 1.4), radius, COTTON.shaded)
        + circle((0, 0), radius, COTTON.base)
        + circle((-0.8, -1), radius * 0.6, COTTON.lit)
        for radius in (4, 4.8, 5.8)
    ]
    return [*river.water(FOIL, creases, snow), *river.bridges(BRIDGE), river.floater(_skater)]


def _skater(phase: float) -> str:
    swing = math.sin(math.tau * phase)
    blades = line("M-6 1.6h5M1 1.6h5", palette.SLATE, 1.2)
    return (
        ellipse((0, 3), (14, 4.5), "none", stroke=palette.WHITE, stroke_width=0.8, opacity=0.8)
        + ellipse((4 * swing + 1, 2.5), (8, 2.6), FOIL.brink, opacity=0.45)
        + placed(penguin(palette.BRASS, 55), blades, at=(4 * swing, 0), turn=-9 * swing)
    )
