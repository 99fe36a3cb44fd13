"""Odds and ends left on the table, which show how small everything is; and the sheep."""

from assets.bakery.curves import Point
from assets.bakery.recipes import Recipe
from assets.bakery.svg import circle, ellipse, line, placed, shape
from assets.tower_defender import enamel
from assets.tower_defender.enamel import inked, unlined
from assets.tower_defender.solids import Section, prism, upright
from assets.tower_defender.tabletops.craft import FINE_CONTOUR, scalloped, standing
from game.tower_defender.content import palette


def recipes() -> list[Recipe]:
    toys = [placed(toy, at=(0, -5), scale=0.9) for toy in (die(), spool(), thimble(), domino())]
    flock = [placed(sheep(grazes), scale=(way, 1)) for grazes in (False, True) for way in (1, -1)]
    return [*standing("toy", toys), *standing("animal", flock)]


def die() -> str:
    cube = prism([(0, -13), (14, -2), (3, 13), (-12, 3)], 0, 14, enamel.CREAM, enamel.WHITE)
    pips = _pips(((-8.5, -7), (-4.5, -1.5), (-0.5, 4), (6.5, -1), (11, -8)), (1.3, 1.6))
    one = unlined(ellipse((1, -14), (2.8, 2.1), palette.CHERRY))
    return inked(cube, one, pips, contour=FINE_CONTOUR)


def spool() -> str:
    reel = upright(
        [
            Section(0, 4, 13, 13, enamel.TAN),
            Section(4, 20, 10, 10, enamel.PINK),
            Section(20, 24, 13, 13, enamel.SAND),
        ]
    )
    hole = ellipse((0, -24), (3.6, 2.2), palette.WALNUT)
    return (
        line("M-8 0C-20 0-22 8-14 10S-2 9 4 12", palette.PINK, 1.2)
        + inked(reel, hole, contour=FINE_CONTOUR)
        + line("M-10-7Q0 0 10-7M-10-11Q0-4 10-11", palette.WINE, 0.7)
    )


def thimble() -> str:
    cup = upright(
        [
            Section(0, 4, 11.5, 11.5, enamel.BRASS),
            Section(4, 17, 10, 8, enamel.TIN),
            Section(17, 22, 8, 0, enamel.TIN, is_domed=True),
        ]
    )
    dimples = (
        circle((x + 1.8 * (row % 2), -3.6 * row - 2 - x * x / 22), 0.7, palette.SLATE)
        for row in range(5)
        for x in (-6, -2.5, 1, 4.5)
    )
    return inked(cup, contour=FINE_CONTOUR) + "".join(dimples)


def domino() -> str:
    slab = prism([(-18, -4), (12, -15), (18, 2), (-12, 13)], 0, 5, enamel.CREAM, enamel.WHITE)
    pips = _pips(((-13, -6), (-7.5, -3.5), (-3.5, -1.6), (3, -10), (12, -6)), (1.7, 1.3))
    return inked(slab, pips, contour=FINE_CONTOUR) + line("M-2.4-11 2.4-1", palette.NIGHT, 0.8)


def sheep(grazes: bool) -> str:
    head = (
        ellipse((0, 0), (3.8, 4.4), palette.NIGHT)
        + ellipse((-3.5, -3), (2.6, 1.2), palette.NIGHT)
        + circle((1, -1), 0.8, palette.WHITE)
        + circle((0, -4.4), 2.2, palette.WHITE)
    )
    return (
        line("M-5 0v-4M4 0v-4", palette.INK, 2)
        + shape(scalloped((0, -9), (9, 5.5), 8), palette.TIN, stroke=palette.SLATE)
        + shape(scalloped((-1, -10.5), (7, 4), 7), palette.WHITE)
        + placed(head, at=(10.5, -4) if grazes else (9.5, -10), turn=10 if grazes else -15)
    )


def _pips(places: tuple[Point, ...], radii: Point) -> str:
    return unlined(*(ellipse(place, radii, palette.NIGHT) for place in places))
