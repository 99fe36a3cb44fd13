"""The river, traced through its tiles, and the bridges over it."""

import math
from collections.abc import Iterator

import pygame

from game.engine.dice import Dice
from game.engine.geometry import Point
from game.kit.sprites import Pictures
from game.tower_defender.rules.board import Board, Tile
from game.tower_defender.view.ground.plan import (
    ROAD_MARKS,
    beside,
    centre_of,
    dab,
    marked,
    paced,
    rounded_off,
)

LAYERS = ("shade", "bank", "brink", "deep", "shallow", "gleam")
PACE = 3
MEANDER = 5
PACES_PER_RIPPLE = 9


def lay_water(ground: pygame.Surface, pictures: Pictures, board: Board, dice: Dice) -> None:
    places = [at for course in courses(board) for at in course]
    for layer in LAYERS:
        dab(ground, pictures.frames(f"meadow-river-{layer}"), places)
    for x, y in places[::PACES_PER_RIPPLE]:
        ripple = dice.pick(pictures.frames("meadow-ripple"))
        ripple.draw(ground, x + dice.between(-6, 8), y + dice.between(-7, 10))


def lay_bridges(ground: pygame.Surface, pictures: Pictures, board: Board) -> None:
    for tile, way in bridges(board).items():
        pictures.sprite(f"meadow-bridge-{way}").draw(ground, *centre_of(tile))


def bridges(board: Board) -> dict[Tile, str]:
    """Road with water on both sides, and whether it runs across the picture or down it."""
    water = set(marked(board, "~"))
    return {
        (x, y): way
        for x, y in marked(board, ROAD_MARKS)
        for way, (right, down) in (("across", (0, 1)), ("down", (1, 0)))
        if {(x + right, y + down), (x - right, y - down)} <= water
    }


def courses(board: Board) -> Iterator[list[Point]]:
    """Evenly spaced places down the middle of each reach."""
    bridged = bridges(board)
    for reach in _reaches([*marked(board, "~"), *bridged]):
        tiles = [*_outfall(board, reach[::-1]), *reach, *_outfall(board, reach)]
        points = [centre_of(tile) if tile in bridged else _meandered(tile) for tile in tiles]
        curve = rounded_off(_eased(points), 3, closed=False)
        yield [at for at, _ in paced(curve, PACE)] or points[:1]


def _reaches(water: list[Tile]) -> Iterator[list[Tile]]:
    """Runs of tiles from one end or fork to the next."""
    links = {tile: [other for other in beside(tile) if other in water] for tile in water}
    onward = {tile: list(others) for tile, others in links.items()}
    for start in sorted(water, key=lambda tile: len(links[tile]) == 2):
        if not links[start]:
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
