"""When the rules tick, in slow motion and in single steps, and with which buttons."""

from game.engine.input import Button, Buttons
from game.small_wiener.screens.desk import Desk, Pace

STEPPERS = frozenset({Button.L2, Button.SELECT})
"""L2 also freezes the room. A SNES pad lacks it, so Select steps as well."""
STEP_REPEATS_AFTER_TICKS, STEP_REPEAT_TICKS = 24, 6

_OPPOSITES = {
    Button.LEFT: Button.RIGHT,
    Button.RIGHT: Button.LEFT,
    Button.UP: Button.DOWN,
    Button.DOWN: Button.UP,
}


class Metronome:
    """Presses gather until the rules' next tick, so none is lost."""

    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._gathered: list[Button] = []
        self._ticks = self._step_held_ticks = 0
        self._running_pace = Pace.FULL

    @property
    def is_frozen(self) -> bool:
        return self._desk.pace is Pace.STEP

    def run_on(self) -> None:
        self._desk.pace = self._running_pace

    def buttons_due(self, buttons: Buttons) -> Buttons | None:
        """Call it on each of the page's ticks. None means that the rules wait."""
        self._gathered += buttons.pressed
        if not (self._is_step_due(buttons) if self.is_frozen else self._is_beat_due(buttons)):
            return None
        pressed = tuple(
            button
            for button in self._gathered
            if button in buttons.held or _OPPOSITES.get(button) not in buttons.held
        )
        self._gathered.clear()
        return Buttons(pressed, buttons.held.union(pressed))

    def _is_beat_due(self, buttons: Buttons) -> bool:
        desk = self._desk
        self._ticks += 1
        if Button.L2 in buttons.pressed:
            self._running_pace, desk.pace = desk.pace, Pace.STEP
            return False
        return self._ticks % desk.pace == 0

    def _is_step_due(self, buttons: Buttons) -> bool:
        is_held = not STEPPERS.isdisjoint(buttons.held)
        self._step_held_ticks = self._step_held_ticks + 1 if is_held else 0
        overdue = self._step_held_ticks - STEP_REPEATS_AFTER_TICKS
        is_repeating = overdue > 0 and overdue % STEP_REPEAT_TICKS == 0
        return is_repeating or not STEPPERS.isdisjoint(buttons.pressed)
