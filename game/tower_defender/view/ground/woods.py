"""The floor that is sewn on under the trees."""

import math
from itertools import pairwise

import pygame

from game.engine.geometry import Point
from game.tower_defender.rules.board import Board, Tile
from game.tower_defender.view.ground.pieces import Pieces
from game.tower_defender.view.ground.plan import (
    beside,
    dab,
    marked,
    outlines,
    paced,
    rounded_off,
    run_off_the_map,
)

HEM_REACH_TILES, HEM_PACE = 0.42, 3
WAVER = 5.5
TRIM_INSET = 4
CUT_AWAY = "#FF00FF"


def lay_floor(ground: pygame.Surface, pieces: Pieces, board: Board) -> None:
    hems = [_hem(outline) for outline in outlines(_floor(board), HEM_REACH_TILES)]
    in_sight = ground.get_rect().inflate(24, 24).collidepoint
    steps = [step for hem in hems for step in paced([*hem, hem[0]], HEM_PACE) if in_sight(step[0])]
    edge = [at for at, _ in steps]
    dab(ground, pieces.frames("hem-shadow"), edge[::2])
    dab(ground, pieces.frames("hem-side"), edge)
    _fill(ground, pieces.scenery.floor, hems)
    dab(ground, pieces.frames("hem-top"), edge)
    trims = pieces.frames("hem-trim")
    for (x, y), (right, down) in steps[:: pieces.scenery.hem_pitch // HEM_PACE]:
        turn = round(math.atan2(down, right) / math.pi * len(trims)) % len(trims)
        trims[turn].draw(ground, x - down * TRIM_INSET, y + right * TRIM_INSET)


def _fill(ground: pygame.Surface, colour: str, hems: list[list[Point]]) -> None:
    """A clearing is cut out of a sheet, which is slow, so only a map that has one pays for it."""
    areas = [(_area(hem), hem) for hem in hems]
    if all(area > 0 for area, _ in areas):
        for hem in hems:
            pygame.draw.polygon(ground, colour, hem)
        return
    sheet = pygame.Surface(ground.get_size())
    sheet.fill(CUT_AWAY)
    sheet.set_colorkey(CUT_AWAY)
    for area, hem in sorted(areas, key=lambda each: -abs(each[0])):
        pygame.draw.polygon(sheet, colour if area > 0 else CUT_AWAY, hem)
    ground.blit(sheet)


def _floor(board: Board) -> set[Tile]:
    """Under the trees, and the bushes and gaps among them."""
    floor = set(marked(board, "T"))
    floor |= {tile for tile in marked(board, "b") if floor.intersection(beside(tile))}
    floor |= {tile for tile in marked(board, "_") if len(floor.intersection(beside(tile))) > 1}
    return run_off_the_map(floor)


def _hem(outline: list[Point]) -> list[Point]:
    wavering = [(x + WAVER * math.sin(y / 24), y + WAVER * math.sin(x / 36)) for x, y in outline]
    return rounded_off(wavering, 2, closed=True)


def _area(hem: list[Point]) -> float:
    return sum(x * next_y - next_x * y for (x, y), (next_x, next_y) in pairwise([*hem, hem[0]])) / 2
