"""All that moves under water."""

import math
from typing import NamedTuple

import pygame

from game.kit.sprites import Pictures
from game.man_over_board.content.layout import FLOOR_Y
from game.man_over_board.view.sea.motion import (
    Fixture,
    Layer,
    Swinger,
    Travellers,
    draw_gliding,
    pose_at,
    swing,
)

GOLDEN_ANGLE = 2.4
CURRENT_WAVELENGTH = 410
"""Plants this far apart lean together; between them the current is seen to pass."""


class Whale(NamedTuple):
    """Asleep, it drifts to and fro in the open water between the swimmer and the reef."""

    x: int
    y: int
    drift: int
    drift_ticks: int
    beat_ticks: int

    def draw(self, canvas: pygame.Surface, pictures: Pictures, tick: int) -> None:
        body, flukes = pictures.frames("sea-whale"), pictures.frames("sea-whale-fluke")
        step_count = len(body)
        first = step_count * pose_at(swing(tick, self.beat_ticks), len(flukes) // step_count)
        x = self.x + self.drift * swing(tick, self.drift_ticks)
        draw_gliding(canvas, flukes[first : first + step_count], x, self.y)
        draw_gliding(canvas, body, x, self.y)


def _fry(index: int) -> Swinger:
    """Placed like a sunflower's seeds, which are evenly spaced but never in rows."""
    angle, distance = index * GOLDEN_ANGLE, math.sqrt(index + 0.5)
    x, y = round(math.cos(angle) * distance * 19), math.sin(angle) * distance * 7
    return Swinger("sea-fry" if index % 2 else "sea-fry-small", 22, x, y, phase=index * 0.37)


def _plant(name: str, x: int, period_ticks: int, root_y: int = FLOOR_Y) -> Swinger:
    return Swinger(name, period_ticks, x, root_y, phase=-x / CURRENT_WAVELENGTH)


SHOAL = Travellers(
    tuple(_fry(index) for index in range(13)),
    start_x=190,
    y=232,
    ticks_per_pixel=2,
    lap_length=1250,
    meander=8,
    meander_ticks=620,
)
PERCH_FAMILY = Travellers(
    (
        Swinger("sea-perch", 34, x=30),
        Swinger("sea-perch-young", 22, x=-28, y=-14),
        Swinger("sea-perch-young", 24, x=-18, y=20, phase=0.4),
    ),
    start_x=660,
    y=338,
    ticks_per_pixel=1,
    lap_length=1700,
    meander=7,
)
ANGELFISH = Travellers(
    (Swinger("sea-angelfish", 42),),
    start_x=226,
    y=318,
    ticks_per_pixel=2,
    lap_length=1330,
    meander=9,
)
PUFFER = Travellers(
    (Swinger("sea-puffer", 20),), start_x=770, y=376, ticks_per_pixel=2, lap_length=1480, meander=5
)

BACK_TO_FRONT: tuple[Layer, ...] = (
    Whale(x=722, y=246, drift=20, drift_ticks=1100, beat_ticks=190),
    SHOAL,
    ANGELFISH,
    PUFFER,
    PERCH_FAMILY,
    _plant("sea-kelp", 56, 190),
    _plant("sea-kelp", 933, 210, root_y=FLOOR_Y - 44),
    _plant("sea-grass-tall", 84, 170),
    _plant("sea-grass-middling", 202, 150),
    _plant("sea-grass-short", 304, 130),
    _plant("sea-grass-sprig", 376, 140),
    _plant("sea-grass-sprig", 562, 134),
    _plant("sea-grass-middling", 630, 176),
    _plant("sea-grass-short", 766, 126),
    _plant("sea-grass-tall", 896, 156),
    Fixture("sea-blades-left"),
    Fixture("sea-blades-right"),
)
