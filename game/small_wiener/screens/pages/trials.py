"""The page of trials, with a medal for each one cleared."""

from functools import partial

import pygame

from game.engine.geometry import CENTRE_X
from game.kit.menu import Item
from game.kit.text import Align
from game.small_wiener.content.palette import FLAME, MOON
from game.small_wiener.content.trials import TRIALS
from game.small_wiener.screens.pages.page import COLUMNS_X, FOOT_Y, ROWS_Y, Page
from game.small_wiener.view.controls import Medalled, Row
from game.small_wiener.view.trial_card import trial_heading

TO_A_COLUMN, PITCH = 6, 44
HINT_Y = 402


class TrialsPage(Page):
    """It opens at the first that is not yet cleared."""

    name = "Trials"

    def rows(self) -> list[Row]:
        return [
            Medalled(
                self._props,
                trial_heading(trial),
                partial(self._routes.play, name),
                trial.advice,
                is_won=name in self._desk.cleared,
            )
            for name, trial in TRIALS.items()
        ]

    def place_of(self, index: int) -> tuple[int, int]:
        column, row = divmod(index, TO_A_COLUMN)
        return COLUMNS_X[column], ROWS_Y + row * PITCH

    def first_focus(self) -> int:
        return next((n for n, name in enumerate(TRIALS) if name not in self._desk.cleared), 0)

    def draw_beside(self, canvas: pygame.Surface, focused: Item) -> None:
        count = f"{len(self._desk.cleared & TRIALS.keys())} of {len(TRIALS)} cleared"
        self._props.medium.sprite(count, FLAME).draw(canvas, CENTRE_X, FOOT_Y + 7)
        self._routes.captions.draw(canvas, focused.hint, (CENTRE_X, HINT_Y), MOON, Align.CENTRE)
