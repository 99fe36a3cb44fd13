"""Places and curves on the ground, in its own pixels."""

import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

import pygame

from game.engine.geometry import Point
from game.kit.sprites import Frames
from game.tower_defender.content.layout import TILE
from game.tower_defender.rules.board import WAYS, Board, Tile

ROAD_MARKS = "".join(WAYS) + "+"


def centre_of(tile: Point) -> Point:
    return (tile[0] + 0.5) * TILE, (tile[1] + 0.5) * TILE


def marked(board: Board, marks: str) -> list[Tile]:
    return [tile for tile, mark in board.marks.items() if mark in marks]


def beside(tile: Tile) -> list[Tile]:
    return [(tile[0] + right, tile[1] + down) for right, down in WAYS.values()]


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


def paced(curve: Sequence[Point], pace: float) -> Iterator[tuple[Point, Point]]:
    """Evenly spaced places along it, each with the way that it runs there."""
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
    for x, y in places:
        (column, right), (row, down) = divmod(round(2 * x), 2), divmod(round(2 * y), 2)
        brush[right + 2 * down].draw(ground, column, row)
