"""The day's work, sinking with its owner."""

import math

from assets.bakery.curves import Corner, Point, pair, smooth
from assets.bakery.svg import box, line, placed, shape
from assets.man_over_board.paper import PROP
from game.man_over_board.content.palette import AUBURN, COCOA, CREAM, FOAM, MUSTARD, SLATE, TAN

BRIEFCASE = (
    line("M-6-11V-16H6V-11", COCOA, 2.8)
    + shape("M6-10L9-17L17-14L15-9Z", CREAM)
    + box((-19, -12), (38, 26), AUBURN, 3.5)
    + shape("M-19-8Q-19-12-15-12H15Q19-12 19-8V0Q0 5-19 0Z", TAN, opacity=0.5)
    + line("M-15 10H15", TAN, 0.8, stroke_dasharray="2 2", opacity=0.6)
    + box((-12, -1), (4.5, 6), MUSTARD, 1)
    + box((7.5, -1), (4.5, 6), MUSTARD, 1)
)


def briefcase(phase: float) -> str:
    return PROP(placed(BRIEFCASE, turn=10 + 11 * math.sin(math.tau * phase), scale=0.82))


def paper(phase: float) -> str:
    """A page that rocks as a ripple runs down it."""

    def rippled(x: float, y: float) -> Point:
        return x + 1.6 * math.sin(math.tau * phase + y / 5), y

    def side(x: float, top: float) -> list[Point]:
        between_corners = [rippled(x, top / 3), rippled(x, -top / 3)]
        return [Corner(*rippled(x, top)), *between_corners, Corner(*rippled(x, -top))]

    page = shape(smooth(side(6.5, -8.5) + side(-6.5, 8.5)), FOAM)
    rows = ((-4.5, 3.5), (-1, 3.5), (2.5, 0.5))
    writing = "".join(f"M{pair(rippled(-3.5, y))}L{pair(rippled(end, y))}" for y, end in rows)
    return PROP(placed(page, line(writing, SLATE, 1), turn=28 * math.cos(math.tau * phase)))
