"""What lies flat on the sand, so that a tower can stand on it: grit, shells and starfish."""

from assets.bakery.curves import toward
from assets.bakery.recipes import Recipe, Sprite
from assets.bakery.shapes import spokes, star
from assets.bakery.svg import circle, ellipse, line, placed, shape
from assets.tower_defender.enamel import Enamel
from assets.tower_defender.tabletops.craft import DECAL_BOUNDS
from assets.tower_defender.tabletops.shore.paints import CORAL, DAMP, LAGOON, PEBBLE, SHELL
from game.tower_defender.content import palette

LILAC = Enamel(palette.WHITE, "#C79BD8", palette.PLUM)
GRIT = (((-3, -1, 2.1), (3, 2, 1.4)), ((0, 0, 1.8),), ((3, -2, 1.7), (-2, 1, 1.2), (2, 3, 1)))
"""Each grain's place and radius."""


def recipes() -> list[Recipe]:
    grit = [
        "".join(_grain(x, y, radius, colour) for x, y, radius in grains)
        for grains in GRIT
        for colour in (palette.CREAM, PEBBLE.base)
    ]
    shells = [placed(scallop(SHELL), turn=turn, scale=0.55) for turn in (-30, 25, 160)]
    starfish = [placed(_starfish(paint), scale=(1, 0.82)) for paint in (CORAL, LAGOON, LILAC)]
    return [
        Sprite("grit", grit, DECAL_BOUNDS),
        Sprite("shell", shells, DECAL_BOUNDS),
        Sprite("starfish", starfish, DECAL_BOUNDS),
    ]


def scallop(paint: Enamel) -> str:
    fan = "M-4 8-3 5-10-2Q-11-6-7-7-6-10-2.5-9.5 0-12 2.5-9.5 6-10 7-7 11-6 10-2L3 5 4 8Z"
    ribs = spokes((0, 6), 3, 14, (-118, -99, -81, -62))
    return shape(fan, paint.base, stroke=DAMP, stroke_width=1.1) + line(ribs, paint.shaded, 1)


def _grain(x: float, y: float, radius: float, colour: str) -> str:
    shadow = ellipse((x + 0.5, y + 0.9), (radius, radius * 0.8), DAMP, opacity=0.45)
    return shadow + ellipse((x, y), (radius, radius * 0.8), colour)


def _starfish(paint: Enamel) -> str:
    arms = star((0, 0), 7, 2.4)
    spots = (circle(toward((0, 0), 72 * arm - 90, 3.6), 0.7, paint.lit) for arm in range(5))
    return placed(
        placed(shape(arms, paint.shaded, stroke=paint.shaded, stroke_width=2.6), at=(0.5, 0.8)),
        shape(arms, paint.base, stroke=paint.base, stroke_width=1.6),
        *spots,
        turn=14,
    )
