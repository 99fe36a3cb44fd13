"""The tabletop, put together from a map once a level. One map always gives one picture."""

import math
import zlib
from functools import lru_cache

import pygame

from game.engine.dice import Dice
from game.engine.geometry import PICTURE_WIDTH, Point
from game.kit.sprites import Pictures, Sprite
from game.tower_defender.content.layout import BOARD_BOTTOM, BOARD_TOP
from game.tower_defender.content.levels.parts import Level
from game.tower_defender.content.tabletops import Tabletop
from game.tower_defender.rules.board import Board, board_of
from game.tower_defender.view.ground import river, road, scenery, woods
from game.tower_defender.view.ground.plan import centre_of, marked

DUCK_DRAUGHT = 4


def ground_of(
    pictures: Pictures, board: Board, tabletop: Tabletop = Tabletop.MEADOW
) -> pygame.Surface:
    """Opaque. Its top belongs at `BOARD_TOP`. It is remembered, so do not draw on it."""
    return _remembered(pictures, board, tabletop)


def preview_of(pictures: Pictures, level: Level) -> pygame.Surface:
    """A fresh picture of the whole table, with its toyboxes and its keep."""
    board = board_of(level.map)
    preview = _laid_out(pictures, board, level.tabletop)
    for tile in sorted(marked(board, "EK"), key=lambda tile: tile[1]):
        name = "keep" if board.marks[tile] == "K" else "toybox"
        pictures.sprite(name).draw(preview, *centre_of(tile))
    return preview


@lru_cache(maxsize=2)
def _remembered(pictures: Pictures, board: Board, tabletop: Tabletop) -> pygame.Surface:
    return _laid_out(pictures, board, tabletop)


def _laid_out(pictures: Pictures, board: Board, tabletop: Tabletop) -> pygame.Surface:
    ground = pygame.Surface((PICTURE_WIDTH, BOARD_BOTTOM - BOARD_TOP))
    dice = Dice(zlib.crc32("".join(board.marks.values()).encode()))
    pictures.sprite("meadow-felt").draw(ground)
    for tile in board.sites:
        pictures.frames("meadow-site")[sum(tile) % 2].draw(ground, *centre_of(tile))
    woods.lay_floor(ground, pictures, board)
    scenery.scatter_decals(ground, pictures, board, dice)
    river.lay_water(ground, pictures, board, dice)
    road.lay_road(ground, pictures, board)
    scenery.lay_plots(ground, pictures, board, dice)
    river.lay_bridges(ground, pictures, board)
    scenery.stand_props(ground, pictures, board, dice)
    _cover(ground, pictures.sprite("meadow-nap"))
    pictures.sprite("meadow-lamp").draw(ground)
    return ground


def duck_spot(board: Board) -> Point | None:
    """On the picture: open water, away from bridges and from behind the keep."""
    keeps = marked(board, "K")
    obstacles = [*river.bridges(board), *keeps, *((x, y - 2) for x, y in keeps)]

    def room(at: Point) -> float:
        from_edge = min(at[0], PICTURE_WIDTH - at[0], at[1], BOARD_BOTTOM - BOARD_TOP - at[1])
        return min(2 * from_edge, *(math.dist(at, centre_of(tile)) for tile in obstacles))

    spot = max((at for course in river.courses(board) for at in course), key=room, default=None)
    return spot and (spot[0], spot[1] + BOARD_TOP + DUCK_DRAUGHT)


def _cover(ground: pygame.Surface, tile: Sprite) -> None:
    for y in range(0, ground.get_height(), tile.height):
        for x in range(0, ground.get_width(), tile.width):
            tile.draw(ground, x, y)
