"""The tabletop, put together from a map once a level. One map always gives one picture.

All of the pack must have come before any of it is drawn.
"""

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
from game.tower_defender.view.ground import river, road, scenery, waterways, woods
from game.tower_defender.view.ground.landmarks import landmarks_of
from game.tower_defender.view.ground.pieces import Pieces
from game.tower_defender.view.ground.plan import centre_of, marked

WIDTH, HEIGHT = PICTURE_WIDTH, BOARD_BOTTOM - BOARD_TOP
FLOATER_DRAUGHT = 4


def ground_of(
    pictures: Pictures, board: Board, tabletop: Tabletop = Tabletop.MEADOW
) -> pygame.Surface:
    """Opaque. Its top belongs at `BOARD_TOP`. It is remembered, so do not draw on it."""
    return _remembered(pictures, board, tabletop)


def preview_of(pictures: Pictures, level: Level) -> pygame.Surface:
    """A fresh picture of the whole table, with its toyboxes and its keep."""
    board, pieces = board_of(level.map), Pieces(pictures, level.tabletop)
    bench = _laid_out(pictures, board, level.tabletop)
    if spot := floater_spot(board):
        pieces.sprite("floater").draw(bench, *spot)
    for landmark in landmarks_of(board):
        landmark.sprite(pieces).draw(bench, landmark.x, landmark.y)
    return bench.copy()


def floater_spot(board: Board) -> Point | None:
    """On the ground: open water, away from bridges and from behind the landmarks."""
    ends = marked(board, "EK")
    tiles = [*waterways.bridges(board), *ends, *((x, y - 2) for x, y in ends)]
    obstacles = [centre_of(tile) for tile in tiles]

    def room(at: Point) -> float:
        from_edge = min(at[0], WIDTH - at[0], at[1], HEIGHT - at[1])
        return min(2 * from_edge, *(math.dist(at, obstacle) for obstacle in obstacles))

    waters = waterways.waters_of(board)
    places = waters.ponds or [at for reach in waters.reaches for at, _ in reach[::2]]
    spot = max(places, key=room, default=None)
    return spot and (spot[0], spot[1] + FLOATER_DRAUGHT)


@lru_cache(maxsize=2)
def _remembered(pictures: Pictures, board: Board, tabletop: Tabletop) -> pygame.Surface:
    return _laid_out(pictures, board, tabletop).copy()


@lru_cache(maxsize=1)
def _bench(_pictures: Pictures) -> pygame.Surface:
    """Every table is laid out here, since SDL encodes a sprite again for each new destination."""
    return pygame.Surface((WIDTH, HEIGHT))


def _laid_out(pictures: Pictures, board: Board, tabletop: Tabletop) -> pygame.Surface:
    ground, pieces = _bench(pictures), Pieces(pictures, tabletop)
    dice = Dice(zlib.crc32("".join(board.marks.values()).encode()))
    pieces.sprite("felt").draw(ground)
    chequer = pieces.frames("site")
    for tile in board.sites:
        chequer[sum(tile) % 2].draw(ground, *centre_of(tile))
    woods.lay_floor(ground, pieces, board)
    scenery.scatter_decals(ground, pieces, board, dice)
    river.lay_water(ground, pieces, board, dice)
    road.lay_road(ground, pieces, board)
    scenery.lay_plots(ground, pieces, board, dice)
    river.lay_bridges(ground, pieces, board)
    scenery.stand_props(ground, pieces, board, dice)
    _cover(ground, pictures.sprite("nap"))
    pieces.sprite("lamp").draw(ground)
    return ground


def _cover(ground: pygame.Surface, tile: Sprite) -> None:
    for y in range(0, HEIGHT, tile.height):
        for x in range(0, WIDTH, tile.width):
            tile.draw(ground, x, y)
