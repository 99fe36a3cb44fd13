"""The keyboard that a touch screen gets: where its keys lie, and how they look."""

from collections.abc import Iterable
from typing import NamedTuple

import pygame

from game.engine.geometry import PICTURE_HEIGHT, Point
from game.engine.input import BACKSPACE
from game.man_over_board.content import palette
from game.man_over_board.content.keys import QWERTY_ROWS
from game.man_over_board.rules.script import Script
from game.man_over_board.view.props import Props

HEIGHT = 186
TOP = PICTURE_HEIGHT - HEIGHT
KEY_WIDTH, KEY_HEIGHT = 96, 62
ROW_INDENTS = (0, 0.5, 1)
PRESSED_TICKS = 7
PRESS_TRAVEL = 3

_IDLE, _HINTED, _PRESSED = range(3)


class Key(NamedTuple):
    """The areas leave no gaps for a thumb to fall between."""

    character: str
    area: pygame.Rect

    @property
    def label(self) -> str:
        return {" ": "Space", BACKSPACE: "Backspace"}.get(self.character, self.character)


def _area(column: float, row: int, columns: int = 1) -> pygame.Rect:
    return pygame.Rect(column * KEY_WIDTH, TOP + row * KEY_HEIGHT, columns * KEY_WIDTH, KEY_HEIGHT)


_FIXED_KEYS = (
    *(
        Key(letter, _area(column + ROW_INDENTS[row], row))
        for row, letters in enumerate(QWERTY_ROWS)
        for column, letter in enumerate(letters)
    ),
    Key(" ", _area(8, 2, columns=2)),
)
_FIXED_CHARACTERS = frozenset(key.character for key in _FIXED_KEYS)
_SPARE_AREA = _area(0, 2)


class TouchKeyboard:
    """One spare key is whatever the row needs next: Backspace, an accented letter or a mark."""

    def __init__(self, props: Props) -> None:
        self._props = props
        self._pressed_ticks_left: dict[str, int] = {}

    def keys(self, script: Script) -> tuple[Key, ...]:
        to_come = script.row[script.pointer :]
        spare = next((each for each in to_come if each not in _FIXED_CHARACTERS), None)
        if script.way_back and script.wanted != spare and (script.wrong_columns or not spare):
            spare = BACKSPACE
        return (*_FIXED_KEYS, Key(spare, _SPARE_AREA)) if spare else _FIXED_KEYS

    def tap(self, script: Script, taps: Iterable[Point]) -> str:
        """Gives what they typed. Call it once a tick."""
        keys = self.keys(script)
        typed = [key.character for at in taps for key in keys if key.area.collidepoint(at)]
        fading = {key: ticks - 1 for key, ticks in self._pressed_ticks_left.items() if ticks > 1}
        self._pressed_ticks_left = fading | dict.fromkeys(typed, PRESSED_TICKS)
        return "".join(typed)

    def draw(self, canvas: pygame.Surface, script: Script) -> None:
        pictures = self._props.pictures
        pictures.sprite("touch-board").draw(canvas, 0, TOP)
        for character, area in self.keys(script):
            is_pressed = character in self._pressed_ticks_left
            look = _PRESSED if is_pressed else _HINTED if character == script.wanted else _IDLE
            x, y = area.centerx, area.centery - 2
            pictures.frames("touch-space" if character == " " else "touch-key")[look].draw(
                canvas, x, y
            )
            self._draw_mark(canvas, character, x, y + PRESS_TRAVEL * is_pressed)

    def _draw_mark(self, canvas: pygame.Surface, character: str, x: int, y: int) -> None:
        if character == BACKSPACE:
            self._props.pictures.sprite("touch-backspace").draw(canvas, x, y)
        elif character == " ":
            self._props.small.sprite("Space", palette.ABYSS).draw(canvas, x, y + 7)
        else:
            self._props.letters.sprite(character, palette.ABYSS).draw(canvas, x, y + 10)
