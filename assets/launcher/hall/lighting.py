"""The spotlight and dais of each cabinet."""

import math

from assets.bakery.curves import Point
from assets.bakery.recipes import Bounds, Sprite, within
from assets.bakery.shapes import oval, rounded
from assets.bakery.svg import circle, ellipse, glow, gradient_shape, group, placed, shape
from assets.launcher.hall.finishes import Ramp, pierced, solid
from game.arcade.content.hall import FLOOR_Y
from game.arcade.content.palette import (
    BRASS,
    CREAM,
    GOLD,
    HEATHER,
    INDIGO,
    INK,
    NIGHT,
    UMBER,
    VIOLET,
)

FADE = (1 / 3, 2 / 3, 1)
LAMPLIGHT, SPILL = "#FFE2A0", "#FF8F6B"
"""The spill is redder, because thin yellow over indigo turns grey."""

DAIS_CENTRE, DAIS_RADII, DAIS_HEIGHT = (0, -5), (134, 19), 11
DAIS_SIDE = "M-134-5v11A134 19 0 0 0 134 6v-11Z"
BULB_COUNT = 15
CHASE_SPACING = 3


def recipes() -> list[Sprite]:
    around_the_dais = Bounds(-144, -30, 288, 66)
    chase = [_bulbs(range(first, BULB_COUNT, CHASE_SPACING)) for first in range(CHASE_SPACING)]
    motes = [circle((0, 0), radius, CREAM, opacity=0.6) for radius in (0.7, 1, 1.4)]
    return [
        Sprite(
            "spotlight",
            [group(_spotlight(), opacity=step) for step in FADE],
            Bounds(-180, -FLOOR_Y, 360, FLOOR_Y + 46),
        ),
        Sprite("bulbs", chase, around_the_dais),
        Sprite("dust", motes, within(2)),
    ]


def lamp() -> str:
    hood = solid("M-22 26Q-20 8-6 6V-2H6V6Q20 8 22 26Z", Ramp(HEATHER, VIOLET, INDIGO))
    return hood + shape(oval((0, 26), (22, 4)), NIGHT, stroke=INK, stroke_width=2)


def dais() -> str:
    sockets = (circle(_bulb_place(index), 2.6, UMBER) for index in range(BULB_COUNT))
    top = oval(DAIS_CENTRE, DAIS_RADII)
    return (
        ellipse((0, 10), (142, 21), INK, opacity=0.55)
        + shape(DAIS_SIDE, NIGHT, stroke=INK, stroke_width=2)
        + shape(top, VIOLET, stroke=HEATHER, stroke_width=1.5)
        + "".join(sockets)
        + _footprint(INK)
    )


def _footprint(colour: str) -> str:
    contact = shape(rounded((-101, -12), (202, 16), 6), colour, opacity=0.5)
    return ellipse((0, -4), (122, 14), colour, opacity=0.25) + contact


def _spotlight() -> str:
    """What a cabinet always hides is cut out, since every translucent pixel is slow to draw."""
    fall = [
        (0, LAMPLIGHT, 0.85),
        (0.1, LAMPLIGHT, 0.5),
        (0.3, SPILL, 0.34),
        (0.8, SPILL, 0.2),
        (1, SPILL, 0.06),
    ]
    beam = gradient_shape("M-20-378H20L168 0H-168Z", fall)
    pool = "".join(
        ellipse((0, 3), radii, SPILL, opacity=0.2) for radii in ((170, 33), (160, 29), (150, 26))
    )
    stage = (
        shape(DAIS_SIDE, UMBER)
        + shape(oval(DAIS_CENTRE, DAIS_RADII), "#F2B95C", stroke=CREAM, stroke_width=2)
        + "".join(circle(_bulb_place(index), 2.6, BRASS) for index in range(BULB_COUNT))
        + _footprint(UMBER)
    )
    bulb = ellipse((0, -378), (20, 3.4), "white")
    return pierced(rounded((-86, -284), (172, 272)), beam, pool, stage, bulb)


def _bulb_place(index: int) -> Point:
    angle = math.radians(22 + 136 * index / (BULB_COUNT - 1))
    across, down = DAIS_RADII
    halfway_down = DAIS_CENTRE[1] + DAIS_HEIGHT / 2
    return -across * math.cos(angle), halfway_down + down * math.sin(angle)


def _bulbs(lit: range) -> str:
    bulb = glow((0, 0), (8, 8), GOLD, 0.9) + circle((0, 0), 2.8, "white")
    return "".join(placed(bulb, at=_bulb_place(index)) for index in lit)
