"""Rings of moonlight, stars, and the sweep of the lighthouse."""

import math
from random import Random

from assets.bakery.curves import Point, pair
from assets.bakery.recipes import Bounds, Sprite, within
from assets.bakery.shapes import star
from assets.bakery.svg import box, circle, glow, placed, shape
from assets.man_over_board.paper import Edge, Paper, Shadow
from assets.man_over_board.sea.palettes import NIGHT
from assets.man_over_board.sea.sky import LAMP_X, LAMP_Y, SUN_X, cloud, coast, ring
from assets.man_over_board.sea.stage import WIDTH, swing
from game.man_over_board.content.layout import WATERLINE_Y
from game.man_over_board.content.palette import CREAM

MOON = (SUN_X - 14, 50)
MOON_RADIUS = 31
MOONLIGHT = "#F4F3E2"
CRATER = "#D3D8E2"
CRATERS = (((-11, -9), 7), ((9, 11), 5.5), ((13, -12), 3.4), ((-9, 14), 3), ((20, 1), 2.2))
MIDNIGHT = "#12143A"
RINGS = (
    ((470, 200), "#1B2054"),
    ((290, 140), "#262F70"),
    ((150, 96), "#36468F"),
    ((62, 56), "#5468B2"),
)
BEAM = "#FFDE8C"
BEAM_REACH = 250
BEAM_SHEETS = ((1, 24, 0.1), (0.8, 19.5, 0.14), (0.6, 15, 0.2), (0.4, 10.5, 0.32), (0.2, 6, 0.6))
"""Sheets of tissue: the share of the reach that each covers, its half width, and its opacity."""

HALO = Paper(Shadow((0, 1.5), 2, MIDNIGHT, 0.5), lit=Edge((0, 1), MOONLIGHT, 0.2), margin_percent=5)
CUTOUT = Paper(HALO.shadow, Edge((0, 1), MOONLIGHT, 0.4))


def scenery() -> str:
    scissors = Random(5)
    return (
        box((0, 0), (WIDTH, WATERLINE_Y), MIDNIGHT)
        + "".join(HALO(ring(MOON, *each, scissors, range(90, 451, 20))) for each in RINGS)
        + _stars()
        + glow(MOON, (84, 84), MOONLIGHT, 0.45)
        + placed(_moon(), at=MOON)
        + placed(cloud("#5468B2", "#7F92D2", CUTOUT), at=(524, 76), scale=(-0.55, 0.55))
        + placed(cloud("#2C3678", "#45569F", CUTOUT), at=(872, 96), scale=(-0.75, 0.75))
        + coast(NIGHT, far="#141842", near="#0C1030", finish=CUTOUT)
    )


def recipes() -> list[Sprite]:
    sweep = Bounds(LAMP_X - BEAM_REACH, LAMP_Y - 36, 2 * BEAM_REACH, 72)
    return [
        Sprite(NIGHT.name("beam"), swing(_beam, 61), sweep),
        Sprite(NIGHT.name("star"), swing(_twinkle, 8), within(12)),
    ]


def _moon() -> str:
    craters = "".join(circle(centre, radius, CRATER) for centre, radius in CRATERS)
    return CUTOUT(circle((0, 0), MOON_RADIUS, MOONLIGHT), craters)


def _stars() -> str:
    chance = Random(11)

    def one(at: Point) -> str:
        size = chance.uniform(0.6, 1.4)
        return circle(at, size, MOONLIGHT, opacity=size * 0.65)

    spots = [(x + chance.uniform(0, 9), chance.uniform(3, 108)) for x in range(0, WIDTH, 9)]
    return "".join(one(at) for at in spots if math.dist(at, MOON) > 80)


def _twinkle(shine: float) -> str:
    radius = 5 + 2 * shine
    halo = glow((0, 0), (10, 10), MOONLIGHT, 0.25 + 0.12 * shine)
    return halo + shape(star((0, 0), radius, radius * 0.28, points=4), CREAM)


def _beam(side: float) -> str:
    """The lamp turns, so its beam shortens to nothing as it passes from one side to the other."""

    def wedge(share: float, spread: float, opacity: float) -> str:
        reach = BEAM_REACH * share * side
        top, bulge, bottom = (reach * 0.96, -spread), (reach * 1.04, 0), (reach * 0.96, spread)
        outline = f"M0-1.5L{pair(top)}Q{pair(bulge)} {pair(bottom)}L0 1.5Z"
        return shape(outline, BEAM, opacity=opacity)

    return placed(*(wedge(*each) for each in BEAM_SHEETS), at=(LAMP_X, LAMP_Y))
