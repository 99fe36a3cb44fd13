"""What a shared menu lies over, and how to get back to it."""

from collections.abc import Callable
from typing import NamedTuple

import pygame

from game.arcade.content import palette
from game.engine.geometry import PICTURE_HEIGHT, PICTURE_SIZE, PICTURE_WIDTH
from game.engine.scene import Scene
from game.kit.music import Sequencer

DIM_OPACITY = 150
BLUR_PIXELS = 8


class Cover(NamedTuple):
    """The covered scene is a still, dimmed once, so that a menu costs little to draw."""

    still: pygame.Surface
    music: Sequencer | None
    """It plays on under the menu, so that a change of volume can be heard."""
    back: Callable[[], Scene]

    @classmethod
    def over(
        cls, scene: Scene, music: Sequencer | None, back: Callable[[], Scene] | None = None
    ) -> "Cover":
        return cls(dimmed_still(scene), music, back or (lambda: scene))


def dimmed_still(scene: Scene, down_to_y: int = PICTURE_HEIGHT) -> pygame.Surface:
    """Out of focus too, so that nothing behind a menu looks as if it could be pressed."""
    still = pygame.Surface(PICTURE_SIZE)
    scene.draw(still)
    behind = still.subsurface(0, 0, PICTURE_WIDTH, down_to_y)
    small = pygame.transform.smoothscale_by(behind, 1 / BLUR_PIXELS)
    shade = pygame.Surface(small.size)
    shade.fill(palette.INK)
    shade.set_alpha(DIM_OPACITY)
    small.blit(shade, (0, 0))
    pygame.transform.smoothscale(small, behind.size, behind)
    return still
