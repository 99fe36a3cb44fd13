"""The row of words, and the pointer beneath the next letter."""

import pygame

from game.kit.easing import ease_out, mix
from game.kit.sprites import Sprite
from game.man_over_board.content import palette
from game.man_over_board.content.tuning import UPCOMING_LENGTH
from game.man_over_board.rules.state import State
from game.man_over_board.view.furniture import draw_key
from game.man_over_board.view.props import Props

COLUMN_WIDTH = 20
FIRST_COLUMN_X = 34
BASELINE_Y = 514
POINTER_Y = 527

POINTER_CHASE = 0.6
TURN_TICKS = 7
MISS_SHAKE = (3, -3, 3, -2, 2, -1, 1, 0)

SPACE_MARK = "·"
SPACE_KEY_Y = 470
SPACES_EXPLAINED = 2


def column_x(column: float) -> float:
    return FIRST_COLUMN_X + column * COLUMN_WIDTH


class RowView:
    """The start of the next row shows at the right, so that no cut word has to be guessed."""

    def __init__(self, props: Props, state: State) -> None:
        self._props = props
        self._state = state
        self._pointer_column = 0.0
        self._ticks_since_turn = TURN_TICKS
        # A miss shows until it is put right, for whoever was looking at their fingers.
        self._ticks_since_miss: int | None = None

    def on_hit(self) -> None:
        self._ticks_since_miss = None

    def on_miss(self) -> None:
        self._ticks_since_miss = 0

    def on_new_row(self) -> None:
        self._ticks_since_turn = 0

    def update(self) -> None:
        self._pointer_column = mix(self._pointer_column, self._state.script.pointer, POINTER_CHASE)
        self._ticks_since_turn += 1
        if self._ticks_since_miss is not None:
            self._ticks_since_miss += 1

    def settle(self) -> None:
        self._pointer_column = self._state.script.pointer
        self._ticks_since_turn = TURN_TICKS
        if self._ticks_since_miss is not None:
            self._ticks_since_miss = len(MISS_SHAKE)

    def draw(self, canvas: pygame.Surface) -> None:
        script = self._state.script
        y = BASELINE_Y + mix(14, 0, ease_out(self._ticks_since_turn / TURN_TICKS))
        for column, letter in enumerate(script.row + script.upcoming[:UPCOMING_LENGTH]):
            if column != script.pointer and letter != " ":
                self._letter(letter, column).draw(canvas, column_x(column), y)
        self._draw_wanted(canvas, y)

    def _letter(self, letter: str, column: int) -> Sprite:
        script = self._state.script
        if column < script.pointer:
            return self._props.typed_letters.sprite(letter, palette.SLATE)
        colour = palette.SHIRT if column < len(script.row) else palette.LAGOON
        return self._props.letters.sprite(letter, colour)

    def _draw_wanted(self, canvas: pygame.Surface, y: float) -> None:
        props, state = self._props, self._state
        missed = self._ticks_since_miss is not None
        shake = MISS_SHAKE[min(self._ticks_since_miss or 0, len(MISS_SHAKE) - 1)] if missed else 0
        letter, x = state.script.row[state.script.pointer], column_x(state.script.pointer) + shake
        colour = palette.CORAL if missed else palette.MUSTARD
        props.letters.sprite(letter.replace(" ", SPACE_MARK), colour).draw(canvas, x, y)
        line = props.pictures.frames("pointer")[missed]
        line.draw(canvas, column_x(self._pointer_column) + shake, POINTER_Y)
        needs_telling = missed or state.words_finished <= SPACES_EXPLAINED
        if letter == " " and needs_telling and not state.on_floor:
            draw_key(canvas, props, "Space", x, SPACE_KEY_Y)
