"""Scraps of coloured paper, thrown up for a winner."""

import math
from random import Random

from assets.bakery.curves import toward
from assets.bakery.svg import placed, shape
from assets.man_over_board.swimmer.looks import RIVAL
from game.man_over_board.content.palette import CREAM, LIME, MUSTARD, SHIRT, TIE

COLOURS = (TIE, MUSTARD, CREAM, RIVAL.tie.base, LIME, SHIRT, MUSTARD)
CUTS = ("M-5-3H5V3H-5Z", "M-5 4L0-5L5 4Z", "M-8-2Q-4-6 0-2T8-2V2Q4 6 0 2T-8 2Z")
SCRAP_COUNT = 54
GOLDEN_RATIO = 0.618
"""Steps of this share spread the scraps evenly without making a pattern."""


def confetti(progress: float) -> str:
    """The air stops each scrap quickly; it then tumbles down, and shrinks away at the end."""
    chance = Random(3)
    thrown = 1 - (1 - progress) ** 4
    size = min(1, 0.25 + 4 * (1 - progress))
    scraps = []
    for scrap in range(SCRAP_COUNT):
        heading = -170 + 160 * (scrap * GOLDEN_RATIO % 1)
        x, y = toward((0, 0), heading, 135 * (1 - scrap / (SCRAP_COUNT + 6)) ** 0.5 * thrown)
        fall = chance.uniform(70, 125) * progress**2
        tumble = chance.uniform(0, math.tau) + chance.uniform(6, 11) * progress
        scraps.append(
            placed(
                shape(CUTS[scrap % len(CUTS)], COLOURS[scrap % len(COLOURS)]),
                at=(x + 4 * progress * math.sin(tumble), y + fall),
                turn=math.degrees(tumble) / 2,
                scale=(size, size * (0.35 + 0.65 * abs(math.cos(tumble)))),
            )
        )
    return "".join(scraps)
