"""Where a map's water runs, where it lies still, and where it is bridged."""

import math
from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from game.engine.geometry import Point
from game.tower_defender.content.layout import TILE
from game.tower_defender.rules.board import Board, Tile
from game.tower_defender.view.ground.plan import (
    ROAD_MARKS,
    Step,
    beside,
    centre_of,
    marked,
    outlines,
    paced,
    rounded_off,
    run_off_the_map,
)

PACE = 4
MEANDER = 5
BLOCK = tuple(product((0, 1), repeat=2))


class Waters(NamedTuple):
    """Water that is two tiles by two or more is a pond. The rest is river."""

    reaches: list[list[Step]]
    """Down the middle of each."""
    shores: list[list[Step]]
    """Round each pond, half a tile from its bank."""
    ponds: list[Point]
    """The middle of every two tiles by two."""


def bridges(board: Board) -> dict[Tile, str]:
    """Road with water on both sides, and whether it runs across the picture or down it."""
    water = set(marked(board, "~"))
    return {
        (x, y): way
        for x, y in marked(board, ROAD_MARKS)
        for way, (right, down), along in (("across", (0, 1), "<>+"), ("down", (1, 0), "^v+"))
        if {(x + right, y + down), (x - right, y - down)} <= water and board.marks[x, y] in along
    }


@lru_cache(maxsize=2)
def waters_of(board: Board) -> Waters:
    bridged = bridges(board)
    water = [*marked(board, "~"), *bridged]
    blocks = _blocks(set(water))
    pond_tiles = {(x + right, y + down) for x, y in blocks for right, down in BLOCK}
    blocks = _blocks(run_off_the_map(pond_tiles))
    reaches = []
    for reach in _reaches(water, pond_tiles):
        tiles = [*_outfall(board, reach[::-1]), *reach, *_outfall(board, reach)]
        points = [centre_of(tile) if tile in bridged else _meandered(tile) for tile in tiles]
        curve = rounded_off(_eased(points), 2, closed=False)
        reaches.append(list(paced(curve, PACE)) or [(points[0], (1, 0))])
    shores = [_shore(outline) for outline in outlines(blocks, 0.5)]
    return Waters(reaches, shores, [centre_of((x + 0.5, y + 0.5)) for x, y in sorted(blocks)])


def _blocks(water: set[Tile]) -> set[Tile]:
    """The top left of every two tiles by two."""
    return {
        (x, y) for x, y in water if all((x + right, y + down) in water for right, down in BLOCK)
    }


def _shore(outline: list[Point]) -> list[Step]:
    curve = rounded_off([(x + TILE / 2, y + TILE / 2) for x, y in outline], 2, closed=True)
    return list(paced([*curve, curve[0]], PACE))


def _reaches(water: list[Tile], pond_tiles: set[Tile]) -> Iterator[list[Tile]]:
    """Runs of tiles from one end, fork or pond to the next."""
    links = {
        tile: [other for other in beside(tile) if other in water and {tile, other} - pond_tiles]
        for tile in water
    }
    onward = {tile: list(others) for tile, others in links.items()}
    for start in sorted(water, key=lambda tile: len(links[tile]) == 2):
        if not links[start] and start not in pond_tiles:
            yield [start, start]
        while onward[start]:
            reach = [start]
            while onward[here := reach[-1]] and (len(reach) == 1 or len(links[here]) == 2):
                reach.append(onward[here].pop())
                onward[reach[-1]].remove(here)
            yield reach


def _outfall(board: Board, reach: list[Tile]) -> list[Tile]:
    """The tile beyond the edge of the map that its last one runs off to, if any."""
    (before_x, before_y), (x, y) = reach[-2:]
    beyond = [(2 * x - before_x, 2 * y - before_y), *beside((x, y))]
    return [tile for tile in beyond if tile not in board.marks][:1]


def _meandered(tile: Tile) -> Point:
    x, y = centre_of(tile)
    return x + MEANDER * math.sin(y / 26), y + MEANDER * math.sin(x / 29)


def _eased(points: list[Point]) -> list[Point]:
    """Draws each point toward its neighbours, which widens the bends."""
    middles = (
        ((before[0] + 2 * x + after[0]) / 4, (before[1] + 2 * y + after[1]) / 4)
        for before, (x, y), after in zip(points, points[1:], points[2:], strict=False)
    )
    return [points[0], *middles, points[-1]]
