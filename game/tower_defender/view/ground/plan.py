"""Places and curves on the ground, in its own pixels."""

import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

import pygame

from game.engine.geometry import Point
from game.kit.sprites import Frames
from game.tower_defender.content.layout import TILE
from game.tower_defender.content.levels.parts import COLUMNS, ROWS
from game.tower_defender.rules.board import WAYS, Board, Tile

ROAD_MARKS = "".join(WAYS) + "+"
MARGIN_TILES = 2

Step = tuple[Point, Point]
"""A place on a curve, and the way that it runs there."""


def centre_of(tile: Point) -> Point:
    return (tile[0] + 0.5) * TILE, (tile[1] + 0.5) * TILE


def marked(board: Board, marks: str) -> list[Tile]:
    return [tile for tile, mark in board.marks.items() if mark in marks]


def beside(tile: Tile) -> list[Tile]:
    return [(tile[0] + right, tile[1] + down) for right, down in WAYS.values()]


def run_off_the_map(tiles: set[Tile]) -> set[Tile]:
    """With those at the map's edge carried on past it, so that their outline is out of sight."""
    return {
        (x, y)
        for x in range(-MARGIN_TILES, COLUMNS + MARGIN_TILES)
        for y in range(-MARGIN_TILES, ROWS + MARGIN_TILES)
        if (min(max(x, 0), COLUMNS - 1), min(max(y, 0), ROWS - 1)) in tiles
    }


def outlines(tiles: set[Tile], reach: float) -> Iterator[list[Point]]:
    """A point `reach` tiles toward each outer side: clockwise, but the other way round a hole."""
    sides = {
        ((x, y), (right, down))
        for x, y in tiles
        for right, down in WAYS.values()
        if (x + right, y + down) not in tiles
    }
    while sides:
        side, outline = min(sides), []
        while side in sides:
            sides.remove(side)
            (x, y), (right, down) = side
            outline.append(centre_of((x + right * reach, y + down * reach)))
            ahead, round_corner = (x - down, y + right), (x - down + right, y + right + down)
            if ahead not in tiles:
                side = (x, y), (-down, right)
            elif round_corner in tiles:
                side = round_corner, (down, -right)
            else:
                side = ahead, (right, down)
        yield outline


def rounded_off(points: Sequence[Point], times: int, *, closed: bool) -> list[Point]:
    """Cuts every corner off, again and again, which leaves a smooth curve."""
    curve = list(points)
    for _ in range(times):
        cut = [
            (x + (next_x - x) * share, y + (next_y - y) * share)
            for (x, y), (next_x, next_y) in pairwise([*curve, curve[0]] if closed else curve)
            for share in (0.25, 0.75)
        ]
        curve = cut if closed else [curve[0], *cut, curve[-1]]
    return curve


def paced(curve: Sequence[Point], pace: float) -> Iterator[Step]:
    along = 0.0
    for (x, y), end in pairwise(curve):
        length = math.dist((x, y), end)
        while along < length:
            right, down = (end[0] - x) / length, (end[1] - y) / length
            yield (x + right * along, y + down * along), (right, down)
            along += pace
        along -= length


def dab(ground: pygame.Surface, brush: Frames, places: Iterable[Point]) -> None:
    """A brush has a frame for each half of a pixel, across and then down."""
    stamps = [frame.stamp for frame in brush]
    dabs = []
    for x, y in places:
        across, down = round(2 * x), round(2 * y)
        surface, left, top = stamps[across % 2 + down % 2 * 2]
        dabs.append((surface, (across // 2 + left, down // 2 + top)))
    ground.fblits(dabs)
