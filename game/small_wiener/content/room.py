"""A room, read from a text map of one character to a tile."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

TILE = 32
SCREEN_COLUMNS, SCREEN_ROWS = 30, 17
"""The castle is laid out in whole screens."""

AIR, STONE, PLATFORM, LADDER = ".", "#", "=", "H"
METAL = "%"
"""Paws find no grip on its side, but Magnetic Boots find its ledges from afar."""
PERCH = "-"
"""A platform that gives way."""
CRACKED_FLOOR, CRACKED_WALL = "*", "&"
"""A slam breaks the first, and any blade the second."""
GATE, SHUTTER = "|", "!"
"""A gate opens for good. A shutter is open except during its room's fight."""
SPIKES = "^"

SOLID = frozenset({STONE, METAL, CRACKED_FLOOR, CRACKED_WALL, GATE, SHUTTER})
GRIPPY = SOLID - {METAL, GATE, SHUTTER}
FLOORS = SOLID | {PLATFORM, PERCH}

Cell = tuple[int, int]
"""A tile's column and row."""


class Mark(StrEnum):
    """What a map can place. Besides these, a digit is a sign and the bestiary has its letters."""

    ART = "A"
    DUMMY = "D"
    DOOR = "d"
    ANCHOR = "o"
    HYDRANT = "Y"
    LEVER = "L"
    BELL = "B"
    WINDER = "w"
    SWITCH = "@"
    PRIZE = "$"
    CHARACTER = "N"
    BOSS = "X"
    BURNER = "f"
    CANNON_LEFT = "<"
    CANNON_RIGHT = ">"
    BLOWPIPE_LEFT = "("
    BLOWPIPE_RIGHT = ")"


class Spot(NamedTuple):
    """The middle of a tile's bottom edge, in room pixels: where feet would stand."""

    x: int
    y: int


class Water(NamedTuple):
    """It fills the room below the top of `row`, and the tide lifts it by `tide_tiles`."""

    row: int
    tide_tiles: int = 0


@dataclass(frozen=True, eq=False)
class Room:
    """Beyond an edge each tile repeats the last, so an opening leads on and stone does not."""

    name: str
    label: str
    plan: str
    signs: tuple[str, ...] = ()
    """The words of signs 1 and up. A button's name in braces is shown as its prompt."""
    door_to: str = ""
    theme: str = "castle"

    screen: Cell = (0, 0)
    """Where its top left is in the castle, in screens."""
    purpose: str = ""
    """It begins with Teach, Test, Twist, Reward or Rest."""
    water: Water | None = None
    draught: int = 1
    """The way that its burners ripple, which should be the way that he first goes."""
    prize: str = ""
    character: str = ""
    boss: str = ""
    lock: str = ""
    """The ability without which part of it is shut. The map shows it."""
    gate_wants: tuple[str, ...] = ()
    """The prizes that open its gate. With none, its lever does, or all of its switches."""

    @cached_property
    def rows(self) -> tuple[str, ...]:
        return tuple(self.plan.split())

    @cached_property
    def width(self) -> int:
        return len(self.rows[0]) * TILE

    @cached_property
    def height(self) -> int:
        return len(self.rows) * TILE

    @property
    def origin(self) -> tuple[int, int]:
        """Its top left, in the castle's pixels."""
        return self.screen[0] * SCREEN_COLUMNS * TILE, self.screen[1] * SCREEN_ROWS * TILE

    @property
    def screens(self) -> list[Cell]:
        left, top = self.screen
        across, down = len(self.rows[0]) // SCREEN_COLUMNS, len(self.rows) // SCREEN_ROWS
        return [(left + x, top + y) for y in range(down) for x in range(across)]

    def tile(self, column: int, row: int) -> str:
        rows = self.rows
        line = rows[row] if 0 <= row < len(rows) else rows[0 if row < 0 else -1]
        return line[column] if 0 <= column < len(line) else line[0 if column < 0 else -1]

    def cells(self, mark: str) -> tuple[Cell, ...]:
        return self._cells.get(mark, ())

    def spots(self, mark: str) -> tuple[Spot, ...]:
        return self._spots.get(mark, ())

    def middles(self, mark: str) -> tuple[tuple[int, int], ...]:
        return tuple((x, y - TILE // 2) for x, y in self.spots(mark))

    @cached_property
    def anchors(self) -> tuple[tuple[int, int], ...]:
        """The middle of each one's ring."""
        return self.middles(Mark.ANCHOR)

    def without(self, cells: Iterable[Cell]) -> "Room":
        rows = [list(line) for line in self.rows]
        for column, row in cells:
            rows[row][column] = AIR
        return replace(self, plan=" ".join(map("".join, rows)))

    def joined_to(self, cell: Cell) -> frozenset[Cell]:
        """It and all of its like that touch it, which break or give way together."""
        like, found = set(self.cells(self.tile(*cell))), [cell]
        for column, row in found:
            beside = {(column - 1, row), (column + 1, row), (column, row - 1), (column, row + 1)}
            found += sorted(like.intersection(beside).difference(found))
        return frozenset(found)

    @cached_property
    def _spots(self) -> dict[str, tuple[Spot, ...]]:
        return {
            mark: tuple(Spot(column * TILE + TILE // 2, (row + 1) * TILE) for column, row in cells)
            for mark, cells in self._cells.items()
        }

    @cached_property
    def _cells(self) -> dict[str, tuple[Cell, ...]]:
        found: dict[str, list[Cell]] = {}
        for row, line in enumerate(self.rows):
            for column, mark in enumerate(line):
                if mark not in {AIR, STONE}:
                    found.setdefault(mark, []).append((column, row))
        return {mark: tuple(cells) for mark, cells in found.items()}
