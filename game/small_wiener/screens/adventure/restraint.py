"""Buttons that are kept from Art for a moment, because the player cannot mean them yet."""

from game.engine.input import Button, Buttons
from game.small_wiener.content.happenings import What
from game.small_wiener.rules.state import State

AFTER_A_TALK_TICKS, AFTER_A_FALL_TICKS = 45, 60
RUNNING = frozenset({Button.LEFT, Button.RIGHT})


class Restraint:
    """It comes before the command is made, so a replay holds only what Art was given."""

    def __init__(self, state: State) -> None:
        self._state = state
        self._talk_ticks = self._fall_ticks = 0

    def hear(self) -> None:
        """Call it after each tick of the rules."""
        if self._state.has_heard(What.TALKED):
            self._talk_ticks = AFTER_A_TALK_TICKS
        if self._state.has_heard(What.RETURNED):
            self._fall_ticks = AFTER_A_FALL_TICKS

    def meant(self, buttons: Buttons) -> Buttons:
        return self._after_a_fall(self._after_a_talk(buttons))

    def _after_a_talk(self, buttons: Buttons) -> Buttons:
        """Whoever hurries one along with Circle presses it a time or two too often."""
        self._talk_ticks = max(0, self._talk_ticks - 1)
        if not self._talk_ticks or not self._state.art.body.is_grounded:
            return buttons
        pressed = tuple(button for button in buttons.pressed if button is not Button.CIRCLE)
        return Buttons(pressed, buttons.held - {Button.CIRCLE})

    def _after_a_fall(self, buttons: Buttons) -> Buttons:
        """The direction that took him over the edge is often still held. Any press is meant."""
        self._fall_ticks = 0 if buttons.pressed else max(0, self._fall_ticks - 1)
        return Buttons((), buttons.held - RUNNING) if self._fall_ticks else buttons
