"""Open water: bands that darken with depth, shafts of light, and the currents of a storm."""

import math
from random import Random

from assets.bakery.curves import polygon, ribbon
from assets.bakery.recipes import Bounds, Sprite
from assets.bakery.svg import box, ellipse, gradient_shape, group, line, shape
from assets.man_over_board.paper import Edge, Paper, Shadow
from assets.man_over_board.sea.palettes import DUSKY_TEAL, STORM
from assets.man_over_board.sea.stage import WIDTH, sheet_to, swell
from game.man_over_board.content.layout import FLOOR_Y, WATERLINE_Y
from game.man_over_board.content.palette import ABYSS, DEEP, FATHOM, FOAM, INK, LAGOON, MINT, TEAL

TOP_Y = WATERLINE_Y - 4
"""The rolling waves always cover this line, where the backdrop's sky meets its water."""

BAND = Paper(Shadow((0, 4), 3.2, INK, 0.4), lit=Edge((0, -1.3), MINT, 0.42), margin_percent=30)

SHAFTS = (
    (350, 22, 200),
    (440, 16, 250),
    (490, 38, 310),
    (560, 14, 260),
    (596, 46, 320),
    (672, 12, 240),
)
"""The left edge and the width of each at the surface, and its length."""


def scenery() -> str:
    return (
        box((0, TOP_Y), (WIDTH, FLOOR_Y - TOP_Y), DEEP)
        + BAND(shape(sheet_to(TOP_Y, swell(372, 11, 100, 1)), DUSKY_TEAL))
        + BAND(shape(sheet_to(TOP_Y, swell(300, 14, 105, 3.6)), TEAL))
        + BAND(shape(sheet_to(TOP_Y, swell(192, 8, 80, 0.4)), LAGOON))
        + vignette(TOP_Y, FLOOR_Y, 0.7)
        + gradient_shape(_across(200, FLOOR_Y), [(0, FATHOM, 0), (1, ABYSS, 0.52)])
    )


def shafts() -> str:
    return "".join(_shaft(*shaft) for shaft in SHAFTS)


def recipes() -> list[Sprite]:
    return [STORM.sprite("current", [_current()], Bounds(-100, -30, 200, 60))]


def vignette(top: float, bottom: float, strength: float) -> str:
    """Dark sides, which frame a quiet centre."""
    stops = [
        (0, ABYSS, 0.75),
        (0.2, FATHOM, 0.3),
        (0.42, DEEP, 0),
        (0.72, DEEP, 0),
        (0.88, FATHOM, 0.35),
        (1, ABYSS, 0.75),
    ]
    return group(gradient_shape(_across(top, bottom), stops, (1, 0)), opacity=strength)


def _current() -> str:
    """Streaks of rushing water, and the specks that they carry."""

    def streak(left: float, y: float, length: float) -> str:
        spine = [(left + length * step / 6, y + 3.5 * math.sin(step + y)) for step in range(7)]
        return shape(ribbon(spine, (0.2, 1, 1.8, 2.4, 2.8, 2.2, 0)), MINT, opacity=0.42)

    chance = Random(6)
    specks = "".join(
        ellipse((chance.uniform(-90, 90), chance.uniform(-26, 26)), (2.2, 1), MINT, opacity=0.45)
        for _ in range(9)
    )
    eddy = line("M20-16Q44-11 60-14C74-17 72-29 64-28C58-27 59-21 64-21", MINT, 1.5, opacity=0.42)
    return streak(-90, -6, 150) + streak(-10, 7, 100) + eddy + specks


def _across(top: float, bottom: float) -> str:
    return f"M0 {top}H{WIDTH}V{bottom}H0Z"


def _shaft(left: float, width: float, length: float) -> str:
    def fanned_out(x: float) -> tuple[float, float]:
        return x + (x - 800) * length / 620, TOP_Y + length

    top = WATERLINE_Y + 8
    outline = polygon(
        [(left, top), (left + width, top), fanned_out(left + width), fanned_out(left)]
    )
    fading = [(0, FOAM, 0.5), (0.4, MINT, 0.22), (1, MINT, 0)]
    return group(gradient_shape(outline, fading), opacity=0.45 + width / 90)
