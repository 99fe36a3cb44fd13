"""A list of words, and what was left out of it, laid out in pages."""

import textwrap
import unicodedata
from collections.abc import Sequence

import pygame

from game.kit.text import Align
from game.man_over_board.coach.word_list import LeftOut
from game.man_over_board.content import palette
from game.man_over_board.content.keys import WORD_CHARACTERS
from game.man_over_board.view.furniture import SHEET_LEFT, draw_ruling
from game.man_over_board.view.props import Props

LINE_CHARACTERS = 82
LINE_PITCH = 26
LONGEST_ENTRY_SHOWN = 32

_CYRILLIC = range(0x400, 0x460)
ALSO_IN_TYPEFACE = frozenset([*"“”„‘’…–—•€", *map(chr, _CYRILLIC)])  # noqa: RUF001


def drawable(text: str) -> str:
    """With `?` for whatever the letters' typeface may lack."""

    def is_in_typeface(character: str) -> bool:
        in_latin_1 = character <= "ÿ" and character.isprintable()
        return in_latin_1 or character.lower() in WORD_CHARACTERS or character in ALSO_IN_TYPEFACE

    return "".join(character if is_in_typeface(character) else "?" for character in text)


class WordPages:
    """What was left out comes first, each entry with its reason, so that none goes unseen."""

    def __init__(
        self, props: Props, words: Sequence[str], left_out: Sequence[LeftOut], lines_each: int
    ) -> None:
        self._props = props
        self._lines_each = lines_each
        self._left_out = list(dict.fromkeys(left_out))
        self._word_lines = textwrap.wrap("  ".join(words), LINE_CHARACTERS, break_on_hyphens=False)
        self.count = max(1, -(-(len(self._left_out) + len(self._word_lines)) // lines_each))
        self.page = 0

    @property
    def place(self) -> str:
        return f"  ·  page {self.page + 1} of {self.count}" if self.count > 1 else ""

    def turn(self) -> None:
        self.page = (self.page + 1) % self.count

    def draw(self, canvas: pygame.Surface, top: float) -> None:
        first = self.page * self._lines_each
        last = min(first + self._lines_each, len(self._left_out) + len(self._word_lines))
        draw_ruling(canvas, top, LINE_PITCH, self._lines_each)
        for index in range(first, last):
            text = self._props.small_letters.sprite(*self._line(index), Align.LEFT)
            text.draw(canvas, SHEET_LEFT + 8, top + (index - first) * LINE_PITCH)

    def _line(self, index: int) -> tuple[str, str]:
        if index >= len(self._left_out):
            return self._word_lines[index - len(self._left_out)], palette.ABYSS
        entry, reason = self._left_out[index]
        shown = entry if len(entry) <= LONGEST_ENTRY_SHOWN else entry[:LONGEST_ENTRY_SHOWN] + "…"
        if unseen := next((each for each in shown if drawable(each) != each), None):
            reason += f"; its ? is {unicodedata.name(unseen, 'unseen').lower()}"
        return f"× “{drawable(shown)}” {reason}"[:LINE_CHARACTERS], palette.WINE
