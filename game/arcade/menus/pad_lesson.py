"""Learns where each button is on a pad, from the player pressing them in turn."""

from collections.abc import Sequence, Set
from enum import Enum, auto

from game.engine.devices.bindings import MENU_BUTTONS, Bindings
from game.engine.devices.pad_controls import could_mean, is_axis
from game.engine.devices.pad_models import LEFT_STICK
from game.engine.input import Button

ORDER = (*MENU_BUTTONS, *(button for button in Button if button not in MENU_BUTTONS))


class Heard(Enum):
    """What a press did."""

    NOTHING = auto()
    LEARNED = auto()
    SKIPPED = auto()
    REFUSED = auto()
    CONFIRMED = auto()
    CONTRADICTED = auto()


class PadLesson:
    """The buttons that menus need come first. A control that is already taken skips any other.

    One stray press would shift every later answer, so at the end Cross is asked for again.
    """

    def __init__(self) -> None:
        self.learned: dict[Button, str] = {}
        self.step = 0
        self._last_control: str | None = None

    @property
    def is_checking(self) -> bool:
        return self.step == len(ORDER)

    @property
    def asking(self) -> Button:
        return Button.CROSS if self.is_checking else ORDER[self.step]

    @property
    def may_skip(self) -> bool:
        return self.asking not in MENU_BUTTONS

    def hear(self, pressed: Sequence[str], down: Set[str]) -> Heard:
        # One squeeze of a trigger can move an axis and then click a button, and a thumb can roll
        # from Up to Left, so nothing counts until the last control has been let go.
        if self._last_control in down and self._last_control not in pressed:
            return Heard.NOTHING
        self._last_control = None
        button = self.asking
        offered = sorted((c for c in pressed if could_mean(c, button)), key=is_axis)
        if not offered:
            return Heard.NOTHING
        self._last_control = control = offered[0]
        if self.is_checking:
            return Heard.CONFIRMED if control == self.learned[button] else Heard.CONTRADICTED
        if control not in self.learned.values():
            self.learned[button] = control
            self.step += 1
            return Heard.LEARNED
        if not self.may_skip:
            return Heard.REFUSED
        self.skip()
        return Heard.SKIPPED

    def skip(self) -> None:
        self.step += self.may_skip

    def start_over(self) -> None:
        self.learned.clear()
        self.step = 0
        self._last_control = None

    def layout(self, resting: Set[str]) -> Bindings:
        """The left stick doubles as the D-pad, if its axes are centred and have no other use."""
        layout = {button: (control,) for button, control in self.learned.items()}
        stick = {half for halves in LEFT_STICK.values() for half in halves}
        if not stick.isdisjoint({*resting, *self.learned.values()}):
            return layout
        return {**layout, **{way: (*layout[way], *halves) for way, halves in LEFT_STICK.items()}}
