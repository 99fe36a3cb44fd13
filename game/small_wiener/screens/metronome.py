"""When the rules tick in slow motion, and with which buttons."""

from game.engine.input import Button, Buttons

FULL_SPEED = 100

_OPPOSITES = {
    Button.LEFT: Button.RIGHT,
    Button.RIGHT: Button.LEFT,
    Button.UP: Button.DOWN,
    Button.DOWN: Button.UP,
}


class Metronome:
    """Presses gather until the rules' next tick, so none is lost."""

    def __init__(self) -> None:
        self.lag = 0.0
        """The share of a tick by which a picture must trail the rules, to move smoothly."""
        self._gathered: list[Button] = []
        self._percent_owed = 0

    def buttons_due(self, buttons: Buttons, speed_percent: int) -> Buttons | None:
        """Call it on each of the page's ticks. None means that the rules wait."""
        self._gathered += buttons.pressed
        is_due, self._percent_owed = divmod(self._percent_owed + speed_percent, FULL_SPEED)
        self.lag = 0 if speed_percent == FULL_SPEED else 1 - self._percent_owed / FULL_SPEED
        if not is_due:
            return None
        pressed = tuple(
            button
            for button in self._gathered
            if button in buttons.held or _OPPOSITES.get(button) not in buttons.held
        )
        self._gathered.clear()
        return Buttons(pressed, buttons.held.union(pressed))
