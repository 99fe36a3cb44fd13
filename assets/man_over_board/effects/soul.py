"""What floats up out of a drowned swimmer: a small paper ghost, still dressed for the office."""

import math

from assets.bakery.curves import Corner, smooth
from assets.bakery.svg import both_ways, circle, ellipse, line, placed, shape
from assets.man_over_board.paper import DETAIL, PROP
from assets.man_over_board.swimmer.eyes import glasses
from assets.man_over_board.swimmer.looks import Looks, Style
from assets.man_over_board.swimmer.pose import Eyes, Face, Mouth
from game.man_over_board.content.palette import COCOA, CREASE, GOLD, SHIRT

AT_PEACE = Face(Eyes.BLISSFUL, Mouth.SEALED)
WING = "M0 0C3-9 11-12 17-11Q18-6 14-5Q15 0 10 0Q9 4 0 3Z"
TIE = "M-2 0H2L1.2 2.5L3.2 10L0 13.5L-3.2 10L-1.2 2.5Z"
SCARF = "M-11-2Q0 2 11-2V2Q6 4 3 4L6 13L2 11L-1 13L-1 4Q-7 4-11 2Z"
TUFTS = "M-7-15L-7-21L-3-17L-1-23L2-17L6-21L7-15Z"


def soul(looks: Looks, phase: float) -> str:
    flap, sway = math.sin(math.tau * phase), math.cos(math.tau * phase)
    wing = placed(shape(WING, CREASE), at=(8, 3), turn=4 + 30 * flap)
    halo = ellipse((0, -27 + sway), (9, 2.6), "none", stroke=GOLD, stroke_width=2.2)
    if looks.style is Style.TUFTS_AND_TIE:
        hair, neckwear = shape(TUFTS, SHIRT), placed(shape(TIE, looks.tie.base), turn=12 * sway)
    else:
        hair = circle((-3, -20), 5.5, SHIRT) + line("M-7-15.5L2-17", looks.tie.base, 2.4)
        neckwear = shape(SCARF, looks.tie.base)
    ghost = (
        PROP(both_ways(wing), shape(_sheet(sway), SHIRT), hair, halo)
        + placed(glasses(AT_PEACE), at=(-4, -3), scale=0.32)
        + line("M-1.5 0Q1 2 3.5 0", COCOA, 1.2)
        + DETAIL(placed(neckwear, at=(0.5, 4)))
    )
    return placed(ghost, scale=0.85)


def _sheet(sway: float) -> str:
    """A round head that tapers to a wagging tail."""
    crown = [(-12, -6), (-8, -15), (0, -18), (8, -15), (12, -6)]
    tail = [(10, 8), (5 + sway, 17), Corner(-3 + 6 * sway, 24), (-4 + sway, 17), (-10, 8)]
    return smooth([*crown, *tail])
