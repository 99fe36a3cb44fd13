"""Pieces that several parts of the interface share."""

import math

from assets.bakery.curves import number
from assets.bakery.svg import circle, placed
from assets.man_over_board.paper import Edge, Paper, Shadow
from game.man_over_board.content.palette import INK, SHIRT, TIE

CARD = Paper(Shadow((-1.5, 3), 2, INK, 0.42), lit=Edge((-0.5, 1), SHIRT, 0.4))


def life_ring(radius: float, hole_radius: float, turn: float = 0) -> str:
    middle, width = (radius + hole_radius) / 2, radius - hole_radius
    bands = circle(
        (0, 0),
        middle,
        "none",
        stroke=TIE,
        stroke_width=width,
        stroke_dasharray=number(math.tau * middle / 8),
        stroke_linecap="butt",
    )
    ring = circle((0, 0), middle, "none", stroke=SHIRT, stroke_width=width)
    return placed(ring, bands, turn=turn + 22.5)
