"""Reads a map as long runs and large blocks, so that a few wide pictures can cover it."""

import re
import zlib
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from pygame import Rect

from game.engine.dice import Dice
from game.small_wiener.content.room import AIR, METAL, STONE, TILE, Room

BUILT = STONE + METAL
"""The solids that never change. To scenery, every other tile is air."""

LINES_REMEMBERED = 256
"""Most lines of a map are like their neighbours."""


class Edge(NamedTuple):
    """A straight run of the boundary between a solid and air, in room pixels."""

    level: int
    """Its y if it is a floor or a ceiling, and its x if it is a wall."""
    start: int
    end: int
    inward: int
    """1 if the solid is below it or to its right, and -1 if above or to its left."""


class Survey:
    """The shape of a room's stone, or of its metal."""

    def __init__(self, room: Room, material: str = STONE) -> None:
        self.room = room
        self.plan = [re.sub(f"[^{BUILT}]", AIR, line) for line in room.rows]
        self.blocks = blocks(self.plan, material)
        levels = list(edges(self.plan, material))
        self.floors = [edge for edge in levels if edge.inward > 0]
        self.ceilings = [edge for edge in levels if edge.inward < 0]
        self.walls = list(edges(transposed(self.plan), material))

    def is_built(self, x: int, y: int) -> bool:
        return self.room.tile(x // TILE, y // TILE) in BUILT

    def within(self, area: Rect) -> list[Rect]:
        """`area` may be given a negative width or height, to reach left or up."""
        area.normalize()
        parts = [area.clip(self.blocks[index]) for index in area.collidelistall(self.blocks)]
        is_solid = sum(part.width * part.height for part in parts) == area.width * area.height
        return [area] if is_solid else parts

    def overhead(self, x: int, y: int, tiles: str = BUILT) -> int:
        """The underside of the first of `tiles` above a point."""
        row = y // TILE
        while row > 0 and self.room.tile(x // TILE, row - 1) not in tiles:
            row -= 1
        return row * TILE


def dice_for(room: Room, purpose: str) -> Dice:
    """The same on every visit and every machine."""
    return Dice(zlib.crc32(f"{room.name} {purpose}".encode()))


def transposed(lines: Sequence[str]) -> list[str]:
    return ["".join(tiles) for tiles in zip(*lines, strict=True)]


@lru_cache(LINES_REMEMBERED)
def runs(line: str, tile: str) -> tuple[tuple[int, int], ...]:
    """Where each run of a tile starts and ends, in pixels."""
    found = re.finditer(f"{re.escape(tile)}+", line) if tile in line else ()
    return tuple((run.start() * TILE, run.end() * TILE) for run in found)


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


def edges(lines: Sequence[str], material: str) -> Iterator[Edge]:
    for index, (before, after) in enumerate(pairwise(lines), start=1):
        if before == after:
            continue
        for inward, solid, facing in ((1, after, before), (-1, before, after)):
            for left, right in runs(solid, material):
                for start, end in runs(facing[left // TILE : right // TILE], AIR):
                    yield Edge(index * TILE, left + start, left + end, inward)
