"""Turquoise ribbon edged with lace, its piers, and a paper boat."""

import math

from assets.bakery.recipes import Recipe
from assets.bakery.svg import circle, ellipse, line, placed, shape
from assets.tower_defender.enamel import inked
from assets.tower_defender.tabletops import river
from assets.tower_defender.tabletops.shore.paints import CORAL, LAGOON
from game.tower_defender.content import palette

WET_SAND, LACE = "#A8743F", "#E6F4E8"
WATER = river.Water(WET_SAND, LACE, "#7FDDD6", "#1596AE", "#1FB2BE", "#35C4C6")
PIER = river.Bridge(
    (palette.SAND, palette.TAN), palette.WHITE, palette.WHITE, CORAL, palette.COBALT
)


def recipes() -> list[Recipe]:
    scallop = (
        circle((0.5, 1), 5.6, WET_SAND) + circle((0, 0), 4.8, LACE) + circle((0, 0), 1.5, "#5CC4C6")
    )
    return [
        *river.water(WATER, river.wavelets(LACE), [scallop]),
        *river.bridges(PIER),
        river.floater(_boat),
    ]


def _boat(phase: float) -> str:
    boat = inked(
        shape("M-8-4 0-20V-2Z", palette.WHITE),
        shape("M8-4 0-20V-2Z", palette.TIN),
        shape("M-15-9 0-4 15-9 9 3H-9Z", palette.WHITE),
        shape("M0-4 15-9 9 3Z", palette.CREAM),
        contour=2,
    )
    stripe = line("M-9.5 0.4H9.5", CORAL.base, 1.8)
    bob, rock = math.sin(math.tau * phase), math.cos(math.tau * phase)
    return (
        river.wake(phase, LACE)
        + ellipse((1, 3), (12, 3.6), LAGOON.shaded, opacity=0.8)
        + placed(boat, stripe, at=(0, 0.9 * bob - 1), turn=5 * rock)
    )
