"""Raked sand, and a boardwalk of whitewashed lolly sticks."""

import math

from assets.bakery.curves import Point, polygon, smooth
from assets.bakery.recipes import Recipe
from assets.bakery.svg import circle, group, line, placed, shape
from assets.tower_defender.tabletops import cloth, road
from assets.tower_defender.tabletops.road import Course, Strip
from assets.tower_defender.tabletops.shore.paints import BEACH, DAMP, LAGOON
from game.tower_defender.content import palette
from game.tower_defender.content.tabletops import SCENERY, Tabletop

SAND, SUNLIT = "#CC8B42", "#F8D48C"
DUNES = ((70, 0.4), (165, 2.6), (255, 4.4), (345, 1.3))
"""How far down the table each crest runs, and where in its swell it starts."""
PAINTS = ("#DDE7DA", "#C8E1D9", "#E4E4D0", "#BCDDD8", "#DDE7DA", "#C8E1D9")
GAP = "#7F9A98"
PLANK_PITCH, HALF_WIDTH, HALF_TRODDEN = 10, 21, 16


def recipes() -> list[Recipe]:
    layers = (Strip(DAMP, 51, (1, 3), 0.3), Strip(palette.WALNUT, 38, (0, 1)), _sticks, _trodden)
    floor = SCENERY[Tabletop.SHORE].floor
    return [
        *cloth.felt(SAND, "".join(_dune(*dune) for dune in DUNES), _sites()),
        *cloth.hem(floor, DAMP, DAMP, cloth.running_stitch(BEACH.lit)),
        cloth.lamp(palette.CREAM, 0.06, "#7A2438", 0.32),
        *road.pieces(layers, LAGOON.shaded),
    ]


def _dune(level: float, start: float) -> str:
    crest = [
        (x, level + 24 * math.sin(x / 105 + start) + 9 * math.sin(x / 47 - start))
        for x in range(-40, cloth.TABLE.width + 80, 40)
    ]
    path = smooth(crest, closed=False)
    lit = (placed(line(path, BEACH.lit, 2 * half), at=(0, -half)) for half in (4, 11, 20))
    lee = (placed(line(path, BEACH.shaded, 2 * half), at=(0, half)) for half in (2, 6))
    return "".join(group(band, opacity=0.07) for band in lit) + "".join(
        group(band, opacity=0.2) for band in lee
    )


def _sites() -> list[str]:
    """Patted flat, and raked one way and then the other."""

    def square(turn: float, strength: float) -> str:
        rake = "".join(f"M-12 {y}q4-2 8 0t8 0t8 0" for y in (-10.5, -3.5, 3.5, 10.5))
        return (
            cloth.site(SUNLIT, strength)
            + placed(line(rake, BEACH.shaded, 1.2, opacity=0.3), turn=turn)
            + placed(line(rake, palette.CREAM, 1, opacity=0.2), at=(1, 1), turn=turn)
        )

    return [square(0, 0.38), square(90, 0.27)]


def _planks(course: Course) -> list[tuple[float, float, str]]:
    """The shares of the course at which each starts and ends, and its paint."""
    count = round(course.length() / PLANK_PITCH)
    return [(index / count, (index + 1) / count, PAINTS[index]) for index in range(count)]


def _sticks(course: Course) -> str:
    def outline(start: float, end: float) -> str:
        def tip(side: int) -> list[Point]:
            turns = (math.pi * step / 6 for step in range(7))
            middle, half = (start + end) / 2, side * (end - start) / 2
            return [
                course.at(
                    middle + half * math.cos(angle), side * (HALF_WIDTH - 3 + 4 * math.sin(angle))
                )
                for angle in turns
            ]

        return polygon([*tip(-1), *tip(1)])

    sticks = [(outline(start, end), paint) for start, end, paint in _planks(course)]
    sides = (
        shape(stick, palette.WALNUT, stroke=palette.WALNUT, stroke_width=3) for stick, _ in sticks
    )
    faces = (shape(stick, paint, stroke=DAMP, stroke_width=0.9) for stick, paint in sticks)
    nails = (
        circle(course.at((start + end) / 2, side * (HALF_TRODDEN + 1.6)), 0.8, palette.SLATE)
        for start, end, _ in _planks(course)
        for side in (-1, 1)
    )
    return placed(*sides, at=(0, 1)) + "".join(faces) + "".join(nails)


def _trodden(course: Course) -> str:
    """Its gaps are faint, so that they do not flicker behind the peeps."""
    drawing = ""
    for index, (start, end, paint) in enumerate(_planks(course)):
        corners = ((start, -1), (end, -1), (end, 1), (start, 1))
        plank = polygon([course.at(share, side * HALF_TRODDEN) for share, side in corners])
        along, aside = start + (end - start) * (0.35 + 0.3 * (index % 2)), index * 11 % 17 - 12
        grain = polygon([course.at(along, aside), course.at(along, aside + 9)])
        gaps = "".join(
            polygon([course.at(share, -HALF_TRODDEN), course.at(share, HALF_TRODDEN)])
            for share in (start, end)
        )
        drawing += shape(plank, paint) + line(grain, GAP, 0.6, opacity=0.45) + line(gaps, GAP, 1)
    return drawing
