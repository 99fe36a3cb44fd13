"""The top of the bath, which loops sideways. Its origin is the left end of the waterline."""

import math

from assets.bakery.curves import Point, polygon
from assets.bakery.motion import phased
from assets.bakery.recipes import Bounds, Sprite
from assets.bakery.svg import circle, line, placed, shape
from assets.small_wiener.castle.theme import looping, mixed
from game.small_wiener.content.palette import DANGER, INK, KELP, MOON, MOONBEAM, PLUM

PERIOD = 128
DEPTH = 32
CREST_PITCH, CREST_HEIGHT = 32, 9
BANDS = (
    (-1.6, INK),
    (0, mixed(DANGER, MOON, 0.6)),
    (1.6, DANGER),
    (5, mixed(DANGER, PLUM, 0.45)),
    (10, mixed(DANGER, PLUM, 0.75)),
    (16, PLUM),
    (22, mixed(PLUM, KELP, 0.5)),
    (28, KELP),
)
"""How deep each colour starts. It is scalding, and its crests are as sharp as any other danger."""
FLOATING = ((47, 0.0, 3.6), (82, 0.5, 2.8), (121, 0.25, 2.4))
"""Bubbles: x, a head start and radius."""


def recipes() -> list[Sprite]:
    return [Sprite("water-surface", phased(_surface, 8), Bounds(0, -24, PERIOD, 24 + DEPTH))]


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
        bubbles += circle(((x + 40) % PERIOD, 22 - 16 * age), 1.6, mixed(DANGER, MOON, 0.4))
    return water + looping(bubbles, (PERIOD, 0))


def _swell(x: float, phase: float) -> float:
    return CREST_HEIGHT * (abs(math.sin(math.pi * (x / CREST_PITCH - phase))) - 0.8)


def _below(depth: float, phase: float) -> str:
    calm = 1 - max(0, depth) / DEPTH
    edge = [(x, depth + _swell(x, phase) * calm) for x in range(-4, PERIOD + 5, 2)]
    return polygon([*edge, (PERIOD + 4, DEPTH), (-4, DEPTH)])
