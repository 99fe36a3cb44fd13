"""Text as sprites: rendered once for each wording and colour, then as quick as any picture."""

from collections.abc import Callable
from enum import Enum
from functools import cached_property, lru_cache
from pathlib import Path

import pygame

from game.kit.sprites import Sprite

REMEMBERED_TEXTS = 256


class Align(Enum):
    """Which part of a line of text is at its origin, as a share of its width."""

    LEFT = 0.0
    CENTRE = 0.5
    RIGHT = 1.0


class Typeface:
    """A font at one size. A text's origin is on its baseline."""

    def __init__(self, file: Path, size_pixels: int) -> None:
        self._file = file
        self._size_pixels = size_pixels
        self.sprite = lru_cache(maxsize=REMEMBERED_TEXTS)(self._render)

    @cached_property
    def _font(self) -> pygame.font.Font:
        return pygame.font.Font(self._file, self._size_pixels)

    def width_of(self, text: str) -> int:
        return self._font.size(text)[0]

    def fitted(self, text: str, width_pixels: int) -> str:
        """The text, with its end cut off if it is too wide."""
        if self._font.size(text)[0] <= width_pixels:
            return text
        while text and self._font.size(f"{text}…")[0] > width_pixels:
            text = text[:-1].rstrip()
        return f"{text}…"

    def wrapped(self, text: str, width_pixels: int) -> list[str]:
        return broken_into_lines(text, width_pixels, self.width_of)

    def _render(self, text: str, colour: str, align: Align = Align.CENTRE) -> Sprite:
        # pygame refuses a text of nothing but marks that take no room.
        pixels = self._font.render(text if self._font.size(text)[0] else " ", True, colour)
        left = -round(pixels.get_width() * align.value)
        return Sprite(lambda: pixels, (left, -self._font.get_ascent(), *pixels.get_size()))


def broken_into_lines(text: str, width_pixels: int, width_of: Callable[[str], float]) -> list[str]:
    lines: list[str] = []
    for word in text.split():
        if lines and width_of(f"{lines[-1]} {word}") <= width_pixels:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines
