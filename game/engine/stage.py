"""Holds the scene that is showing, and the way from one scene to the next."""

import math

import pygame

from game.engine.geometry import Point
from game.engine.input import Input
from game.engine.scene import Scene

DISSOLVE_TICKS = 12

DOUBLE_CLICK_TICKS = 24
DOUBLE_CLICK_PIXELS = 12
"""The second half of a double click must not press whatever the first has put under it."""


class Stage:
    """A dissolve is only drawn: the new scene takes input from its first tick."""

    def __init__(self, canvas: pygame.Surface, scene: Scene) -> None:
        self.scene = scene
        self._canvas = canvas
        self._afterimage = canvas.copy()
        self._dissolve_ticks_left = 0
        self._entered_by_click_at: Point = (0, 0)
        self._double_click_ticks_left = 0

    def show(self, scene: Scene) -> None:
        if scene is self.scene:
            return
        self._double_click_ticks_left = 0
        if scene.dissolves_in:
            self._afterimage.blit(self._canvas, (0, 0))
            self._dissolve_ticks_left = DISSOLVE_TICKS
        self.scene = scene

    def update(self, given: Input) -> None:
        self._dissolve_ticks_left = max(0, self._dissolve_ticks_left - 1)
        self._double_click_ticks_left = max(0, self._double_click_ticks_left - 1)
        if given.clicked_at and self._is_second_half(given.clicked_at):
            given = given._replace(clicked_at=None, pointed_at=None, strokes=())
        before = self.scene
        self.show(before.update(given))
        if given.clicked_at and self.scene is not before:
            self._entered_by_click_at = given.clicked_at
            self._double_click_ticks_left = DOUBLE_CLICK_TICKS

    def draw(self) -> None:
        self.scene.draw(self._canvas)
        if self._dissolve_ticks_left:
            self._afterimage.set_alpha(255 * self._dissolve_ticks_left // (DISSOLVE_TICKS + 1))
            self._canvas.blit(self._afterimage, (0, 0))

    def _is_second_half(self, click: Point) -> bool:
        near = math.dist(click, self._entered_by_click_at) < DOUBLE_CLICK_PIXELS
        return near and self._double_click_ticks_left > 0
