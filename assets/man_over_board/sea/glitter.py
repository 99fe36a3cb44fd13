"""The light of the sun or the moon, broken up on the waves."""

from collections.abc import Sequence
from functools import partial

from assets.bakery.curves import Point
from assets.bakery.recipes import Bounds, Sprite
from assets.bakery.svg import glow, placed, shape
from assets.man_over_board.sea.night_sky import MOON, MOONLIGHT
from assets.man_over_board.sea.palettes import DUSK, NIGHT
from assets.man_over_board.sea.sky import SUN_X
from assets.man_over_board.sea.stage import swing
from game.man_over_board.content.palette import (
    APRICOT,
    CORAL,
    GOLD,
    MINT,
)

Glint = tuple[Point, float, str]
"""Its middle, with x measured from the sun or the moon; its half width; its colour."""

SUN_GLINTS = (
    ((-116, 134), 10, CORAL),
    ((-69, 135), 16, APRICOT),
    ((-14, 133), 26, GOLD),
    ((44, 135), 20, GOLD),
    ((96, 134), 14, APRICOT),
    ((144, 135), 10, CORAL),
)
MOON_GLINTS = (
    ((0, 125), 13, MOONLIGHT),
    ((-5, 129), 19, MOONLIGHT),
    ((7, 133), 25, MOONLIGHT),
    ((-34, 135), 9, NIGHT.colour(MINT)),
    ((-8, 138), 30, MOONLIGHT),
    ((44, 139), 11, NIGHT.colour(MINT)),
    ((12, 143), 34, MOONLIGHT),
    ((-50, 144), 13, NIGHT.colour(MINT)),
    ((-12, 148), 38, MOONLIGHT),
)


def recipes() -> list[Sprite]:
    sunglow = glow((SUN_X, 125), (190, 7), GOLD, 0.7)
    sun_glitter = swing(partial(_glitter, SUN_X, SUN_GLINTS), 8)
    moon_glitter = swing(partial(_glitter, MOON[0], MOON_GLINTS), 8)
    return [
        Sprite(DUSK.name("sunglow"), [sunglow], Bounds(SUN_X - 190, 118, 380, 14)),
        Sprite(DUSK.name("glitter"), sun_glitter, Bounds(SUN_X - 140, 128, 310, 12)),
        Sprite(NIGHT.name("glitter"), moon_glitter, Bounds(MOON[0] - 80, 120, 160, 34)),
    ]


def _glitter(light_x: float, glints: Sequence[Glint], shimmer: float) -> str:
    sliver = "M-1 0Q0-3 1 0Q0 2.5-1 0Z"
    slivers = ""
    for index, ((x, y), half_width, colour) in enumerate(glints):
        stretch = shimmer if index % 2 else -shimmer
        size = (half_width * (1 + 0.25 * stretch), 1 + 0.2 * stretch)
        slivers += placed(shape(sliver, colour), at=(light_x + x, y), scale=size)
    return slivers
