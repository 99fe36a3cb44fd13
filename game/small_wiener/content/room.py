"""A room, read from a text map of one character to a tile."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

TILE = 32

STONE, PLATFORM, LADDER = "#", "=", "H"


class Mark(StrEnum):
    """What a map can place, besides stone, platforms and ladders. Each digit is a sign."""

    ART = "A"
    DUMMY = "D"
    DOOR = "d"
    ANCHOR = "o"
    HYDRANT = "Y"
    LEVER = "L"
    BELL = "B"


class Spot(NamedTuple):
    """The middle of a tile's bottom edge, in room pixels: where feet would stand."""

    x: int
    y: int


@dataclass(frozen=True)
class Room:
    """Beyond its edges, all is stone."""

    name: str
    label: str
    plan: str
    door_to: str
    signs: tuple[str, ...] = ()
    """The words of signs 1 and up. A button's name in braces is shown as its prompt."""

    @cached_property
    def rows(self) -> tuple[str, ...]:
        return tuple(self.plan.split())

    @property
    def width(self) -> int:
        return len(self.rows[0]) * TILE

    @property
    def height(self) -> int:
        return len(self.rows) * TILE

    def tile(self, column: int, row: int) -> str:
        rows = self.rows
        return rows[row][column] if 0 <= row < len(rows) and 0 <= column < len(rows[0]) else STONE

    def spots(self, mark: str) -> tuple[Spot, ...]:
        return self._spots.get(mark, ())

    @cached_property
    def anchors(self) -> tuple[tuple[int, int], ...]:
        """The middle of each one's ring."""
        return tuple((x, y - TILE // 2) for x, y in self.spots(Mark.ANCHOR))

    @cached_property
    def _spots(self) -> dict[str, tuple[Spot, ...]]:
        found: dict[str, list[Spot]] = {}
        for row, line in enumerate(self.rows):
            for column, mark in enumerate(line):
                found.setdefault(mark, []).append(Spot(column * TILE + TILE // 2, (row + 1) * TILE))
        return {mark: tuple(spots) for mark, spots in found.items()}
