"""Reads a map as long runs and large blocks, so that a few wide pictures can cover it."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from pygame import Rect

from game.small_wiener.content.room import STONE, TILE, Room

AIR = "."


class Edge(NamedTuple):
    """A straight run of the boundary between stone and air, in room pixels."""

    level: int
    """Its y if it is a floor or a ceiling, and its x if it is a wall."""
    start: int
    end: int
    inward: int
    """1 if the stone is below it or to its right, and -1 if above or to its left."""


class Survey:
    """The shape of a room's stone."""

    def __init__(self, room: Room) -> None:
        self.room = room
        self.blocks = blocks(room.rows, STONE)
        self.air = blocks([re.sub(f"[^{STONE}]", AIR, line) for line in room.rows], AIR)
        levels = list(_edges(room.rows))
        self.floors = [edge for edge in levels if edge.inward > 0]
        self.ceilings = [edge for edge in levels if edge.inward < 0]
        self.walls = list(_edges(["".join(tiles) for tiles in zip(*room.rows, strict=True)]))

    def is_stone(self, x: int, y: int) -> bool:
        return self.room.tile(x // TILE, y // TILE) == STONE

    def stone_within(self, area: Rect) -> list[Rect]:
        """`area` may be given a negative width or height, to reach left or up."""
        area.normalize()
        parts = [area.clip(self.blocks[index]) for index in area.collidelistall(self.blocks)]
        is_solid = sum(part.width * part.height for part in parts) == area.width * area.height
        return [area] if is_solid else parts

    def overhead(self, x: int, y: int, tiles: str = STONE) -> int:
        """The underside of the first of `tiles` above a point."""
        row = y // TILE
        while row > 0 and self.room.tile(x // TILE, row - 1) not in tiles:
            row -= 1
        return row * TILE


def runs(line: str, tile: str) -> Iterator[tuple[int, int]]:
    """Where each run of a tile starts and ends, in pixels."""
    for run in re.finditer(f"{re.escape(tile)}+", line):
        yield run.start() * TILE, run.end() * TILE


def blocks(rows: Sequence[str], tile: str) -> list[Rect]:
    """Rectangles that cover every such tile once: runs, merged with their like below."""
    found: list[Rect] = []
    growing: dict[tuple[int, int], Rect] = {}
    for row, line in enumerate(rows):
        above, growing = growing, {}
        for start, end in runs(line, tile):
            if (block := above.get((start, end))) is None:
                block = Rect(start, row * TILE, end - start, 0)
                found.append(block)
            block.height += TILE
            growing[start, end] = block
    return found


def _edges(lines: Sequence[str]) -> Iterator[Edge]:
    for index, (before, after) in enumerate(pairwise(lines), start=1):
        if before == after:
            continue
        for inward, stone, air in ((1, after, before), (-1, before, after)):
            bare = "".join(
                tile if other != STONE else AIR for tile, other in zip(stone, air, strict=True)
            )
            for start, end in runs(bare, STONE):
                yield Edge(index * TILE, start, end, inward)
