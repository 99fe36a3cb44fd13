"""Reads a pad's buttons and axes as controls: `b3`, `a0-`, `a0+` and `hat-up`."""

from collections.abc import Sequence

from game.engine.input import DIRECTIONS, Button
from game.engine.signals import PadChanged

PRESSED_BEYOND = 0.45
RELEASED_WITHIN = 0.35
"""The dead zone. It has two edges, or a stick resting on one would chatter."""

HAT_AXIS = 9
"""Where Windows and macOS put a hat. Linux gives it two axes, after all the others."""

HAT_AT_REST = 9 / 7

HAT_POSITIONS = (
    ("hat-up",),
    ("hat-up", "hat-right"),
    ("hat-right",),
    ("hat-down", "hat-right"),
    ("hat-down",),
    ("hat-down", "hat-left"),
    ("hat-left",),
    ("hat-up", "hat-left"),
)
"""Evenly spaced along that axis, from -1 to 1."""

_HAT_OF_HALVES = {"x-": "hat-left", "x+": "hat-right", "y-": "hat-up", "y+": "hat-down"}


class PadReader:
    """Keeps one pad's controls that are down."""

    def __init__(self, axes_before_hat: int | None) -> None:
        """`axes_before_hat` counts the analog axes of a model that is known to have a hat."""
        self.down: frozenset[str] = frozenset()
        self._axes_before_hat = axes_before_hat
        self._surely_has_a_hat = axes_before_hat is not None

    def read(self, state: PadChanged) -> None:
        down = {f"b{index}" for index in state.buttons_down}
        axes = () if self._is_an_empty_port(state) else state.axes
        names = [f"a{index}" for index in range(len(axes))]
        if not state.standard and len(axes) > HAT_AXIS:
            down.update(self._hat(axes[HAT_AXIS]))
            names = names[:HAT_AXIS]
        elif self._axes_before_hat is not None and len(axes) >= self._axes_before_hat + 2:
            names[-2:] = "xy"
        for name, value in zip(names, axes, strict=False):
            half = name + ("+" if value > 0 else "-")
            if abs(value) > (RELEASED_WITHIN if half in self.down else PRESSED_BEYOND):
                down.add(_HAT_OF_HALVES.get(half, half))
        self.down = frozenset(down)

    def _is_an_empty_port(self, state: PadChanged) -> bool:
        """It sends zeros, which read as every stick in its corner."""
        analog = state.axes[: self._axes_before_hat or 0]
        return len(analog) == self._axes_before_hat and max(analog) < -PRESSED_BEYOND

    def _hat(self, value: float) -> Sequence[str]:
        self._surely_has_a_hat |= abs(value) > 1
        # A hat that has not yet moved reads exactly 0, which lies between two positions.
        if value == 0 or abs(value) > 1:
            return ()
        # On Linux, a pad with eight other axes has its hat's up and down here.
        if value == 1 and not self._surely_has_a_hat:
            return ("hat-down",)
        return HAT_POSITIONS[round((value + 1) / 2 * (len(HAT_POSITIONS) - 1))]


def is_button(control: str) -> bool:
    return control.startswith("b")


def is_axis(control: str) -> bool:
    return control.startswith("a")


def could_mean(control: str, button: Button) -> bool:
    """A trigger springs back to the low end of its axis, so only a direction can lie there."""
    return button in DIRECTIONS or not control.endswith("-")
