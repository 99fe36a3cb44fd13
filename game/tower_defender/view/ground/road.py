"""The road: every piece's first layer, then every piece's second, so that junctions merge."""

from collections.abc import Iterator
from itertools import pairwise

import pygame

from game.tower_defender.rules.board import WAYS, Board, Tile, way_between
from game.tower_defender.view.ground.pieces import Pieces
from game.tower_defender.view.ground.plan import beside, centre_of, marked
from game.tower_defender.view.ground.waterways import bridges

TILES_PER_CHEVRON = 2
STRAIGHTS = ("across", "down")
"""They go down last, so that a bend which joins one runs in under it."""


def lay_road(ground: pygame.Surface, pieces: Pieces, board: Board) -> None:
    lengths = {length for route in board.routes for length in _lengths(route.corners)}
    ordered = sorted(lengths, key=lambda length: (length[0] in STRAIGHTS, length))
    laid = [(pieces.frames(f"road-{name}"), centre_of(tile)) for name, tile in ordered]
    for layer in range(len(pieces.frames("road-end"))):
        for layers, at in laid:
            layers[layer].draw(ground, *at)
    chevrons = dict(zip(WAYS, pieces.frames("chevron"), strict=True))
    plain = {tile for route in board.routes for tile in route.corners}
    plain.update(tile for cover in (*bridges(board), *marked(board, "E")) for tile in beside(cover))
    for tile, mark in board.marks.items():
        if mark in chevrons and tile not in plain and sum(tile) % TILES_PER_CHEVRON:
            chevrons[mark].draw(ground, *centre_of(tile))


def _lengths(corners: tuple[Tile, ...]) -> Iterator[tuple[str, Tile]]:
    ends = (corners[0], corners[-1])
    yield from (("end", tile) for tile in ends)
    for start, end in pairwise(corners):
        first, last = sorted((start, end))
        right, down = way_between(first, last)
        length = last[0] - first[0] + last[1] - first[1]
        # A bend takes up a tile's length of the straight on each side of it.
        for step in range(first not in ends, length - (last not in ends)):
            yield "across" if right else "down", (first[0] + right * step, first[1] + down * step)
    for before, corner, after in zip(corners, corners[1:], corners[2:], strict=False):
        side = "right" if before[0] + after[0] > 2 * corner[0] else "left"
        level = "down" if before[1] + after[1] > 2 * corner[1] else "up"
        yield f"{side}-{level}", corner
