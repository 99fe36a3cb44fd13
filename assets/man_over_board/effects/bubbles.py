"""Bubbles, whole and bursting."""

import math

from assets.bakery.curves import Point, toward
from assets.bakery.shapes import short_arc
from assets.bakery.svg import circle, group, line, placed
from game.man_over_board.content.palette import ABYSS, FOAM, MINT, SHIRT

LETTER_RADIUS = 14
LAST_BREATH_RADIUS = 17
SHARD_COUNT = 7


def bubble(centre: Point, radius: float) -> str:
    rim = 0.8 + radius * 0.06
    film = circle(
        centre, radius, FOAM, fill_opacity=0.16, stroke=FOAM, stroke_opacity=0.85, stroke_width=rim
    )
    if radius < 3:
        return film
    return film + line(short_arc(centre, radius * 0.6, -85, -20), SHIRT, radius * 0.22)


def letter_bubble() -> str:
    """Darker than the water, so that a pale letter reads inside it even in a shaft of light."""
    return (
        circle((0, 0), LETTER_RADIUS, ABYSS, opacity=0.3)
        + line(short_arc((0, 0), LETTER_RADIUS - 2, 75, 185), MINT, 2, opacity=0.45)
        + circle((0, 0), LETTER_RADIUS, "none", stroke=FOAM, stroke_opacity=0.85, stroke_width=1.4)
        + line(short_arc((0, 0), LETTER_RADIUS - 3, -68, -34), SHIRT, 1.9)
    )


def last_breath(progress: float) -> str:
    """Swells to its full size, wobbling less and less."""
    radius = LAST_BREATH_RADIUS * min(1, 0.4 + 1.6 * progress)
    squash = 0.26 * (1 - 0.8 * progress) * math.sin(math.tau * 1.5 * progress)
    underside = line(short_arc((0, 0), radius - 3, 75, 185), MINT, 2.4, opacity=0.6)
    return placed(underside, bubble((0, 0), radius), scale=(1 - squash, 1 + squash))


def pop(progress: float) -> str:
    """The film tears into arcs that shrink away while droplets fly from between them."""
    left = 1 - progress
    radius = LETTER_RADIUS + 8 * (1 - left**2)
    pitch = 360 / SHARD_COUNT
    pieces = []
    for shard in range(SHARD_COUNT):
        angle, half_span = shard * pitch - 80, pitch * 0.42 * left**2
        pieces.append(
            line(short_arc((0, 0), radius, angle - half_span, angle + half_span), FOAM, 1.8)
        )
        droplet = toward((0, 0), angle + pitch / 2, radius + 7 * progress)
        pieces.append(circle(droplet, 0.7 + 1.3 * left, SHIRT))
    return group(*pieces, opacity=min(1, 0.35 + left))
