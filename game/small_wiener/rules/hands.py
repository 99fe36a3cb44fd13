"""What the player has asked for lately: held ways, buffered presses, double taps and parries."""

from dataclasses import dataclass, field
from enum import Enum, auto

from game.engine.input import DIRECTIONS, Button
from game.small_wiener.content.attacks import Aim
from game.small_wiener.content.combat import PARRY_CHORD_TICKS
from game.small_wiener.content.movement import BUFFER_TICKS, CHORD_TICKS, DOUBLE_TAP_TICKS
from game.small_wiener.rules.command import Command

LONG_AGO = -1_000

_WAYS = {Button.LEFT: -1, Button.RIGHT: 1}


class Gesture(Enum):
    """Waits in the buffer as a button's press does."""

    DOUBLE_TAP = auto()
    PARRY = auto()
    AFTERTHOUGHT = auto()
    """A direction that came just after Square."""


@dataclass(slots=True)
class Hands:
    """It hears every tick, but its buffer ages only on those in which the world moves."""

    held: frozenset[Button] = frozenset()
    pressed_at_tick: dict[Button, int] = field(default_factory=dict)
    waiting: dict[Button | Gesture, int] = field(default_factory=dict)
    """The age of each press that nothing has used yet."""
    square_aim: Aim = Aim.LEVEL
    cross_aim: Aim = Aim.LEVEL
    cross_way: int = 0
    """A buffered press keeps what was held with it, though the thumb has moved on."""
    tapped_way: int = 0
    first_tap_at_tick: int = LONG_AGO
    parry_way: int = 0
    """The way pressed with Square, or 0 for the parry's own button."""
    parry_at_tick: int = LONG_AGO

    @property
    def way(self) -> int:
        return self._later_of(Button.LEFT, Button.RIGHT)

    @property
    def vertical(self) -> int:
        """-1 is up."""
        return self._later_of(Button.UP, Button.DOWN)

    @property
    def aim(self) -> Aim:
        return (Aim.UP, Aim.LEVEL, Aim.DOWN)[self.vertical + 1]

    def hear(self, command: Command, tick: int) -> None:
        self.held = command.held
        self._hear_double_tap(command.pressed, tick)
        for button in command.pressed:
            self.pressed_at_tick[button], self.waiting[button] = tick, 0
        self._hear_aim(command.pressed, tick)
        self._hear_parry(command.pressed, tick)

    def last_pressed(self, *buttons: Button) -> int:
        """The tick of the latest press of any of them."""
        return max(self.pressed_at_tick.get(button, LONG_AGO) for button in buttons)

    def ask_for_parry(self, way: int, tick: int) -> None:
        self.waiting[Gesture.PARRY], self.parry_way, self.parry_at_tick = 0, way, tick

    def wants(self, press: Button | Gesture, within_ticks: int = BUFFER_TICKS) -> bool:
        return self.waiting.get(press, within_ticks + 1) <= within_ticks

    def take(self, press: Button | Gesture) -> bool:
        """Uses the press up, so that it does one thing only."""
        return self.waiting.pop(press, None) is not None

    def keep_while_held(self, button: Button) -> None:
        if button in self.waiting and button in self.held:
            self.waiting[button] = 0

    def age(self) -> None:
        self.waiting = {press: age + 1 for press, age in self.waiting.items() if age < BUFFER_TICKS}

    def _hear_double_tap(self, pressed: frozenset[Button], tick: int) -> None:
        before = self.last_pressed(*_WAYS)
        for button, way in _WAYS.items():
            is_repeat = button in pressed and self.last_pressed(button) == before
            if is_repeat and tick - before <= DOUBLE_TAP_TICKS:
                self.waiting[Gesture.DOUBLE_TAP] = 0
                self.tapped_way, self.first_tap_at_tick = way, before

    def _hear_aim(self, pressed: frozenset[Button], tick: int) -> None:
        if Button.CROSS in pressed:
            self.cross_aim, self.cross_way = self.aim, self.way
        follows_square = tick - self.last_pressed(Button.SQUARE) <= CHORD_TICKS
        if Button.SQUARE in pressed:
            self.square_aim = self.aim
        elif follows_square and not pressed.isdisjoint(DIRECTIONS):
            self.waiting[Gesture.AFTERTHOUGHT] = 0
            if self.square_aim is Aim.LEVEL:
                self.square_aim = self.aim

    def _hear_parry(self, pressed: frozenset[Button], tick: int) -> None:
        for button, way in _WAYS.items():
            first, second = sorted((self.last_pressed(button), self.last_pressed(Button.SQUARE)))
            if second == tick and second - first <= PARRY_CHORD_TICKS:
                self.ask_for_parry(way, tick)
        if Button.R2 in pressed:
            self.ask_for_parry(0, tick)

    def _later_of(self, negative: Button, positive: Button) -> int:
        """On a keyboard both can be down at once, as one finger takes over from the other."""
        if negative in self.held and positive in self.held:
            return 1 if self.last_pressed(positive) >= self.last_pressed(negative) else -1
        return (positive in self.held) - (negative in self.held)
