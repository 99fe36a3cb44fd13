"""What a tabbed menu asks of each page."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import ClassVar

import pygame

from game.kit.menu import Item
from game.kit.text import Align
from game.small_wiener.content.palette import FLAME, MOON
from game.small_wiener.screens.routes import Routes

COLUMNS_X, ROWS_Y, ROW_PITCH = (268, 692), 120, 37
PANE = pygame.Rect(492, 103, 400, 330)
FOOT_Y = 470


class Page(ABC):
    """Unless it says otherwise, one column of rows, with the hint of the one in focus beside it."""

    name: ClassVar[str]
    needs_late_pack: ClassVar[bool] = False

    def __init__(self, routes: Routes) -> None:
        self.has_new_rows = False
        """Set it to be asked for them again."""
        self._routes = routes
        self._props = routes.props
        self._desk = routes.desk

    @property
    def heading(self) -> str:
        return self.name

    @abstractmethod
    def rows(self) -> Sequence[Item]: ...

    def place_of(self, index: int) -> tuple[int, int]:
        return COLUMNS_X[0], ROWS_Y + index * ROW_PITCH

    def first_focus(self) -> int:
        return 0

    def update(self, focused: Item) -> None:  # noqa: B027
        """For a page on which something moves."""

    def draw_beside(self, canvas: pygame.Surface, focused: Item) -> None:
        if focused.hint:
            words = f"{focused.label}: {focused.value}" if focused.value else focused.label
            heading = self._props.medium.sprite(words, FLAME, Align.LEFT)
            heading.draw(canvas, PANE.left, PANE.top + 24)
            self._routes.captions.draw_wrapped(
                canvas, focused.hint, (PANE.left, PANE.top + 56), PANE.width, MOON
            )
