"""Fire, poison, ice and water on a peep, about its chest and clear of its face."""

import math
from collections.abc import Sequence

from assets.bakery.curves import pair
from assets.bakery.shapes import star
from assets.bakery.svg import circle, group, line, placed, shape
from assets.tower_defender.enamel import ICE, flat, inked, unlined
from assets.tower_defender.peeps.glyphs import glyph
from assets.tower_defender.peeps.motes import FALLING, RISING, drifting
from game.tower_defender.content import palette

GROUND = 15


def _flames(phase: float, colour: str, roots: Sequence[tuple[float, float, float]]) -> str:
    """A root is a place and a height."""
    flames = ""
    for index, (x, y, tallest) in enumerate(roots):
        beat = math.tau * (phase + index * 0.37)
        height = tallest * (0.85 + 0.15 * math.sin(beat))
        tip = pair((x * 0.16 + 1.8 * math.cos(beat), -height))
        tongue = f"M0 2C-6 1.4-3.6 {-height * 0.5:.1f} {tip}C1.6 {-height * 0.5:.1f} 6.4 1 0 2Z"
        outer = shape(tongue, colour, stroke=palette.WINE, stroke_width=0.9)
        flames += placed(outer, placed(shape(tongue, palette.LEMON), scale=0.56), at=(x, y))
    return flames


def burning(phase: float) -> str:
    return _flames(phase, palette.ORANGE, ((-12.5, 4, 19), (14, 6, 17), (-3, 12, 9)))


def blazing(phase: float) -> str:
    roots = ((-11, -9, 15), (11, -10, 14), (-14, 7, 20), (15, 8, 19), (0, 14, 10))
    ember = shape(star((0, 0), 2.6, 1, 4), palette.LEMON)
    embers = drifting(ember, (((-14, -10), (-20, -24)), ((15, -9), (20, -23))), phase)
    return _flames(phase, palette.CHERRY, roots) + embers


def poisoned(phase: float) -> str:
    bubble = circle((0, 0), 3.2, palette.ACID, stroke=palette.PINE, stroke_width=1)
    shiny = bubble + circle((-1, -1), 1, palette.WHITE)
    return drifting(shiny, (*RISING, ((-5, 13), (-12, 2)), ((9, -8), (12, -20))), phase)


def frozen(phase: float) -> str:
    crust = (
        "M-12 16-14.5 5-9 9.5-6.5 5.5-3 10 .5 7 4 10.5 7.5 6 9.5 9.5 14.5 4.5 12.5 16Q0 19-12 16Z"
    )
    facets = shape(
        "M-6.5 6.5-3.5 17-1 17.3-3 10.5ZM7.5 7 6 17 11.6 15.6 13.6 6.4 9.5 10.6Z", palette.SKY
    )
    glint = shape(star((0, 0), 4, 1.1, 4), palette.WHITE)
    glints = drifting(glint, (((-12, 6), (-12, 6)), ((9, 9), (9, 9))), phase)
    return inked(flat(crust, ICE), unlined(facets), contour=1.8) + glints


def snowed(phase: float) -> str:
    drift = "M-12 16Q-12 11.5-7 12.5-4 10.5 0 13 5 10.5 8 12.5 12.5 12 12.5 16 0 19-12 16Z"
    flake = shape(star((0, 0), 3.8, 1.8, 6), palette.WHITE)
    routes = (((-12, -20), (-16, 8)), ((17, -8), (15, 13)), ((10, -24), (17, -6)))
    snow = shape(drift, palette.WHITE) + drifting(flake, routes, phase)
    return group(snow, stroke=palette.COBALT, stroke_width=1.3, paint_order="stroke")


def wet(phase: float) -> str:
    spread = 9 + 7 * phase
    ripple = (
        f"M{pair((-spread, GROUND))}a{pair((spread, spread / 3.2))} 0 0 0 {pair((2 * spread, 0))}"
    )
    return line(ripple, palette.SKY, 2.2 - 1.6 * phase) + drifting(
        glyph("wet"), FALLING, phase, 0.78
    )
