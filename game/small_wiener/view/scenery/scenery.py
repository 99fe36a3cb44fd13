"""Puts a room's planes in order."""

import pygame

from game.engine.geometry import CENTRE_X, PICTURE_SIZE
from game.kit.sprites import Pictures
from game.small_wiener.content.decor import DECOR, Decor
from game.small_wiener.content.room import Room
from game.small_wiener.view.scenery import terrain
from game.small_wiener.view.scenery.distance import Distance, draw_motes
from game.small_wiener.view.scenery.furnishing import Furnishing
from game.small_wiener.view.scenery.metalwork import metalwork
from game.small_wiener.view.scenery.stamps import Layer, themed
from game.small_wiener.view.scenery.survey import Survey

FOREGROUND_RATE = 1.3
"""A foreground piece is where its decor says when it is in the middle of the picture."""


class Scenery:
    """`left` and `top` are the camera's corner, in room pixels. It keeps to the canvas's clip."""

    def __init__(self, pictures: Pictures, room: Room) -> None:
        decor = DECOR.get(room.name, Decor())
        art, survey = themed(pictures, decor.theme), Survey(room)
        furnishing = Furnishing(art, survey, decor)
        self._distance = Distance(art, room)
        self._air = survey.air
        self._mote = art("mote")
        self._room = Layer(
            [
                *furnishing.behind,
                *terrain.masonry(art, survey),
                *furnishing.inset,
                *terrain.growth(art, survey),
                *metalwork(art, survey),
                *furnishing.lights,
            ]
        )
        self._grass = Layer(terrain.grass(art, survey))
        self._foreground = furnishing.foreground

    def draw_behind(self, canvas: pygame.Surface, left: int, top: int, tick: int) -> None:
        window = canvas.get_clip()
        canvas.set_clip(self._opening(left, top).clip(window))
        self._distance.draw(canvas, left, top, tick)
        draw_motes(canvas, self._mote, left, top, tick)
        canvas.set_clip(window)
        self._room.draw(canvas, left, top, tick)

    def draw_in_front(self, canvas: pygame.Surface, left: int, top: int, tick: int) -> None:
        self._grass.draw(canvas, left, top, tick)
        for piece in self._foreground:
            x = CENTRE_X + (piece.x - left - CENTRE_X) * FOREGROUND_RATE
            piece.frames[0].draw(canvas, x, piece.y - top)

    def _opening(self, left: int, top: int) -> pygame.Rect:
        """The part of the picture that has any air in it. Stone will cover the rest."""
        view = pygame.Rect((left, top), PICTURE_SIZE)
        first, *others = [self._air[index] for index in view.collidelistall(self._air)] or [view]
        return first.unionall(others).move(-left, -top)
