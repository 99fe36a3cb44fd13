"""The moored buoy that parts two players' waters. Its x is about 0, and its y is the picture's."""

import math

from assets.bakery.curves import Corner, smooth
from assets.bakery.svg import box, circle, clipped, ellipse, line, placed, shape
from assets.man_over_board.paper import PROP
from assets.man_over_board.swimmer.looks import CLERK, RIVAL
from game.man_over_board.content.layout import FLOOR_Y, WATERLINE_Y
from game.man_over_board.content.palette import (
    COCOA,
    CREAM,
    CREASE,
    DUNE,
    FOAM,
    INK,
    MUSTARD,
    SAND,
    SHIRT,
    SLATE,
    TIE,
)

FLOAT = "M-7-32H7L15-6Q19-4 18 3Q15 19 0 20Q-15 19-18 3Q-19-4-15-6Z"
POLE_HEIGHT = 104
TWIST_LENGTH = 8
SHACKLE_Y = FLOOR_Y - 44
ANCHOR = (
    circle((0, 0), 5, "none", stroke=CREASE, stroke_width=3.2)
    + line("M0 6V44M-12 13H12M-21 31Q-16 46 0 46T21 31", CREASE, 5.5)
    + shape("M-27 36L-24 23L-14 32ZM27 36L24 23L14 32Z", CREASE, stroke=CREASE, stroke_width=1.5)
    + line("M-1.5 18V42", SLATE, 1.8)
)


def divider(phase: float) -> str:
    bob, rock = 2.5 * math.sin(math.tau * phase), 2.5 * math.cos(math.tau * phase)
    buoy = placed(_pole(phase), _float(), at=(0, WATERLINE_Y + bob), turn=rock)
    ripple = line(f"M-18 {WATERLINE_Y + 7}q5 4 9 1q4 4 9 1q5 3 9-1q4 3 9-1", FOAM, 3)
    return PROP(_rope(), buoy) + ripple + _anchor()


def _float() -> str:
    stripes = (box((-20, top), (40, 10), TIE) for top in (-25, -5))
    keel = box((-20, 12), (40, 10), COCOA)
    shade = shape("M-20-34H-4L-10-4Q-11 12 0 22H-20Z", INK, opacity=0.16)
    cap = box((-9, -35), (18, 5), MUSTARD, 2)
    return shape(FLOAT, SHIRT) + clipped(FLOAT, *stripes, keel, shade) + cap


def _pole(phase: float) -> str:
    """A pennant in each player's colour points to that player's side."""
    top = -POLE_HEIGHT
    return (
        placed(_pennant(CLERK.tie.base, phase), at=(0, top + 11), scale=(-1, 1))
        + placed(_pennant(RIVAL.tie.base, phase + 0.3), at=(0, top + 11))
        + line(f"M0-30V{top}", SHIRT, 2.6)
        + circle((0, top), 3, MUSTARD)
    )


def _pennant(colour: str, phase: float) -> str:
    belly, tip = (2 * math.sin(math.tau * phase - lag) for lag in (0, 1.6))
    outline = [Corner(0, -7), (8, belly - 4), Corner(15, tip), (8, belly + 4), Corner(0, 7)]
    return shape(smooth(outline), colour, stroke=CREAM, stroke_width=1.2)


def _rope() -> str:
    """Taut, and twisted at whole pixels, so that its rows repeat and cost almost nothing."""
    top = WATERLINE_Y + 14
    twists = "".join(f"M-3 {y + 5}L3 {y}" for y in range(top, SHACKLE_Y - 8, TWIST_LENGTH))
    return (
        line(f"M0 {top}V{SHACKLE_Y - 7}", SAND, 8)
        + line(twists, DUNE, 2)
        + box((-6, SHACKLE_Y - 14), (12, 7), DUNE, 3)
    )


def _anchor() -> str:
    shadow = ellipse((-4, FLOOR_Y + 4), (27, 3.5), INK, opacity=0.25)
    return shadow + PROP(placed(ANCHOR, at=(0, SHACKLE_Y)))
