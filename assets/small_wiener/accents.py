"""Small things in the air around an enemy."""

from assets.bakery.curves import Point, between, toward
from assets.bakery.shapes import cog, star
from assets.bakery.svg import circle, placed, shape
from assets.small_wiener.ink import Joint, inked
from assets.small_wiener.knight.skeleton import on
from game.small_wiener.content import palette

TUFT = "M-4 2A2 2 0 1 1 -3 -2A2.4 2.4 0 0 1 2 -2A2 2 0 1 1 3 2L7 5L1 3A2 2 0 0 1 -4 2Z"
SPLIT_SEAM = (-16, -30)
TUFT_FLIGHTS = (((-44, -66), 1.2), ((-62, -44), 0.9), ((-50, -20), 0.7))
"""Where each tuft ends up, from the hips, and its size."""


def glint(at: Point, colour: str) -> str:
    return shape(star(at, 19, 5, 4), colour) + shape(star(at, 13, 2.8, 4), palette.MOON)


def stuffing(torso: Joint, flown: float) -> str:
    tuft = inked(TUFT, palette.MOON)
    return "".join(
        placed(
            tuft,
            at=on(torso, between(SPLIT_SEAM, end, 0.75 + 0.5 * flown)),
            turn=end[1] * 9 * flown,
            scale=size * (1.3 - 0.5 * flown),
        )
        for end, size in TUFT_FLIGHTS
    )


def stars(head: Point, key_degrees: float) -> str:
    """A clockwork head sees cogs. Each takes the next one's place in half a turn of the key."""
    cogs = []
    for index in range(3):
        across, nearness = toward((0, 0), 120 * (index + key_degrees / 180), 1)
        at = (head[0] + 27 * across, head[1] - 33 + 7 * nearness)
        cogs.append(inked(cog(at, 5.5 + nearness, 6), palette.AMBER) + circle(at, 1.6, palette.INK))
    return "".join(cogs)
