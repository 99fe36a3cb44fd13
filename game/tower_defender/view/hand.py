"""What the player is in the middle of. The screen changes this, and the view shows it."""

import math
from dataclasses import dataclass
from typing import NamedTuple

from game.engine.geometry import Point
from game.tower_defender.content.layout import CARD_LEFT, CARD_LOWEST, in_tiles, on_picture
from game.tower_defender.content.levels.parts import COLUMNS, ROWS
from game.tower_defender.content.peeps import PeepKind
from game.tower_defender.content.weapons import TowerKind
from game.tower_defender.rules.board import Tile
from game.tower_defender.rules.state import Peep, Tower

SPEEDS = (0.5, 1, 2, 4)

NOWHERE = (-1, -1)
"""Where a pointer is said to be once it has left the picture."""


class ComingWave(NamedTuple):
    """`number` counts from 1."""

    number: int


Subject = TowerKind | Tower | Peep | ComingWave
"""Anything that has a card."""


@dataclass(slots=True)
class Hand:
    """None of this is the rules' business, so none of it is in a replay."""

    cursor: Tile
    pointer: Point | None = None
    """None while the tile cursor is in use instead."""
    focus: str = ""
    """The label of the control that is pointed at or stepped to. If none, the board has it."""
    is_pressing: bool = False
    is_absent: bool = False
    """In a replay. There are then no prompts, and no keys in the top bar."""
    peeps_met: frozenset[PeepKind] = frozenset()
    """In other battles, so that none of them is announced as new."""

    held: TowerKind | None = None
    """Taken from the shop, to be placed."""
    is_shopping: bool = False
    """The cursor's tile has been chosen first, and its tower is being chosen now."""
    selected: Subject | None = None
    hovered: Tower | Peep | None = None

    speed: float = 1
    is_time_stopped: bool = False

    @property
    def is_on_board(self) -> bool:
        return not self.focus and (self.pointer is None or tile_under(self.pointer) is not None)


def is_open_to_play(tile: Tile) -> bool:
    """Whether it is on the board, and not in the corner that the card may cover."""
    x, y = on_picture(*tile)
    return 0 <= tile[0] < COLUMNS and 0 <= tile[1] < ROWS and (x < CARD_LEFT or y > CARD_LOWEST)


def tile_under(point: Point) -> Tile | None:
    x, y = in_tiles(*point)
    tile = math.floor(x + 0.5), math.floor(y + 0.5)
    return tile if is_open_to_play(tile) else None
