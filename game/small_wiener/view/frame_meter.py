"""One cell for each tick of the last exchange: Art above, the dummy below. Hit-stop takes none."""

from collections import deque
from enum import Enum
from itertools import groupby

import pygame

from game.kit.text import Align
from game.small_wiener.content.actions import HITSTUN, Action
from game.small_wiener.content.frame_data import Phase
from game.small_wiener.content.palette import (
    AMBER,
    HAZE,
    INK,
    MOON,
    MOONBEAM,
    NIGHT,
    PATINA,
    SCARF,
    STEEL,
)
from game.small_wiener.rules.enemy import Condition, Enemy
from game.small_wiener.rules.state import Art, State
from game.small_wiener.view.plates import draw_plate
from game.small_wiener.view.props import Props

AREA = pygame.Rect(120, 432, 720, 56)
CELLS, CELL_WIDTH, ROW_HEIGHT, ROW_PITCH = 64, 7, 18, 22
CELLS_LEFT, CELLS_TOP = AREA.left + 80, AREA.top + 8
NARROWEST_NUMBERED_CELLS = 3
SEPARATE_AFTER_TICKS = 12


class Cell(Enum):
    """Its colour."""

    FREE = NIGHT
    STARTUP = PATINA
    HITBOX = SCARF
    RECOVERY = HAZE
    STUN = AMBER
    PARRY = MOON
    OTHER = STEEL


_OF_PHASE = {
    Phase.STARTUP: Cell.STARTUP,
    Phase.HITBOX: Cell.HITBOX,
    Phase.CONNECT: Cell.HITBOX,
    Phase.RECOVERY: Cell.RECOVERY,
}
_OF_ACTION = {
    **dict.fromkeys((*HITSTUN, Action.BLOCKSTUN), Cell.STUN),
    **dict.fromkeys((Action.FREE, Action.CLIMB, Action.PARRIED), Cell.FREE),
    Action.PARRY: Cell.PARRY,
    Action.PARRY_MISS: Cell.RECOVERY,
}
_BOTH_FREE = (Cell.FREE, Cell.FREE)


class FrameMeter:
    """It keeps the last exchange until the next begins."""

    def __init__(self, props: Props) -> None:
        self._props = props
        self._columns: deque[tuple[Cell, Cell]] = deque(maxlen=CELLS)
        self._idle_ticks = 0
        self._move = ""
        self._advantage = 0

    @property
    def summary(self) -> tuple[str, str]:
        """His last attack's frames, and by how many ticks he was free before the dummy."""
        is_settled = self._idle_ticks and self._advantage
        return self._move, f"Advantage {self._advantage:+}" if is_settled else ""

    @property
    def _is_between_exchanges(self) -> bool:
        return not self._columns or self._idle_ticks > SEPARATE_AFTER_TICKS

    def record(self, state: State) -> None:
        art = state.art
        column = (_of_art(art), _of_enemy(state.enemies[0]) if state.enemies else Cell.FREE)
        is_only_moving = column == (Cell.OTHER, Cell.FREE) and self._is_between_exchanges
        if column == _BOTH_FREE or is_only_moving:
            self._idle_ticks += 1
            return
        if self._is_between_exchanges:
            self._columns.clear()
            self._move = ""
        else:
            self._columns.extend([_BOTH_FREE] * self._idle_ticks)
        if art.phase:
            self._move = f"{art.attack.label} {'/'.join(map(str, art.attack.timing))}"
        self._count_advantage(column)
        if art.age_ticks == 0 and column[1] is Cell.FREE:
            self._advantage = 0  # A new move at nobody is no part of the last exchange.
        self._idle_ticks = 0
        self._columns.append(column)

    def draw(self, canvas: pygame.Surface) -> None:
        if not self._columns:
            return
        small, right = self._props.small, CELLS_LEFT + CELLS * CELL_WIDTH
        draw_plate(canvas, AREA)
        for row, (name, words) in enumerate(zip(("You", "Dummy"), self.summary, strict=True)):
            top = CELLS_TOP + row * ROW_PITCH
            small.sprite(name, HAZE, Align.RIGHT).draw(canvas, CELLS_LEFT - 8, top + 15)
            small.sprite(words, MOONBEAM, Align.LEFT).draw(canvas, right + 8, top + 15)
            canvas.fill(NIGHT, (CELLS_LEFT, top, CELLS * CELL_WIDTH, ROW_HEIGHT))
            self._draw_runs(canvas, row, top)

    def _count_advantage(self, column: tuple[Cell, Cell]) -> None:
        """Only what follows a tick on which both were busy is an advantage."""
        lead = (column[0] is Cell.FREE) - (column[1] is Cell.FREE)
        last = self._columns[-1] if self._columns else _BOTH_FREE
        follows_on = Cell.FREE not in last or lead * self._advantage > 0
        self._advantage = self._advantage + lead if lead and follows_on else 0

    def _draw_runs(self, canvas: pygame.Surface, row: int, top: int) -> None:
        x = CELLS_LEFT
        for cell, run in groupby(column[row] for column in self._columns):
            count = len(list(run))
            width = count * CELL_WIDTH
            if cell is not Cell.FREE:
                canvas.fill(cell.value, (x, top, width - 1, ROW_HEIGHT))
                for notch in range(x + CELL_WIDTH - 1, x + width - 1, CELL_WIDTH):
                    canvas.fill(INK, (notch, top + ROW_HEIGHT - 3, 1, 3))
                if count >= NARROWEST_NUMBERED_CELLS:
                    self._props.small.sprite(str(count), INK).draw(canvas, x + width / 2, top + 14)
            x += width


def _of_art(art: Art) -> Cell:
    return _OF_PHASE[art.phase] if art.phase else _OF_ACTION.get(art.action, Cell.OTHER)


def _of_enemy(enemy: Enemy) -> Cell:
    if enemy.phase:
        return _OF_PHASE[enemy.phase]
    if enemy.condition is Condition.READY:
        return Cell.FREE
    return Cell.STUN if enemy.can_be_hit else Cell.OTHER
