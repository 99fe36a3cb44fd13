"""The tabletop, put together from a map once a level. One map always gives one picture.

All of the pack must have come before any of it is drawn.
"""

import math
from collections.abc import Callable
from functools import lru_cache

import pygame

from game.engine.geometry import Point
from game.kit.sprites import Pictures
from game.tower_defender.content.levels.parts import Level
from game.tower_defender.content.tabletops import Tabletop
from game.tower_defender.rules.board import Board, board_of
from game.tower_defender.view.ground import waterways
from game.tower_defender.view.ground.bench import HEIGHT, WIDTH, Bench
from game.tower_defender.view.ground.landmarks import landmarks_of, sights_of
from game.tower_defender.view.ground.pieces import Pieces
from game.tower_defender.view.ground.plan import centre_of, marked

FLOATER_DRAUGHT = 4
GROUNDS_KEPT = 2

_bench_for = lru_cache(maxsize=1)(Bench)


def ground_of(
    pictures: Pictures, board: Board, tabletop: Tabletop = Tabletop.MEADOW
) -> pygame.Surface:
    """Opaque. Its top belongs at `BOARD_TOP`. It is remembered, so do not draw on it."""
    return _finished(lambda: work_on_ground(pictures, board, tabletop))


def preview_of(pictures: Pictures, level: Level) -> pygame.Surface:
    """A fresh picture of the whole table, with its toyboxes and its keep."""
    return _finished(lambda: work_on_preview(pictures, level))


def work_on_ground(pictures: Pictures, board: Board, tabletop: Tabletop) -> pygame.Surface | None:
    """A frame's share of `ground_of`, which gives nothing until all is done."""
    bench, job = _bench_for(pictures), (board, tabletop)
    if job not in bench.grounds and (table := bench.work_on(job)):
        bench.grounds = dict([*bench.grounds.items(), (job, table.copy())][-GROUNDS_KEPT:])
    return bench.grounds.get(job)


def work_on_preview(pictures: Pictures, level: Level) -> pygame.Surface | None:
    """A frame's share of `preview_of`, likewise."""
    board, pieces = board_of(level.map), Pieces(pictures, level.tabletop)
    if not (table := _bench_for(pictures).work_on((board, level.tabletop))):
        return None
    if spot := floater_spot(board):
        pieces.sprite("floater").draw(table, *spot)
    for landmark in sorted([*landmarks_of(board), *sights_of(level)]):
        landmark.sprite(pieces).draw(table, landmark.x, landmark.y)
    return table.copy()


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


def _finished(work: Callable[[], pygame.Surface | None]) -> pygame.Surface:
    while not (picture := work()):
        pass
    return picture
