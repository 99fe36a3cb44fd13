"""The darker felt that is sewn on under the trees."""

import math
from collections.abc import Iterator
from itertools import pairwise

import pygame

from game.engine.geometry import Point
from game.kit.sprites import Pictures
from game.tower_defender.content import palette
from game.tower_defender.content.levels.parts import COLUMNS, ROWS
from game.tower_defender.rules.board import WAYS, Board, Tile
from game.tower_defender.view.ground.plan import beside, centre_of, dab, marked, paced, rounded_off

MARGIN_TILES = 2
"""A wood at the edge runs on this far, so that its hem is out of sight."""
WAVER = 5.5
STITCH_PITCH, STITCH_INSET = 9.5, 4
CUT_AWAY = "#FF00FF"


def lay_floor(ground: pygame.Surface, pictures: Pictures, board: Board) -> None:
    hems = sorted(map(_hem, _outlines(_floor(board))), key=lambda hem: -abs(_area(hem)))
    in_sight = ground.get_rect().inflate(24, 24).collidepoint

    def steps(pace: float) -> list[tuple[Point, Point]]:
        return [step for hem in hems for step in paced([*hem, hem[0]], pace) if in_sight(step[0])]

    edge = [at for at, _ in steps(2)]
    dab(ground, pictures.frames("meadow-hem-shadow"), edge[::2])
    dab(ground, pictures.frames("meadow-hem-side"), edge)
    sheet = pygame.Surface(ground.get_size())
    sheet.fill(CUT_AWAY)
    sheet.set_colorkey(CUT_AWAY)
    for hem in hems:
        is_clearing = _area(hem) < 0
        pygame.draw.polygon(sheet, CUT_AWAY if is_clearing else palette.MOSS, hem)
    ground.blit(sheet)
    dab(ground, pictures.frames("meadow-hem-top"), edge)
    stitches = pictures.frames("meadow-hem-stitch")
    for (x, y), (right, down) in steps(STITCH_PITCH):
        turn = round(math.atan2(down, right) / math.pi * len(stitches)) % len(stitches)
        stitches[turn].draw(ground, x - down * STITCH_INSET, y + right * STITCH_INSET)


def _floor(board: Board) -> set[Tile]:
    """Under the trees, and the bushes and gaps among them."""
    floor = set(marked(board, "T"))
    floor |= {tile for tile in marked(board, "b") if floor.intersection(beside(tile))}
    floor |= {tile for tile in marked(board, "_") if len(floor.intersection(beside(tile))) > 1}
    return {
        (x, y)
        for x in range(-MARGIN_TILES, COLUMNS + MARGIN_TILES)
        for y in range(-MARGIN_TILES, ROWS + MARGIN_TILES)
        if (min(max(x, 0), COLUMNS - 1), min(max(y, 0), ROWS - 1)) in floor
    }


def _outlines(floor: set[Tile]) -> Iterator[list[Point]]:
    """Along its tiles' outer sides: clockwise round a wood, and the other way round a clearing."""
    sides = {
        ((x, y), (right, down))
        for x, y in floor
        for right, down in WAYS.values()
        if (x + right, y + down) not in floor
    }
    while sides:
        side, outline = min(sides), []
        while side in sides:
            sides.remove(side)
            (x, y), (right, down) = side
            outline.append(centre_of((x + right * 0.42, y + down * 0.42)))
            ahead, round_corner = (x - down, y + right), (x - down + right, y + right + down)
            if ahead not in floor:
                side = (x, y), (-down, right)
            elif round_corner in floor:
                side = round_corner, (down, -right)
            else:
                side = ahead, (right, down)
        yield outline


def _hem(outline: list[Point]) -> list[Point]:
    wavering = [(x + WAVER * math.sin(y / 24), y + WAVER * math.sin(x / 36)) for x, y in outline]
    return rounded_off(wavering, 3, closed=True)


def _area(hem: list[Point]) -> float:
    return sum(x * next_y - next_x * y for (x, y), (next_x, next_y) in pairwise([*hem, hem[0]])) / 2
