"""The sea around the swimmer. It keeps no state: the tick alone decides the picture."""

import pygame

from game.kit.sprites import Pictures
from game.man_over_board.view.sea import depths, surface
from game.man_over_board.view.sea.motion import Fixture

BACK_TO_FRONT = (Fixture("sea-backdrop"), *surface.BACK_TO_FRONT, *depths.BACK_TO_FRONT)


class Sea:
    """The scenery, in two parts, for the swimmer to be drawn between."""

    def __init__(self, pictures: Pictures) -> None:
        self._pictures = pictures

    def draw_behind(self, canvas: pygame.Surface, tick: int) -> None:
        """Paints every pixel of the canvas."""
        for layer in BACK_TO_FRONT:
            layer.draw(canvas, self._pictures, tick)

    def draw_in_front(self, canvas: pygame.Surface, tick: int) -> None:
        surface.CREST.draw(canvas, self._pictures, tick)
