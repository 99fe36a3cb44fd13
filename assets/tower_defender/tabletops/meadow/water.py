"""A ribbon of a stream, its bridges of lolly sticks, and the duck."""

import math

from assets.bakery.recipes import Recipe
from assets.bakery.svg import circle, ellipse, line, placed, shape
from assets.tower_defender.enamel import CHERRY, LEMON, ball, domed, inked, unlined
from assets.tower_defender.tabletops import river
from game.tower_defender.content import palette

WATER = river.Water("#2F6A4F", palette.SAND, palette.NIGHT, palette.COBALT, "#3B98E8", "#43AFEE")
BRIDGE = river.Bridge((palette.SAND, palette.TAN), palette.CREAM, palette.TAN, CHERRY)


def recipes() -> list[Recipe]:
    grit = [circle((0, 0), radius, palette.SAND) for radius in (2.2, 2.8, 3.3)]
    return [
        *river.water(WATER, river.wavelets(palette.ICE), grit),
        *river.bridges(BRIDGE),
        river.floater(_duck),
    ]


def _duck(phase: float) -> str:
    """It faces left."""
    body = inked(
        domed("M10-6Q6-3 2-5L-8-4Q-10 4 0 4 9 4 10-6Z", LEMON),
        shape("M-9-9.4-14-7.5-9-6Z", palette.ORANGE),
        ball((-5, -8), 4.8, LEMON),
        unlined(circle((-6.4, -8.6), 1, palette.INK)),
        contour=2.2,
    )
    wing = line("M-1-2Q3 2 6-2", palette.OCHRE, 0.9)
    bob, rock = math.sin(math.tau * phase), math.cos(math.tau * phase)
    return (
        river.wake(phase, palette.ICE)
        + ellipse((1, 2.5), (11, 3.6), palette.COBALT, opacity=0.8)
        + placed(body, wing, at=(0, 0.9 * bob - 1), turn=4 * rock)
    )
