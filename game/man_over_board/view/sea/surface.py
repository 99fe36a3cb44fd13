"""All that moves from the waves up."""

from typing import NamedTuple

import pygame

from game.kit.sprites import Pictures
from game.man_over_board.view.sea.motion import Fixture, Layer, Swinger, Travellers, draw_gliding


class Wave(NamedTuple):
    """A tile repeated across the picture, rolling to the right."""

    name: str
    ticks_per_pixel: int

    def draw(self, canvas: pygame.Surface, pictures: Pictures, tick: int) -> None:
        steps = pictures.frames(self.name)
        tile_width = steps[0].width
        rolled = tick / self.ticks_per_pixel % tile_width
        for left in range(-tile_width, canvas.get_width(), tile_width):
            draw_gliding(canvas, steps, left + rolled)


FRONT_WAVE = Wave("sea-wave-front", ticks_per_pixel=2)
CREST = FRONT_WAVE._replace(name="sea-wave-crest")
BOAT = Swinger("sea-boat", period_ticks=170)
LIFE_RING = BOAT._replace(name="sea-life-ring")

BIRDS = Travellers(
    (
        Swinger("sea-bird-near", 52),
        Swinger("sea-bird-far", 44, x=26, y=-12, phase=0.3),
        Swinger("sea-bird-far", 47, x=-24, y=-14, phase=0.7),
    ),
    start_x=420,
    y=38,
    ticks_per_pixel=2,
    lap_length=1200,
)

BACK_TO_FRONT: tuple[Layer, ...] = (
    Swinger("sea-lamp", period_ticks=200),
    BIRDS,
    Wave("sea-wave-far", ticks_per_pixel=6),
    Fixture("sea-sunglow"),
    BOAT,
    Wave("sea-wave-middle", ticks_per_pixel=4),
    Swinger("sea-glitter", period_ticks=110),
    Wave("sea-wave-near", ticks_per_pixel=3),
    LIFE_RING,
    FRONT_WAVE,
)
