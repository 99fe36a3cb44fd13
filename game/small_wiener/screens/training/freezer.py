"""Freezes the training room, and moves it on by single ticks."""

from game.engine.input import Button, Buttons
from game.small_wiener.screens.desk import Desk, Pace

STEPPERS = frozenset({Button.L2, Button.SELECT})
"""L2 also freezes the room. A SNES pad lacks it, so Select steps as well."""
STEP_REPEATS_AFTER_TICKS, STEP_REPEAT_TICKS = 24, 6


class Freezer:
    """It remembers the pace to run on at."""

    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._step_held_ticks = 0
        self._running_pace = Pace.FULL

    @property
    def is_frozen(self) -> bool:
        return self._desk.pace is Pace.STEP

    def run_on(self) -> None:
        self._desk.pace = self._running_pace

    def pace_now(self, buttons: Buttons) -> Pace:
        """Call it on each of the page's ticks."""
        desk = self._desk
        if self.is_frozen:
            return Pace.FULL if self._is_step_due(buttons) else Pace.STEP
        if Button.L2 in buttons.pressed:
            self._running_pace, desk.pace = desk.pace, Pace.STEP
        return desk.pace

    def _is_step_due(self, buttons: Buttons) -> bool:
        is_held = not STEPPERS.isdisjoint(buttons.held)
        self._step_held_ticks = self._step_held_ticks + 1 if is_held else 0
        overdue = self._step_held_ticks - STEP_REPEATS_AFTER_TICKS
        is_repeating = overdue > 0 and overdue % STEP_REPEAT_TICKS == 0
        return is_repeating or not STEPPERS.isdisjoint(buttons.pressed)
