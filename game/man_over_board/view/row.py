"""The row of words, and the pointer beneath the next letter."""

from typing import NamedTuple

import pygame

from game.kit.easing import ease_out, mix
from game.kit.sprites import Sprite
from game.man_over_board.content import palette
from game.man_over_board.content.keys import Shape, shape_of
from game.man_over_board.rules.state import Swimmer
from game.man_over_board.view.furniture import draw_key
from game.man_over_board.view.props import Props
from game.man_over_board.view.shapes import Standing, draw_shape, legend_of


class Metrics(NamedTuple):
    """The heights are below the top of the ink."""

    column_width: int
    baseline: int
    pointer: int


LETTERS = Metrics(20, 43, 56)
SHAPES = Metrics(29, 24, 63)
SHAPE_HEIGHT = 44

POINTER_CHASE = 0.6
TURN_TICKS = 7
MISS_SHAKE = (3, -3, 3, -2, 2, -1, 1, 0)

KEY_CAP_REACH = 34
SPACE_MARK = "·"
SPACES_EXPLAINED = 2
MISSES_BEFORE_PROMPT = 2
"""Someone who misses so often in a row has not seen that the pointer is waiting."""


class RowView:
    """The start of the next row shows at the right, so that no cut word has to be guessed."""

    def __init__(self, props: Props, swimmer: Swimmer, left: int) -> None:
        """`left` is the middle of the first column."""
        self._props = props
        self._swimmer = swimmer
        self._left = left
        self._metrics = LETTERS if swimmer.seat.has_letters else SHAPES
        self._pointer_column = 0.0
        self._ticks_since_turn = TURN_TICKS
        # A miss shows until it is put right, for whoever was looking at their fingers.
        self._ticks_since_miss: int | None = None

    @property
    def is_stuck(self) -> bool:
        """Whether the pointer is waiting after a wrong key."""
        return self._ticks_since_miss is not None

    def column_x(self, column: float) -> float:
        return self._left + column * self._metrics.column_width

    def on_right_key(self) -> None:
        self._ticks_since_miss = None

    def on_miss(self) -> None:
        if self._swimmer.pointer_waits:
            self._ticks_since_miss = 0

    def on_new_row(self) -> None:
        self._ticks_since_turn = 0

    def update(self) -> None:
        pointer = self._swimmer.script.pointer
        self._pointer_column = mix(self._pointer_column, pointer, POINTER_CHASE)
        self._ticks_since_turn += 1
        if self._ticks_since_miss is not None:
            self._ticks_since_miss += 1

    def settle(self) -> None:
        self._pointer_column = self._swimmer.script.pointer
        self._ticks_since_turn = TURN_TICKS
        if self._ticks_since_miss is not None:
            self._ticks_since_miss = len(MISS_SHAKE)

    def draw(self, canvas: pygame.Surface, top: float, *, prompts: bool) -> None:
        swimmer, script = self._swimmer, self._swimmer.script
        missed = self._ticks_since_miss is not None
        shake = MISS_SHAKE[min(self._ticks_since_miss or 0, len(MISS_SHAKE) - 1)] if missed else 0
        risen_top = top + mix(14, 0, ease_out(self._ticks_since_turn / TURN_TICKS))
        draw_columns = self._draw_letters if swimmer.seat.has_letters else self._draw_shapes
        draw_columns(canvas, script.in_sight, risen_top, shake)

        if script.upcoming and not script.row.endswith(" "):
            self._mark_the_cut(canvas, top)
        line = self._props.pictures.frames("pointer")[missed]
        line.draw(canvas, self.column_x(self._pointer_column) + shake, top + self._metrics.pointer)
        if prompts and (key := self._key_to_prompt()):
            x = max(KEY_CAP_REACH, self.column_x(script.pointer))
            draw_key(canvas, self._props, key, x + shake, top - 1)

    def draw_ghost_marker(self, canvas: pygame.Surface, top: float, position: int) -> None:
        """It waits at the row's end when the ghost is further ahead or behind."""
        script = self._swimmer.script
        column = max(0, min(len(script.row), position - script.characters_before_row))
        self._props.pictures.sprite("ghost-marker").draw(canvas, self.column_x(column), top + 12)

    def _key_to_prompt(self) -> str:
        swimmer, wanted = self._swimmer, self._swimmer.script.wanted
        if wanted == " ":
            return "Space" * (self.is_stuck or swimmer.words_finished <= SPACES_EXPLAINED)
        has_missed_it = not any(key.right for key in swimmer.keystrokes[-MISSES_BEFORE_PROMPT:])
        is_lost = self.is_stuck and has_missed_it and swimmer.misses >= MISSES_BEFORE_PROMPT
        return wanted.upper() * (is_lost and swimmer.seat.has_letters and wanted.isascii())

    def _mark_the_cut(self, canvas: pygame.Surface, top: float) -> None:
        x = self.column_x(len(self._swimmer.script.row) - 0.5)
        for y in range(14, 60, 8):
            canvas.fill(palette.TEAL, (x - 1, top + y, 2, 4))

    def _draw_letters(self, canvas: pygame.Surface, text: str, top: float, shake: int) -> None:
        script = self._swimmer.script
        for column, letter in enumerate(text):
            x, is_wrong = self.column_x(column), column in script.wrong_columns
            if column == script.pointer:
                x += shake
            if letter != " " or is_wrong or column == script.pointer:
                self._letter(letter, column).draw(canvas, x, top + LETTERS.baseline)
            if column < script.pointer and not self._swimmer.pointer_waits:
                mark = self._props.pictures.sprite("mark-wrong" if is_wrong else "mark-right")
                mark.draw(canvas, x, top + LETTERS.pointer + 3)

    def _letter(self, letter: str, column: int) -> Sprite:
        script = self._swimmer.script
        is_typed = column < script.pointer and column not in script.wrong_columns
        typeface = self._props.typed_letters if is_typed else self._props.letters
        return typeface.sprite(letter.replace(" ", SPACE_MARK), self._colour(column))

    def _draw_shapes(self, canvas: pygame.Surface, text: str, top: float, shake: int) -> None:
        props, pointer = self._props, self._swimmer.script.pointer
        legends = {shape: legend_of(props, self._swimmer.seat, shape) for shape in Shape}
        for column, letter in enumerate(text):
            if letter == " ":
                continue
            x = self.column_x(column) + shake * (column == pointer)
            behind = Standing.DONE if column < pointer else Standing.COMING
            standing = Standing.WANTED if column == pointer else behind
            glyph = props.small_letters.sprite(letter, self._colour(column))
            glyph.draw(canvas, x, top + SHAPES.baseline)
            draw_shape(canvas, props, legends[shape_of(letter)], standing, x, top + SHAPE_HEIGHT)

    def _colour(self, column: int) -> str:
        script = self._swimmer.script
        if column == script.pointer:
            return palette.MUSTARD if self._ticks_since_miss is None else palette.CORAL
        if column < script.pointer:
            return palette.CORAL if column in script.wrong_columns else palette.SLATE
        return palette.SHIRT if column < len(script.row) else palette.LAGOON
