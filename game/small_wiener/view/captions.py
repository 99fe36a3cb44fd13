"""Lines of words with prompts among them: `{square}` is that button, on the device in use."""

import re
from functools import lru_cache

import pygame

from game.engine.devices.bindings import Family, Legend
from game.engine.input import Button
from game.kit.text import REMEMBERED_TEXTS, Align, broken_into_lines
from game.small_wiener.content.palette import BRASS, MOONBEAM
from game.small_wiener.view.plates import draw_plate
from game.small_wiener.view.props import Props

BASELINE = 6
LINE_PITCH = 28
PROMPT_GAP = 2
PLATE_PADDING, PLATE_HEIGHT = 14, 42

PARRY = "{parry}"
"""It is R2, or on a pad that has none, forward with Square."""

_PROMPT = re.compile(r"\{(\w+)\}")


class Captions:
    """A line's y is that of its middle."""

    def __init__(self, props: Props) -> None:
        self._prompts = props.prompts
        self._typeface = props.small
        self._text_width = lru_cache(REMEMBERED_TEXTS)(props.small.width_of)

    def width_of(self, line: str) -> int:
        return sum(map(self._piece_width, self._pieces_of(line)))

    def draw(
        self,
        canvas: pygame.Surface,
        line: str,
        at: tuple[float, float],
        colour: str = MOONBEAM,
        align: Align = Align.LEFT,
    ) -> None:
        x, y = at[0] - align.value * self.width_of(line), at[1]
        for piece in self._pieces_of(line):
            if isinstance(piece, Button):
                legend = self._legend(piece)
                self._prompts.draw_legend(canvas, legend, x + PROMPT_GAP / 2, y, Align.LEFT)
            else:
                self._typeface.sprite(piece, colour, Align.LEFT).draw(canvas, x, y + BASELINE)
            x += self._piece_width(piece)

    def draw_wrapped(
        self,
        canvas: pygame.Surface,
        words: str,
        at: tuple[int, int],
        width: int,
        colour: str = MOONBEAM,
    ) -> int:
        """Gives the y of the line that would come next."""
        x, y = at
        for line in broken_into_lines(words, width, self.width_of) or [""]:
            self.draw(canvas, line, (x, y), colour)
            y += LINE_PITCH
        return y

    def plate_for(self, line: str, centre: tuple[float, float]) -> pygame.Rect:
        size = (self.width_of(line) + 2 * PLATE_PADDING, PLATE_HEIGHT)
        return pygame.Rect((0, 0), size).move_to(center=centre)

    def draw_on_plate(
        self, canvas: pygame.Surface, line: str, centre: tuple[float, float], edge: str = BRASS
    ) -> None:
        """It keeps within the picture."""
        area = self.plate_for(line, centre).clamp(canvas.get_rect())
        draw_plate(canvas, area, edge)
        self.draw(canvas, line, (area.left + PLATE_PADDING, area.centery))

    def _pieces_of(self, line: str) -> tuple[str, ...]:
        has_r2 = self._prompts.is_by_touch or self._prompts.legend(Button.R2)
        return _pieces(line.replace(PARRY, "{r2}" if has_r2 else "forward + {square}"))

    def _piece_width(self, piece: str) -> int:
        if isinstance(piece, Button):
            return self._prompts.width_of(self._legend(piece)) + PROMPT_GAP
        return self._text_width(piece)

    def _legend(self, button: Button) -> Legend:
        """A touch screen offers no buttons in a menu, but shows these marks in play."""
        return self._prompts.legend(button) or Legend(Family.TOUCH, button)


def spoken(line: str) -> str:
    """For a screen reader."""
    line = line.replace(PARRY, "{r2} or forward with {square}")
    return " ".join(_PROMPT.sub(lambda found: f" {Button(found[1]).label} ", line).split())


@lru_cache(REMEMBERED_TEXTS)
def _pieces(line: str) -> tuple[str, ...]:
    parts = enumerate(_PROMPT.split(line))
    return tuple(Button(part) if index % 2 else part for index, part in parts if part)
