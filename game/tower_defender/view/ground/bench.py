"""Lays a table out in stages, since the whole of one takes several frames' time."""

import zlib
from collections.abc import Iterator

import pygame

from game.engine.dice import Dice
from game.engine.geometry import PICTURE_WIDTH
from game.kit.sprites import Pictures, Sprite
from game.tower_defender.content.layout import BOARD_BOTTOM, BOARD_TOP
from game.tower_defender.content.tabletops import Tabletop
from game.tower_defender.rules.board import Board
from game.tower_defender.view.ground import river, road, scenery, woods
from game.tower_defender.view.ground.pieces import Pieces
from game.tower_defender.view.ground.plan import centre_of

WIDTH, HEIGHT = PICTURE_WIDTH, BOARD_BOTTOM - BOARD_TOP

Job = tuple[Board, Tabletop]


class Bench:
    """Every table is laid out on one surface, as SDL encodes a sprite again for each new one."""

    def __init__(self, pictures: Pictures) -> None:
        self.grounds: dict[Job, pygame.Surface] = {}
        """Copies of the last few that were finished for a battle."""
        self._pictures = pictures
        self._surface = pygame.Surface((WIDTH, HEIGHT))
        self._tabletops_used: set[Tabletop] = set()
        self._job: Job | None = None
        self._stages: Iterator[None] = iter(())

    def work_on(self, job: Job) -> pygame.Surface | None:
        """Does one stage, abandoning any other job. What it gives after the last is only lent."""
        if job != self._job:
            self._job, self._stages = job, self._lay_out(*job)
        for _ in self._stages:
            return None
        self._job = None
        return self._surface

    def _lay_out(self, board: Board, tabletop: Tabletop) -> Iterator[None]:
        ground, pieces = self._surface, Pieces(self._pictures, tabletop)
        dice = Dice(zlib.crc32("".join(board.marks.values()).encode()))
        pieces.sprite("felt").draw(ground)
        chequer = pieces.frames("site")
        for tile in board.sites:
            chequer[sum(tile) % 2].draw(ground, *centre_of(tile))
        if tabletop not in self._tabletops_used:  # Its felt has just had to be read.
            self._tabletops_used.add(tabletop)
            yield
        woods.lay_floor(ground, pieces, board)
        yield
        scenery.scatter_decals(ground, pieces, board, dice)
        river.lay_water(ground, pieces, board, dice)
        yield
        road.lay_road(ground, pieces, board)
        scenery.lay_plots(ground, pieces, board, dice)
        river.lay_bridges(ground, pieces, board)
        yield
        scenery.stand_props(ground, pieces, board, dice)
        yield
        _cover(ground, self._pictures.sprite("nap"))
        pieces.sprite("lamp").draw(ground)


def _cover(ground: pygame.Surface, tile: Sprite) -> None:
    for y in range(0, HEIGHT, tile.height):
        for x in range(0, WIDTH, tile.width):
            tile.draw(ground, x, y)
