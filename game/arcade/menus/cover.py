"""What a shared menu lies over, and how to get back to it."""

from collections.abc import Callable
from typing import NamedTuple, cast

import pygame

from game.arcade.content import palette
from game.engine.geometry import PICTURE_SIZE
from game.engine.scene import Scene
from game.kit.music import Sequencer

DIM_OPACITY = 165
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
        """Out of focus too, so that no button behind the menu looks as if it could be pressed."""
        still = still_of(scene)
        small = pygame.transform.smoothscale_by(still, 1 / BLUR_PIXELS)
        dim(small)
        pygame.transform.smoothscale(small, PICTURE_SIZE, still)
        return cls(still, music, back or (lambda: scene))

    def play_music(self) -> None:
        if self.music:
            self.music.keep_playing()


def still_of(scene: Scene) -> pygame.Surface:
    """Drawn on the canvas, because SDL would encode every sprite again for another surface."""
    canvas = cast("pygame.Surface", pygame.display.get_surface())
    showing = canvas.copy()
    scene.draw(canvas)
    still = canvas.copy()
    canvas.blit(showing, (0, 0))
    return still


def dim(picture: pygame.Surface) -> None:
    shade = pygame.Surface(picture.size)
    shade.fill(palette.INK)
    shade.set_alpha(DIM_OPACITY)
    picture.blit(shade, (0, 0))
