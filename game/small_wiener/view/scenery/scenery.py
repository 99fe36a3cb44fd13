"""Puts a room's planes in order."""

from collections.abc import Sequence

import pygame

from game.engine.geometry import CENTRE_X, PICTURE_SIZE
from game.engine.strain import Detail
from game.kit.sprites import Pictures
from game.small_wiener.content.decor import DECOR, Piece, Wall
from game.small_wiener.content.interiors import INTERIORS
from game.small_wiener.content.room import Room
from game.small_wiener.view.scenery import terrain
from game.small_wiener.view.scenery.backing import Backing, planned_walls
from game.small_wiener.view.scenery.clearance import in_play
from game.small_wiener.view.scenery.decorator import planned_insets, planned_pieces
from game.small_wiener.view.scenery.distance import Distance, draw_motes
from game.small_wiener.view.scenery.furnishing import Furnishing
from game.small_wiener.view.scenery.interior import interior_stamps, unburied
from game.small_wiener.view.scenery.metalwork import metalwork, steel
from game.small_wiener.view.scenery.stamps import Layer, down_to, themed
from game.small_wiener.view.scenery.survey import Survey

FOREGROUND_RATE = 1.3
"""A foreground piece is where its decor says when it is in the middle of the picture."""


class Scenery:
    """`left` and `top` are the camera's corner, in room pixels. It keeps to the canvas's clip."""

    def __init__(self, pictures: Pictures, room: Room) -> None:
        art, survey, busy = themed(pictures, room.theme), Survey(room), in_play(room)
        interior = INTERIORS.get(room.name)
        backing, pieces = _layout(survey, busy)
        furnishing = Furnishing(art, survey, backing, pieces)
        self._distance = Distance(art, room)
        self._openings = backing.openings
        self._mote = art("mote")
        self._room = Layer(
            [
                *furnishing.walls,
                *(unburied(interior_stamps(art, interior), survey) if interior else ()),
                *furnishing.behind,
                *terrain.masonry(art, survey),
                *steel(art, room),
                *down_to(Detail.THIN, furnishing.inset),
                *down_to(Detail.THIN, terrain.growth(art, survey, busy)),
                *metalwork(art, survey),
                *furnishing.lights,
            ]
        )
        self._grass = Layer(terrain.grass(art, survey, busy))
        self._foreground = furnishing.foreground

    def draw_behind(
        self, canvas: pygame.Surface, left: int, top: int, tick: int, detail: Detail = Detail.FULL
    ) -> None:
        window = canvas.get_clip()
        if opening := self._opening(left, top).clip(window):
            canvas.set_clip(opening)
            self._distance.draw(canvas, left, top, tick, detail)
            draw_motes(canvas, self._mote, left, top, tick, detail)
            canvas.set_clip(window)
        self._room.draw(canvas, left, top, tick, detail)

    def draw_in_front(
        self, canvas: pygame.Surface, left: int, top: int, tick: int, detail: Detail = Detail.FULL
    ) -> None:
        if detail is Detail.BARE:
            return
        self._grass.draw(canvas, left, top, tick)
        for piece in self._foreground:
            x = CENTRE_X + (piece.x - left - CENTRE_X) * FOREGROUND_RATE
            piece.frames[0].draw(canvas, x, piece.y - top)

    def _opening(self, left: int, top: int) -> pygame.Rect:
        """The part of the picture where the distance shows. Walls will cover the rest."""
        view = pygame.Rect((left, top), PICTURE_SIZE)
        seen = [self._openings[index] for index in view.collidelistall(self._openings)]
        first, *others = seen or [pygame.Rect()]
        return first.unionall(others).move(-left, -top)


def _layout(survey: Survey, busy: list[pygame.Rect]) -> tuple[Backing, Sequence[Piece]]:
    room = survey.room
    if decor := DECOR.get(room.name):
        return Backing(survey, decor.walls), decor.pieces
    if interior := INTERIORS.get(room.name):
        everywhere = Wall(0, 0, len(room.rows[0]), len(room.rows))
        backing = Backing(survey, [everywhere], (lining.wall for lining in interior.linings))
        return backing, [*interior.pieces, *planned_insets(survey, backing, busy)]
    backing = Backing(survey, planned_walls(survey))
    return backing, planned_pieces(survey, backing, busy)
