"""The spotlight and dais of each cabinet, and the shade that the others stand in."""

import math

from assets.bakery.curves import Point
from assets.bakery.recipes import Bounds, Sprite
from assets.bakery.svg import circle, ellipse, glow, gradient_shape, group, placed, shape
from assets.launcher.hall.finishes import Ramp, pierced, silhouette, solid
from assets.launcher.hall.fittings import CABINET_BOUNDS
from assets.launcher.hall.shapes import oval, rounded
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
SHADE_COLOUR, SHADE_OPACITY = "#120C30", 0.46
LAMPLIGHT = "#FFD98A"

DAIS_CENTRE, DAIS_RADII, DAIS_HEIGHT = (0, -5), (134, 19), 11
DAIS_SIDE = "M-134-5v11A134 19 0 0 0 134 6v-11Z"
BULB_COUNT = 15
CHASE_SPACING = 3


def sprites() -> list[Sprite]:
    around_the_dais = Bounds(-144, -30, 288, 66)
    chase = [_bulbs(range(first, BULB_COUNT, CHASE_SPACING)) for first in range(CHASE_SPACING)]
    motes = [circle((0, 0), radius, CREAM, opacity=0.6) for radius in (0.7, 1, 1.4)]
    return [
        Sprite(
            "spotlight",
            [group(_spotlight(), opacity=step) for step in FADE],
            Bounds(-170, -FLOOR_Y, 340, FLOOR_Y + 40),
        ),
        Sprite("bulbs", chase, around_the_dais),
        Sprite("dust", motes, Bounds(-2, -2, 4, 4)),
    ]


def lit_and_shaded(name: str, cabinet: str, screen: str) -> list[Sprite]:
    """A cabinet, the outline behind it in the spotlight, and the shade over it otherwise.

    The screen is a hole. It makes its own light, so neither of the others covers it.
    """
    whole = cabinet + shape(screen, INK, stroke=INK, stroke_width=4)
    outline = group(silhouette(GOLD, CABINET_BOUNDS, whole, spread=7), opacity=0.35)
    outline += silhouette(CREAM, CABINET_BOUNDS, whole, spread=3)
    cover = pierced(screen, silhouette(SHADE_COLOUR, CABINET_BOUNDS, cabinet))
    shades = [group(cover, opacity=SHADE_OPACITY * step) for step in FADE]
    return [
        Sprite(f"{name}-cabinet", [cabinet], CABINET_BOUNDS),
        Sprite(f"{name}-outline", [outline], CABINET_BOUNDS),
        Sprite(f"{name}-shade", shades, CABINET_BOUNDS),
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
        + _footprint()
    )


def _footprint() -> str:
    return shape("M-104-16H104L106 2Q104 6 96 6H-96Q-104 6-106 2Z", INK, opacity=0.55)


def _spotlight() -> str:
    """What a cabinet always hides is cut out, since every translucent pixel is slow to draw."""
    beam = gradient_shape(
        "M-20-378H20L166 0H-166Z",
        [(0, LAMPLIGHT, 0.5), (0.3, LAMPLIGHT, 0.26), (1, LAMPLIGHT, 0.1)],
    )
    pool = ellipse((0, 4), (166, 29), LAMPLIGHT, opacity=0.2)
    stage = (
        shape(DAIS_SIDE, UMBER)
        + shape(oval(DAIS_CENTRE, DAIS_RADII), "#F2B95C", stroke=CREAM, stroke_width=2)
        + "".join(circle(_bulb_place(index), 2.6, BRASS) for index in range(BULB_COUNT))
        + _footprint()
    )
    bulb = ellipse((0, -378), (20, 3.4), CREAM)
    return pierced(rounded((-84, -280), (168, 268)), beam, pool, stage, bulb)


def _bulb_place(index: int) -> Point:
    angle = math.radians(22 + 136 * index / (BULB_COUNT - 1))
    across, down = DAIS_RADII
    return -across * math.cos(angle), DAIS_CENTRE[1] + down * math.sin(
        angle
    ) + DAIS_HEIGHT / 2 + 0.5


def _bulbs(lit: range) -> str:
    bulb = glow((0, 0), (8, 8), GOLD, 0.9) + circle((0, 0), 2.8, "white")
    return "".join(placed(bulb, at=_bulb_place(index)) for index in lit)
