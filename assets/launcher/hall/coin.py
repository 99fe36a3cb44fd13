"""The coin that starts a game, and the sparks when it lands in the slot."""

import math

from assets.bakery.curves import toward
from assets.bakery.motion import phased
from assets.bakery.recipes import Sprite, within
from assets.bakery.shapes import disc, star
from assets.bakery.svg import circle, placed, shape
from assets.launcher.hall.finishes import inked, solid
from assets.launcher.hall.fittings import GILT
from game.arcade.content.palette import BRASS, CREAM, GOLD

COIN_FRAMES = 10
SPARK_FRAMES = 6


def recipes() -> list[Sprite]:
    flight = [_in_flight(frame / (COIN_FRAMES - 1)) for frame in range(COIN_FRAMES)]
    sparks = phased(_sparks, SPARK_FRAMES)
    return [
        Sprite("coin", flight, within(24)),
        Sprite("coin-sparks", sparks, within(84)),
    ]


def coin() -> str:
    face = circle((0, 0), 10.5, BRASS) + circle((0, 0.8), 9.8, "#F5A81F")
    return solid(disc((0, 0), 15), GILT, face, shape(star((0, 0.5), 8, 3.8), CREAM), ink=1.6)


def _in_flight(progress: float) -> str:
    """It shrinks as it leaves the player's hand, and spins to meet the slot edge first."""
    size = 1.25 - 0.8 * progress**2
    width = max(0.25, abs(math.cos(1.5 * math.pi * progress)))
    return placed(coin(), scale=(size * width, size))


def _sparks(progress: float) -> str:
    reach, size = 72 - 46 * (1 - progress) ** 2, 13 * (1 - progress**2)
    return "".join(
        inked(
            star(toward((0, 0), 45 * index + 20, reach * near), size * near, size * near / 2.6, 4),
            colour,
            0.6,
        )
        for index, (near, colour) in enumerate(((1, CREAM), (0.7, GOLD)) * 4)
    )
