"""Sheets of cream paper to write on, with the sea above and below."""

import math
from collections.abc import Iterable

from assets.bakery.curves import Point, chain, pair, ribbon, smooth
from assets.bakery.shapes import rounded
from assets.bakery.svg import both_ways, centred_box, clipped, line, placed, shape
from assets.man_over_board.effects.bubbles import bubble
from assets.man_over_board.interface.motifs import life_ring, starfish
from assets.man_over_board.paper import DETAIL, PROP, Edge, Paper, Shadow
from game.man_over_board.content import palette

SHEET = rounded((-448, -250), (896, 500), 16)
SHEET_REACH = (462, 260)
"""How far from the centre the waves are cut, before the paper's edge trims them."""

CREST = "c-1 6 10 8 20 7c12-1 18-8 32-7"
CREST_LENGTH = 52

LIFTED = Paper(Shadow((-4, 7), 4, palette.INK, 0.55), margin_percent=12)
LAYER = Paper(
    Shadow((-1, 2), 1.5, palette.INK, 0.3),
    lit=Edge((0, 1.2), palette.FOAM, 0.45),
    margin_percent=10,
)


def sheet() -> str:
    bubbles = (((424, -217), 3), ((412, -228), 5.5), ((427, -237), 3), ((-388, -232), 3))
    header = _header(SHEET_REACH, (-202, -207), bubbles)
    footer = _footer(SHEET_REACH, (188, 191, 232))
    tuft = placed(_sea_grass((0, 0)), at=(-433, 250), scale=0.75)
    grass = both_ways(tuft)
    return (
        LIFTED(shape(SHEET, palette.CREAM))
        + clipped(SHEET, header, footer, grass, line(SHEET, palette.CREAM, 8))
        + PROP(placed(life_ring(27, 14, turn=-12), at=(-430, -232)))
        + PROP(placed(starfish(), at=(439, 241), turn=14, scale=0.8))
    )


def ink_card() -> str:
    """A scrap of the strip behind the words."""
    return PROP(centred_box((336, 68), palette.INK, 12))


def porthole() -> str:
    """A glimpse of the sea, for two swimmers to be seen against."""
    outline = rounded((-200, -76), (400, 152), 76)
    waters = ((-84, palette.TEAL), (-36, palette.DEEP), (30, palette.FATHOM))
    layers = (LAYER(shape(swell(224, y, phase=y) + "V90H-224Z", colour)) for y, colour in waters)
    bubbles = (bubble((-160, 6), 4), bubble((-150, -14), 6), bubble((158, -20), 5))
    return clipped(outline, *layers, *bubbles) + PROP(line(outline, palette.KHAKI, 8))


def swell(reach: int, y: float, phase: float) -> str:
    """An open curve, from `reach` left of the origin to as far right."""
    points = [(x, y + 3.5 * math.sin(x / 19 + phase)) for x in range(-reach, reach + 1, 14)]
    return smooth(points, closed=False)


def _header(
    reach: tuple[int, int], levels: tuple[float, float], bubbles: Iterable[tuple[Point, float]]
) -> str:
    (across, up), (pale, dark) = reach, levels
    over_the_top = f"V{-up}H{-across}Z"
    return (
        LAYER(shape(swell(across, pale, phase=2.4) + over_the_top, palette.MINT))
        + LAYER(shape(swell(across, dark, phase=0) + over_the_top, palette.DEEP))
        + "".join(bubble(centre, radius) for centre, radius in bubbles)
    )


def _footer(reach: tuple[int, int], levels: tuple[float, float, float]) -> str:
    (across, down), (pale, dark, darkest) = reach, levels

    def crests(start: float, y: float) -> str:
        count = math.ceil((across - start) / CREST_LENGTH)
        return f"M{pair((start, y))}{CREST * count}V{down}H{start}Z"

    return (
        LAYER(shape(crests(-across - CREST_LENGTH // 2, pale), palette.LAGOON))
        + LAYER(shape(crests(-across, dark), palette.FATHOM))
        + shape(swell(across, darkest, phase=1) + f"V{down}H{-across}Z", palette.ABYSS)
    )


def _sea_grass(root: Point) -> str:
    blades = ((-2, 19, palette.KELP), (14, 13, palette.GRASS), (0, 10, palette.LIME))
    return "".join(
        DETAIL(shape(_blade(root, slant, link), colour)) for slant, link, colour in blades
    )


def _blade(root: Point, slant: float, link_length: float) -> str:
    spine = chain(root, [angle + slant for angle in (-96, -76, -98, -72)], link_length)
    return ribbon(spine, (5, 8, 7, 5, 0))
