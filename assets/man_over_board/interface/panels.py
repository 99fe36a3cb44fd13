"""Sheets of cream paper to write on."""

import math

from assets.bakery.curves import Point, chain, pair, ribbon, smooth
from assets.bakery.svg import circle, clipped, line, placed, shape
from assets.man_over_board.effects.bubbles import bubble
from assets.man_over_board.interface.motifs import CARD, life_ring
from assets.man_over_board.paper import DETAIL, PROP, Edge, Paper, Shadow
from game.man_over_board.content import palette

WINDOW = (
    "M-242-170H242Q260-170 260-152V152Q260 170 242 170H-242Q-260 170-260 152V-152Q-260-170-242-170Z"
)
HEADER_BOTTOM = -94
FOOTER_TOP = 70
NOTE = "M-280-20H280L271 0L280 20H-280L-271 0Z"

LIFTED = Paper(Shadow((-4, 7), 4, palette.INK, 0.55), margin_percent=12)
LAYER = Paper(
    Shadow((-1, 2), 1.5, palette.INK, 0.3),
    lit=Edge((0, 1.2), palette.FOAM, 0.45),
    margin_percent=10,
)


def window() -> str:
    rim = line(WINDOW, palette.CREAM, 10)
    return (
        LIFTED(shape(WINDOW, palette.CREAM))
        + clipped(WINDOW, _header(), _footer(), rim)
        + PROP(placed(life_ring(27, 14, turn=-12), at=(-240, -150)))
        + PROP(placed(_starfish(), at=(247, 155), turn=14))
    )


def note() -> str:
    stitches = line("M-268-15L-261 0L-268 15M268-15L261 0L268 15", palette.CORAL, 2)
    return CARD(shape(NOTE, palette.CREAM)) + stitches


def _header() -> str:
    bubbles = (((232, -122), 4), ((222, -138), 6), ((236, -151), 3), ((-230, -114), 3))
    return (
        LAYER(shape(_swell(HEADER_BOTTOM + 1, phase=2.4) + "V-180H-280Z", palette.MINT))
        + LAYER(shape(_swell(HEADER_BOTTOM - 7, phase=0) + "V-180H-280Z", palette.DEEP))
        + "".join(bubble(centre, radius) for centre, radius in bubbles)
    )


def _footer() -> str:
    return (
        LAYER(shape(_crests(FOOTER_TOP - 4, start=-306) + "V180H-306Z", palette.LAGOON))
        + LAYER(shape(_crests(FOOTER_TOP + 2, start=-280) + "V180H-280Z", palette.FATHOM))
        + shape(_swell(146, phase=1) + "V180H-280Z", palette.ABYSS)
        + _sea_grass((-246, 168))
        + placed(_sea_grass((-242, 162)), scale=(-1, 1))
    )


def _swell(y: float, phase: float) -> str:
    points = [(x, y + 3.5 * math.sin(x / 19 + phase)) for x in range(-280, 281, 14)]
    return smooth(points, closed=False)


def _crests(y: float, start: float) -> str:
    return f"M{pair((start, y))}" + "c-1 6 10 8 20 7c12-1 18-8 32-7" * 12


def _sea_grass(root: Point) -> str:
    blades = ((-2, 19, palette.KELP), (14, 13, palette.GRASS), (0, 10, palette.LIME))
    return "".join(
        DETAIL(shape(_blade(root, slant, link), colour)) for slant, link, colour in blades
    )


def _blade(root: Point, slant: float, link_length: float) -> str:
    spine = chain(root, [angle + slant for angle in (-96, -76, -98, -72)], link_length)
    return ribbon(spine, (5, 8, 7, 5, 0))


def _starfish() -> str:
    arm = shape("M-7-3Q-3-20 0-20T7-3L0 3Z", palette.APRICOT)
    spots = circle((0, -7), 1.4, palette.CREAM) + circle((0, -13), 1, palette.CREAM)
    turns = range(0, 360, 72)
    return "".join(placed(piece, turn=turn) for piece in (arm, spots) for turn in turns)
