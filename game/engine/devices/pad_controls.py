"""Reads a pad's buttons and axes as controls: `b3`, `a0-`, `a0+` and `hat-up`."""

from collections.abc import Sequence, Set

from game.engine.input import DIRECTIONS, Button
from game.engine.signals import PadChanged

PRESSED_BEYOND = 0.45
RELEASED_WITHIN = 0.35
"""The dead zone. It has two edges, or a stick resting on one would chatter."""

HAT_AXIS = 9
"""Where Windows and macOS put a hat. Linux gives it two axes, after all the others."""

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


def controls_down(
    state: PadChanged, down_before: Set[str], axes_before_hat: int | None
) -> frozenset[str]:
    """`axes_before_hat` counts the analog axes of a model that is known to have a hat."""
    down = {f"b{index}" for index in state.buttons_down}
    names = [f"a{index}" for index in range(len(state.axes))]
    if not state.standard and len(names) > HAT_AXIS:
        down.update(_hat(state.axes[HAT_AXIS]))
        names = names[:HAT_AXIS]
    elif axes_before_hat is not None and len(names) >= axes_before_hat + 2:
        names[-2:] = "xy"
    for name, value in zip(names, state.axes, strict=False):
        half = name + ("+" if value > 0 else "-")
        if abs(value) > (RELEASED_WITHIN if half in down_before else PRESSED_BEYOND):
            down.add(_HAT_OF_HALVES.get(half, half))
    return frozenset(down)


def is_button(control: str) -> bool:
    return control.startswith("b")


def is_axis(control: str) -> bool:
    return control.startswith("a")


def could_mean(control: str, button: Button) -> bool:
    """A trigger springs back to the low end of its axis, so only a direction can lie there."""
    return button in DIRECTIONS or not control.endswith("-")


def _hat(value: float) -> Sequence[str]:
    # A hat that has not yet moved reads exactly 0, which lies between two positions.
    if value == 0 or abs(value) > 1:
        return ()
    return HAT_POSITIONS[round((value + 1) / 2 * (len(HAT_POSITIONS) - 1))]
