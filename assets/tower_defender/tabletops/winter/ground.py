"""A lilac quilt with drifts of cotton wool, and a road of iced gingerbread."""

import math

from assets.bakery.curves import Point, smooth
from assets.bakery.recipes import Recipe
from assets.bakery.svg import glow, group, line, placed, shape
from assets.tower_defender.enamel import Enamel
from assets.tower_defender.tabletops import cloth, road
from assets.tower_defender.tabletops.craft import scalloped, stitches
from assets.tower_defender.tabletops.road import Course, Strip
from assets.tower_defender.tabletops.winter.paints import COTTON, GINGER, ICING, MIDNIGHT, QUILT
from game.engine.dice import Dice
from game.tower_defender.content import palette
from game.tower_defender.content.tabletops import SCENERY, Tabletop

PATCH = Enamel(COTTON.lit, "#8478BE", QUILT.shaded)
PATCHES = (
    ((250, 130), (130, 70)),
    ((520, 270), (140, 84)),
    ((130, 320), (104, 56)),
    ((680, 100), (100, 58)),
    ((860, 340), (110, 52)),
)
DOUGH = "#E5B97C"
CRUST = (
    Strip(MIDNIGHT, 50, (1, 3), 0.25),
    Strip(palette.WALNUT, 45, (0, 2)),
    Strip(GINGER.shaded, 45),
    Strip(GINGER.base, 42),
    Strip("#D9A462", 33),
)
MIDDLE = (Strip("#E0B072", 27), Strip(DOUGH, 22), Strip("#EAC288", 14))
PIPING_FROM_MIDDLE, PIPING_PITCH, PIPING_SWING = 17, 13.3, 1.7
PUFFS = 24


def recipes() -> list[Recipe]:
    patches = group(cloth.patches(PATCH, MIDNIGHT, PATCHES), opacity=0.34)
    floor = SCENERY[Tabletop.WINTER].floor
    puffs = [_puff(floor, seed) for seed in range(PUFFS)]
    return [
        *cloth.felt(QUILT.base, patches, [_site(0.28), _site(0.19)]),
        *cloth.hem(floor, COTTON.shaded, MIDNIGHT, puffs),
        cloth.lamp("#FFC48A", 0.13, MIDNIGHT, 0.5),
        *road.pieces((*CRUST, _piping, *MIDDLE), GINGER.shaded),
    ]


def _site(strength: float) -> str:
    """A quilted square."""
    seam = "M-15-15H15V15H-15Z"
    return cloth.site(QUILT.lit, strength) + stitches(seam, QUILT.lit, 0.9, 6, opacity=0.3)


def _puff(floor: str, seed: int) -> str:
    radius = Dice(seed).between(9.5, 13)
    outline = scalloped((0, 0), (radius, radius * 0.85), 8, seed)
    return (
        placed(shape(outline, COTTON.shaded), at=(0.6, 2.6))
        + shape(outline, floor)
        + glow((-1.5, -2), (radius, radius * 0.8), COTTON.lit, 0.75)
    )


def _piping(course: Course) -> str:
    def wave(aside: float) -> list[Point]:
        steps = 4 * round(course.length(aside) / PIPING_PITCH)
        return [
            course.at(step / steps, aside + PIPING_SWING * math.cos(step * math.pi / 2))
            for step in range(steps + 1)
        ]

    icing = "".join(smooth(wave(side * PIPING_FROM_MIDDLE), closed=False) for side in (-1, 1))
    return placed(line(icing, GINGER.shaded, 2.2), at=(0.4, 0.9)) + line(icing, ICING, 2.1)
