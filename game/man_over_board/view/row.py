"""The row of words, and the pointer beneath the next letter."""

import pygame

from game.kit.easing import ease_out, mix
from game.kit.sprites import Sprite
from game.man_over_board.content import palette
from game.man_over_board.content.tuning import UPCOMING_LENGTH
from game.man_over_board.view.props import Props

COLUMN_WIDTH = 20
FIRST_COLUMN_X = 34
BASELINE_Y = 514
POINTER_Y = 527

POINTER_CHASE = 0.6
TURN_TICKS = 7
MISS_SHAKE = (3, -3, 3, -2, 2, -1, 1, 0, 0, 0, 0, 0)
SPACE_MARK = "·"

UPCOMING_COLOURS = [
    pygame.Color(palette.SHIRT).lerp(palette.INK, mix(0.5, 0.88, column / UPCOMING_LENGTH)).hex
    for column in range(UPCOMING_LENGTH)
]


def column_x(column: float) -> float:
    return FIRST_COLUMN_X + column * COLUMN_WIDTH


class RowView:
    """The start of the next row fades in at the right, so that no cut word has to be guessed."""

    def __init__(self, props: Props, pointer: int = 0) -> None:
        self._props = props
        self._pointer_column: float = pointer
        self._ticks_since_miss = len(MISS_SHAKE)
        self._ticks_since_turn = TURN_TICKS

    def on_hit(self) -> None:
        self._ticks_since_miss = len(MISS_SHAKE)

    def on_miss(self) -> None:
        self._ticks_since_miss = 0

    def on_new_row(self) -> None:
        self._ticks_since_turn = 0

    def update(self, pointer: int) -> None:
        self._pointer_column = mix(self._pointer_column, pointer, POINTER_CHASE)
        self._ticks_since_miss += 1
        self._ticks_since_turn += 1

    def draw(self, canvas: pygame.Surface, row: str, pointer: int, upcoming: str = "") -> None:
        missed = self._ticks_since_miss < len(MISS_SHAKE)
        shake = MISS_SHAKE[self._ticks_since_miss] if missed else 0
        y = BASELINE_Y + mix(14, 0, ease_out(self._ticks_since_turn / TURN_TICKS))

        for column, letter in enumerate(row + upcoming[:UPCOMING_LENGTH]):
            if column == pointer:
                colour = palette.CORAL if missed else palette.MUSTARD
                wanted = self._props.letters.sprite(letter.replace(" ", SPACE_MARK), colour)
                wanted.draw(canvas, column_x(column) + shake, y)
            elif letter != " ":
                self._letter(letter, column, pointer, len(row)).draw(canvas, column_x(column), y)

        line = self._props.pictures.frames("pointer")[missed]
        line.draw(canvas, column_x(self._pointer_column) + shake, POINTER_Y)

    def _letter(self, letter: str, column: int, pointer: int, row_length: int) -> Sprite:
        if column < pointer:
            return self._props.typed_letters.sprite(letter, palette.SLATE)
        colour = palette.SHIRT if column < row_length else UPCOMING_COLOURS[column - row_length]
        return self._props.letters.sprite(letter, colour)
