"""Holds the scene that is showing, and the way from one scene to the next."""

import pygame

from game.engine.input import Input
from game.engine.scene import Scene

DISSOLVE_TICKS = 12


class Stage:
    """A dissolve is only drawn: the new scene takes input from its first tick."""

    def __init__(self, canvas: pygame.Surface, scene: Scene) -> None:
        self.scene = scene
        self._canvas = canvas
        self._afterimage = canvas.copy()
        self._dissolve_ticks_left = 0

    def show(self, scene: Scene) -> None:
        if scene is not self.scene and scene.dissolves_in:
            self._afterimage.blit(self._canvas, (0, 0))
            self._dissolve_ticks_left = DISSOLVE_TICKS
        self.scene = scene

    def update(self, given: Input) -> None:
        self._dissolve_ticks_left = max(0, self._dissolve_ticks_left - 1)
        self.show(self.scene.update(given))

    def draw(self) -> None:
        self.scene.draw(self._canvas)
        if self._dissolve_ticks_left:
            self._afterimage.set_alpha(255 * self._dissolve_ticks_left // (DISSOLVE_TICKS + 1))
            self._canvas.blit(self._afterimage, (0, 0))
