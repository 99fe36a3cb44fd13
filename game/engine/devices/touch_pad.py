"""The on-screen pad: where its buttons lie, and which of them the fingers hold."""

import math

from game.engine.devices.bindings import Family, Legend
from game.engine.geometry import Point
from game.engine.input import DIRECTIONS, Button, Nav

D_PAD_AT = (128, 412)
D_PAD_REACH = 136
D_PAD_DEAD_ZONE = 16
DIAGONAL_SLOPE = 0.55
"""Diagonals get the narrower sectors, so that running does not slip into a crouch."""

BUTTONS_AT = {
    Button.TRIANGLE: (828, 344),
    Button.SQUARE: (758, 412),
    Button.CIRCLE: (898, 412),
    Button.CROSS: (828, 480),
    Button.L2: (72, 164),
    Button.L1: (72, 236),
    Button.R2: (888, 164),
    Button.R1: (888, 236),
    Button.SELECT: (420, 504),
    Button.START: (540, 504),
}
BUTTON_REACH = 56
"""Wider than the pictures, because a thumb hides what it aims at."""


class TouchPad:
    """It belongs to player 1. A finger may slide between buttons, or anywhere from the D-pad."""

    family = Family.TOUCH

    def __init__(self) -> None:
        self.offered: frozenset[Button] = frozenset()
        self._on_d_pad: set[int] = set()
        self._holds: dict[int, list[Button]] = {}

    def has(self, finger: int) -> bool:
        return finger in self._holds

    def land(self, finger: int, at: Point) -> None:
        """The pad takes the finger only if it lands on something that is offered."""
        if not self.offered.isdisjoint(DIRECTIONS) and math.dist(at, D_PAD_AT) < D_PAD_REACH:
            self._on_d_pad.add(finger)
        elif not self._button_under(at):
            return
        self.slide(finger, at)

    def slide(self, finger: int, to: Point) -> None:
        self._holds[finger] = _ways(to) if finger in self._on_d_pad else self._button_under(to)

    def lift(self, finger: int) -> None:
        self._on_d_pad.discard(finger)
        self._holds.pop(finger, None)

    def lift_all(self) -> None:
        self._on_d_pad.clear()
        self._holds.clear()

    def held(self) -> list[Button]:
        down = self.offered & {button for buttons in self._holds.values() for button in buttons}
        return [button for button in Button if button in down]

    def legend(self, wanted: Button | Nav) -> Legend | None:
        """Menus are tapped, so they need no prompts."""
        if isinstance(wanted, Button) and wanted in self.offered:
            return Legend(Family.TOUCH, wanted)
        return None

    def _button_under(self, at: Point) -> list[Button]:
        distances = [(math.dist(at, BUTTONS_AT[b]), b) for b in self.offered if b in BUTTONS_AT]
        return [button for distance, button in sorted(distances)[:1] if distance < BUTTON_REACH]


def _ways(at: Point) -> list[Button]:
    right, down = at[0] - D_PAD_AT[0], at[1] - D_PAD_AT[1]
    if math.hypot(right, down) < D_PAD_DEAD_ZONE:
        return []
    ways = []
    if abs(down) > DIAGONAL_SLOPE * abs(right):
        ways.append(Button.DOWN if down > 0 else Button.UP)
    if abs(right) > DIAGONAL_SLOPE * abs(down):
        ways.append(Button.RIGHT if right > 0 else Button.LEFT)
    return ways
