"""A scene held still behind a menu."""

from collections.abc import Callable
from typing import cast

import pygame

DIM_OPACITY = 165
BLUR_PIXELS = 8

Draw = Callable[[pygame.Surface], None]


def still_of(draw: Draw) -> pygame.Surface:
    """Drawn on the canvas, because SDL would encode every sprite again for another surface."""
    canvas = cast("pygame.Surface", pygame.display.get_surface())
    showing = canvas.copy()
    draw(canvas)
    still = canvas.copy()
    canvas.blit(showing, (0, 0))
    return still


def blurred_still_of(draw: Draw, dimmed_with: str) -> pygame.Surface:
    """Out of focus, so that no button behind a menu looks as if it could be pressed."""
    still = still_of(draw)
    small = pygame.transform.smoothscale_by(still, 1 / BLUR_PIXELS)
    dim(small, dimmed_with)
    return pygame.transform.smoothscale(small, still.size, still)


def dim(picture: pygame.Surface, colour: str) -> None:
    shade = pygame.Surface(picture.size)
    shade.fill(colour)
    shade.set_alpha(DIM_OPACITY)
    picture.blit(shade, (0, 0))
