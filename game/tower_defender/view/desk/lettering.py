"""Words and counts, as every page on the desk sets them."""

import pygame

from game.kit.text import Align
from game.tower_defender.content import palette
from game.tower_defender.progress import MOST_STARS
from game.tower_defender.view.props import Props

LINE = 19
STAR_PITCH, WIND_KEY_PITCH = 19, 22
HIGHEST_RATING = 5


class Lettering:
    """A text goes by the left end of its baseline, unless it is aligned otherwise."""

    def __init__(self, props: Props, canvas: pygame.Surface) -> None:
        self._props = props
        self._canvas = canvas

    def heading(
        self, words: str, x: int, y: int, colour: str = palette.INK, align: Align = Align.LEFT
    ) -> None:
        self._props.medium.sprite(words, colour, align).draw(self._canvas, x, y)

    def label(
        self, words: str, x: int, y: int, colour: str = palette.INK, align: Align = Align.LEFT
    ) -> int:
        """Gives its width."""
        sprite = self._props.small.sprite(words, colour, align)
        sprite.draw(self._canvas, x, y)
        return sprite.width

    def line(
        self, words: str, x: int, y: int, colour: str = palette.SLATE, align: Align = Align.LEFT
    ) -> None:
        self._props.text.sprite(words, colour, align).draw(self._canvas, x, y)

    def paragraph(
        self,
        words: str,
        area: pygame.Rect,
        colour: str = palette.SLATE,
        align: Align = Align.LEFT,
    ) -> int:
        """Its first baseline is the area's top. Gives the one after its last."""
        x, y = round(area.x + align.value * area.width), area.y
        for words_on_line in self._props.wrapped(words, area.width):
            self.line(words_on_line, x, y, colour, align)
            y += LINE
        return y

    def icon(self, name: str, x: float, y: float, frame: int = 0) -> None:
        self._props.pictures.frames(name)[frame].draw(self._canvas, x, y)

    def stars(self, won: int, x: int, y: int) -> None:
        """From the middle of the first, as is a rating."""
        for star in range(MOST_STARS):
            self.icon("star-on-paper", x + star * STAR_PITCH, y, star < won)

    def rating(self, rating: int, x: int, y: int) -> None:
        for mark in range(HIGHEST_RATING):
            self.icon("wind-key", x + mark * WIND_KEY_PITCH, y, mark < rating)


def listed(names: list[str] | tuple[str, ...], joined_by: str = "and") -> str:
    return f"{', '.join(names[:-1])} {joined_by} {names[-1]}" if names[1:] else "".join(names)
