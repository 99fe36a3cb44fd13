"""Glossy paint and ink. Light comes from the upper left.

A toy's parts are drawn with no stroke of their own, and `inked` gives them all one.
"""

from typing import NamedTuple

from assets.bakery.curves import Point
from assets.bakery.shapes import disc
from assets.bakery.svg import Attribute, define, element, ellipse, group, line, placed, shape
from game.tower_defender.content import palette

CONTOUR_WIDTH, SEAM_WIDTH = 3.2, 0.8


class Enamel(NamedTuple):
    """One paint, where the light catches it, falls on it and misses it."""

    lit: str
    base: str
    shaded: str


NIGHT = Enamel(palette.SLATE, palette.NIGHT, palette.INK)
SLATE = Enamel(palette.STEEL, palette.SLATE, palette.NIGHT)
STEEL = Enamel(palette.TIN, palette.STEEL, palette.SLATE)
TIN = Enamel(palette.WHITE, palette.TIN, palette.STEEL)
WHITE = Enamel(palette.WHITE, palette.WHITE, palette.TIN)
CREAM = Enamel(palette.WHITE, palette.CREAM, palette.TAN)
SAND = Enamel(palette.CREAM, palette.SAND, palette.TAN)
TAN = Enamel(palette.SAND, palette.TAN, palette.WOOD)
WOOD = Enamel(palette.TAN, palette.WOOD, palette.WALNUT)
BRASS = Enamel(palette.LEMON, palette.BRASS, palette.OCHRE)
LEMON = Enamel(palette.WHITE, palette.LEMON, palette.OCHRE)
ORANGE = Enamel(palette.BRASS, palette.ORANGE, palette.CHERRY)
CHERRY = Enamel(palette.BLUSH, palette.CHERRY, palette.WINE)
WINE = Enamel(palette.CHERRY, palette.WINE, palette.WALNUT)
PINK = Enamel(palette.BLUSH, palette.PINK, palette.WINE)
VIOLET = Enamel(palette.ICE, palette.VIOLET, palette.PLUM)
PLUM = Enamel(palette.VIOLET, palette.PLUM, palette.NIGHT)
ACID = Enamel(palette.LEMON, palette.ACID, palette.FELT)
ICE = Enamel(palette.WHITE, palette.ICE, palette.SKY)
SKY = Enamel(palette.ICE, palette.SKY, palette.COBALT)
COBALT = Enamel(palette.SKY, palette.COBALT, palette.NIGHT)
TEAL = Enamel(palette.ICE, palette.TEAL, palette.PINE)

_PAINTS = (COBALT, PINK, VIOLET, LEMON, ORANGE, ICE, ACID, STEEL, SKY, BRASS, TEAL)
OF_DAMAGE = {
    damage_type: next(paint for paint in _PAINTS if paint.base == colour)
    for damage_type, colour in palette.OF_DAMAGE.items()
}


def inked(*parts: str, contour: float = CONTOUR_WIDTH) -> str:
    """A bold line round the whole toy, and a fine one round each of its parts."""
    beneath = group(*parts, stroke_width=contour)
    return group(beneath, group(*parts, stroke_width=SEAM_WIDTH), stroke=palette.INK)


def unlined(*parts: str) -> str:
    """For a highlight or a marking on an inked toy."""
    return group(*parts, stroke="none")


def wire(data: str, colour: str, width: float) -> str:
    return line(data, palette.INK, width + 2.2) + line(data, colour, width)


def flat(outline: str, paint: Enamel) -> str:
    """A face that looks up."""
    stops = ((0, paint.lit), (0.45, paint.base), (1, paint.base))
    return _shaded(outline, "linearGradient", stops, x2=0.7, y2=1)


def domed(outline: str, paint: Enamel) -> str:
    lit, base, shaded = paint
    stops = ((0, lit), (0.36, base), (0.72, base), (0.77, shaded), (0.93, shaded), (1, base))
    return _shaded(outline, "radialGradient", stops, cx=0.37, cy=0.3, r=0.76)


def barrelled(outline: str, paint: Enamel) -> str:
    """A cylinder that lies along the x axis."""
    lit, base, shaded = paint
    gleam = ((0, base), (0.13, lit), (0.17, palette.WHITE), (0.25, lit), (0.32, base))
    shade = ((0.66, base), (0.72, shaded), (0.92, shaded), (1, base))
    return _shaded(outline, "linearGradient", (*gleam, *shade), x2=0, y2=1)


def ball(centre: Point, radius: float, paint: Enamel) -> str:
    gleam = ellipse((0, 0), (radius * 0.3, radius * 0.16), palette.WHITE)
    at = (centre[0] - radius * 0.38, centre[1] - radius * 0.5)
    return domed(disc(centre, radius), paint) + unlined(placed(gleam, at=at, turn=-35))


def _shaded(outline: str, tag: str, stops: tuple[tuple[float, str], ...], **lie: Attribute) -> str:
    written = (element("stop", offset=offset, stop_color=colour) for offset, colour in stops)
    definition, paint = define(tag, *written, **lie)
    return definition + shape(outline, paint)
