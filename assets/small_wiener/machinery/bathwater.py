"""The top of the bath, which loops sideways. Its origin is the left end of the waterline."""

import math

from assets.bakery.curves import Point, polygon
from assets.bakery.motion import phased
from assets.bakery.recipes import Bounds, Sprite
from assets.bakery.shapes import disc
from assets.bakery.svg import circle, line, placed, shape
from assets.small_wiener.castle.theme import looping, mixed
from game.small_wiener.content.palette import DANGER, HAZE, KELP, MOON, MOONBEAM, MOSS, PLUM

PERIOD = 128
DEPTH = 32
BANDS = (
    (-1.4, PLUM),
    (0, DANGER),
    (2.2, mixed(MOSS, MOONBEAM, 0.3)),
    (6, MOSS),
    (13, mixed(MOSS, KELP, 0.45)),
    (21, mixed(MOSS, KELP, 0.78)),
    (27, KELP),
)
"""How deep each colour starts."""
SUDS = (
    ((8, 0, 3.4), (14, -2, 5.4), (22, -3.5, 6.6), (30, -1, 4.6), (36, 0.5, 2.8)),
    ((60, 0, 2.8), (65, -1.5, 4.4), (71, 0, 3.2)),
    ((92, 0, 3), (98, -2, 5.6), (106, -1, 4.4), (112, 0.5, 2.8)),
)
"""Heaps of lobes: x, y and radius."""
FLOATING = ((47, 0.0, 3.6), (82, 0.5, 2.8), (121, 0.25, 2.4))
"""Bubbles: x, a head start and radius."""


def recipes() -> list[Sprite]:
    return [Sprite("water-surface", phased(_surface, 4), Bounds(0, -24, PERIOD, 24 + DEPTH))]


def bubble(at: Point, radius: float) -> str:
    film = circle((0, 0), radius, "none", stroke=MOONBEAM, stroke_width=1)
    sheen = line(f"M{radius} 0A{radius} {radius} 0 0 1 0 {radius}", DANGER, 1.2)
    return placed(film, sheen, circle((-radius * 0.35, -radius * 0.35), radius * 0.26, MOON), at=at)


def _surface(phase: float) -> str:
    water = "".join(shape(_below(depth, phase), colour) for depth, colour in BANDS)
    bubbles = ""
    for x, lead, radius in FLOATING:
        age = (phase + lead) % 1
        bubbles += bubble(
            (x + 2 * math.sin(math.tau * age), -3 - 16 * age), radius * (0.8 + age / 2)
        )
        bubbles += circle(((x + 40) % PERIOD, 22 - 16 * age), 1.3, mixed(MOSS, MOONBEAM, 0.5))
    return water + looping("".join(_heap(heap, phase) for heap in SUDS) + bubbles, (PERIOD, 0))


def _swell(x: float, phase: float) -> float:
    return 1.3 * math.sin(math.tau * (2 * x / PERIOD - phase))


def _below(depth: float, phase: float) -> str:
    lag = max(0, depth - 3) / 30
    edge = [(x, depth + _swell(x, phase - lag)) for x in range(-4, PERIOD + 5, 4)]
    return polygon([*edge, (PERIOD + 4, DEPTH), (-4, DEPTH)])


def _heap(lobes: tuple[tuple[float, float, float], ...], phase: float) -> str:
    def layer(growth: float, lift: float, colour: str) -> str:
        discs = (disc((x, y + _swell(x, phase) - lift), size + growth) for x, y, size in lobes)
        return shape("".join(discs), colour)

    return layer(1.2, -0.4, DANGER) + layer(0, 0, HAZE) + layer(-0.8, 0.9, MOON)
