"""What was held, newest first, and for how many ticks."""

from collections import deque
from collections.abc import Collection

import pygame

from game.engine.input import Button
from game.kit.text import Align
from game.small_wiener.content.palette import HAZE, MOON
from game.small_wiener.rules.command import LETTERS, Command
from game.small_wiener.view.captions import Captions
from game.small_wiener.view.props import Props

ROWS, ROW_PITCH = 6, 34
COUNT_RIGHT, TOP = 36, 124
LONGEST_COUNT = 99
FORGOTTEN_AFTER_TICKS = 240


class InputDisplay:
    """A row with no prompts is a gap between presses."""

    def __init__(self, props: Props, captions: Captions) -> None:
        self._props = props
        self._captions = captions
        self._rows: deque[tuple[frozenset[Button], int]] = deque(maxlen=ROWS)

    def record(self, command: Command) -> None:
        if self._rows and self._rows[0][0] == command.held and not command.pressed:
            self._rows[0] = (command.held, self._rows[0][1] + 1)
        elif self._rows or command.held:
            self._rows.appendleft((command.held, 1))
        if self._rows and self._rows[0] == (frozenset(), FORGOTTEN_AFTER_TICKS):
            self._rows.clear()

    def draw(self, canvas: pygame.Surface) -> None:
        for row, (held, ticks) in enumerate(self._rows):
            y, count = TOP + row * ROW_PITCH, str(min(ticks, LONGEST_COUNT))
            colour = MOON if held else HAZE
            figures = self._props.outlined(self._props.small, count, colour, Align.RIGHT)
            figures.draw(canvas, COUNT_RIGHT, y + 6)
            self._captions.draw(canvas, prompts_for(held), (COUNT_RIGHT + 6, y))


def prompts_for(held: Collection[Button]) -> str:
    return "".join(f"{{{button}}}" for button in LETTERS if button in held)
