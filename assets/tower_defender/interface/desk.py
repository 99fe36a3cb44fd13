"""The toymaker's table that lies behind every menu, seen from above under a lamp."""

import random

from assets.bakery.curves import pair
from assets.bakery.recipes import Backdrop, Bounds, Recipe
from assets.bakery.shapes import rounded
from assets.bakery.svg import (
    box,
    clipped,
    element,
    filtered,
    glow,
    gradient_shape,
    line,
    placed,
    shape,
)
from assets.tower_defender import enamel
from assets.tower_defender.interface import oddments
from assets.tower_defender.interface.winnings import marble, wind_key
from assets.tower_defender.tabletops.craft import stitches
from assets.tower_defender.tabletops.meadow.toys import spool
from game.engine.geometry import PICTURE_HEIGHT, PICTURE_WIDTH
from game.tower_defender.content import palette

TOP_RAIL_FOOT, BOTTOM_RAIL_TOP = 56, 496
MAT_SIDE_MARGIN, MAT_END_MARGIN, MAT_RADIUS = 17, 6, 16
RAIL, RAIL_GRAIN = "#3F2529", "#2E1B25"
SHADE_DEPTH = 9


def recipes() -> list[Recipe]:
    table = _boards() + _mat() + _clutter() + _rails()
    return [Backdrop("desk", table, Bounds(0, 0, PICTURE_WIDTH, PICTURE_HEIGHT), grain=0.03)]


def _band(top: float, height: float) -> str:
    return rounded((-4, top), (PICTURE_WIDTH + 8, height))


def _timber_grain(top: int, bottom: int, colour: str, opacity: float) -> str:
    chance = random.Random(top)
    streaks = ""
    for y in range(top + 3, bottom, 4):
        x = chance.uniform(-200, 0)
        while x < PICTURE_WIDTH:
            length, bow = chance.uniform(90, 320), chance.uniform(-4, 4)
            streaks += (
                f"M{pair((x, y))}q{pair((length / 2, bow))} {pair((length, 0))}"
                f"q{pair((-length / 2, bow + 2.6))} {pair((-length, 0))}Z"
            )
            x += length + chance.uniform(20, 160)
    return clipped(_band(top, bottom - top), shape(streaks, colour, opacity=opacity))


def _boards() -> str:
    lamplight = [(0.0, "#A26C42", 1.0), (0.5, palette.WOOD, 1.0), (1.0, "#6B4133", 1.0)]
    joints = "".join(f"M0 {y}.5H{PICTURE_WIDTH}" for y in range(140, BOTTOM_RAIL_TOP, 90))
    return (
        gradient_shape(_band(0, PICTURE_HEIGHT), lamplight, (1, 0.6))
        + _timber_grain(TOP_RAIL_FOOT, BOTTOM_RAIL_TOP, palette.WALNUT, 0.3)
        + line(joints, palette.WALNUT, 1)
    )


def _mat_outline(inset: float) -> str:
    left, top = MAT_SIDE_MARGIN + inset, TOP_RAIL_FOOT + MAT_END_MARGIN + inset
    size = (PICTURE_WIDTH - 2 * left, BOTTOM_RAIL_TOP - MAT_END_MARGIN - inset - top)
    return rounded((left, top), size, MAT_RADIUS - inset)


def _mat() -> str:
    outline = _mat_outline(0)
    lighting = glow((150, 90), (720, 470), "#2F8577", 0.6) + glow(
        (PICTURE_WIDTH, PICTURE_HEIGHT), (620, 420), palette.INK, 0.4
    )
    return (
        placed(shape(outline, palette.INK, opacity=0.45), at=(2, 3))
        + shape(outline, palette.PINE)
        + clipped(outline, lighting)
        + line(outline, palette.INK, 1.2, opacity=0.7)
        + placed(stitches(_mat_outline(7), palette.INK, 1.6, opacity=0.5), at=(0.5, 1))
        + stitches(_mat_outline(7), "#6FAE98", 1.4)
    )


def _clutter() -> str:
    things = (
        placed(spool(), at=(11, 112), scale=1.05),
        placed(oddments.pencil(), at=(11, 236), turn=-5),
        placed(oddments.screw(), at=(9, 334), turn=30),
        placed(marble(8), at=(14, 398)),
        placed(marble(6.5, enamel.VIOLET, enamel.ORANGE), at=(6, 417)),
        placed(marble(7.5, enamel.TEAL, enamel.CHERRY), at=(19, 466)),
        placed(oddments.scissors(), at=(953, 150), turn=-6),
        placed(wind_key(), at=(947, 262), turn=-28, scale=1.35),
        placed(oddments.brush(), at=(949, 362), turn=5),
        placed(oddments.paint_pot(), at=(951, 452)),
    )
    shadow = element("feDropShadow", dx=2, dy=3, stdDeviation=1.4, flood_opacity=0.45)
    return "".join(filtered(shadow, thing, margin_percent=60) for thing in things)


def _rails() -> str:
    cast = [(0.0, palette.INK, 0.55), (1.0, palette.INK, 0.0)]
    return (
        gradient_shape(_band(TOP_RAIL_FOOT, SHADE_DEPTH), cast)
        + _rail(0, TOP_RAIL_FOOT)
        + _rail(BOTTOM_RAIL_TOP, PICTURE_HEIGHT)
        + _beading(TOP_RAIL_FOOT - 4)
        + _beading(BOTTOM_RAIL_TOP)
    )


def _rail(top: int, bottom: int) -> str:
    lamplight = [(0.0, palette.WALNUT, 1.0), (1.0, RAIL, 1.0)]
    return gradient_shape(_band(top, bottom - top), lamplight, (1, 0)) + _timber_grain(
        top, bottom, RAIL_GRAIN, 0.45
    )


def _beading(top: int) -> str:
    rows = (palette.INK, palette.BRASS, palette.OCHRE, palette.INK)
    return "".join(
        box((0, top + row), (PICTURE_WIDTH, 1), colour) for row, colour in enumerate(rows)
    )
