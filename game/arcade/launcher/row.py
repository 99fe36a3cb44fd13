"""Where each cabinet stands, in a row that may be longer than the hall."""

import pygame

from game.arcade.content.hall import CABINET_AREAS, CABINET_XS
from game.kit.easing import ease_out, mix

PLACES = len(CABINET_XS)
SPACING = CABINET_XS[1] - CABINET_XS[0]
SLIDE_TICKS = 16


class Row:
    """The hall has three places, and the cabinets slide along them."""

    def __init__(self, length: int) -> None:
        self._last_start = max(0, length - PLACES)
        self._start = 0
        """The cabinet that is in the first place, or on its way there."""
        self._slid_from = 0.0
        self._ticks_sliding = SLIDE_TICKS

    @property
    def overflows(self) -> bool:
        return self._last_start > 0

    def update(self) -> None:
        self._ticks_sliding = min(SLIDE_TICKS, self._ticks_sliding + 1)

    def bring_into_view(self, index: int) -> None:
        self._slide_to(min(index, max(self._start, index - PLACES + 1)))

    def show_more(self) -> None:
        """From the end of the row, it goes back to the beginning."""
        is_at_the_end = self._start == self._last_start
        self._slide_to(0 if is_at_the_end else min(self._start + PLACES, self._last_start))

    def x_of(self, index: int) -> int:
        return CABINET_XS[0] + round(SPACING * (index - self._slid))

    def is_in_sight(self, index: int) -> bool:
        return -1 < index - self._slid < PLACES

    def area_of(self, index: int) -> pygame.Rect:
        """Where it will come to rest. One with no place is kept clear of the picture's edge."""
        place = index - self._start
        beyond = -1 if place < 0 else 1 if place >= PLACES else 0
        return pygame.Rect(CABINET_AREAS[0]).move(SPACING * (place + beyond), 0)

    @property
    def _slid(self) -> float:
        return mix(self._slid_from, self._start, ease_out(self._ticks_sliding / SLIDE_TICKS))

    def _slide_to(self, start: int) -> None:
        if start != self._start:
            self._slid_from, self._start, self._ticks_sliding = self._slid, start, 0
