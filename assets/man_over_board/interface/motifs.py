"""Pieces that several parts of the interface share."""

import math

from assets.bakery.curves import number, pair
from assets.bakery.svg import circle, line, placed, shape
from assets.man_over_board.paper import Edge, Paper, Shadow
from game.man_over_board.content.palette import APRICOT, CREAM, INK, SHIRT, TIE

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


def tick(colour: str, width: float) -> str:
    return line("M-4 0L-1.3 2.6L4-2.6", colour, width)


def cross(reach: float, colour: str, width: float) -> str:
    arm = line(f"M{pair((-reach, -reach))}L{pair((reach, reach))}", colour, width)
    return arm + placed(arm, turn=90)


def softened(outline: str, colour: str, by: float) -> str:
    """The shape, grown on every side so that its corners are round."""
    return shape(outline, colour, stroke=colour, stroke_width=2 * by)


def starfish() -> str:
    arm = shape("M-7-3Q-3-20 0-20T7-3L0 3Z", APRICOT)
    spots = circle((0, -7), 1.4, CREAM) + circle((0, -13), 1, CREAM)
    turns = range(0, 360, 72)
    return "".join(placed(piece, turn=turn) for piece in (arm, spots) for turn in turns)
