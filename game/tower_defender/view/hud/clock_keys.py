"""The keys at the right of the top bar: rewind, pause, the speeds and the menu."""

from functools import cache

import pygame

from game.tower_defender.view.hand import SPEEDS, Hand
from game.tower_defender.view.hud.controls import (
    Control,
    Plain,
    SetSpeed,
    Zone,
    draw_key,
    draw_worded_key,
)
from game.tower_defender.view.props import Props

REWIND = pygame.Rect(646, 5, 34, 31)
STOP, MENU = REWIND.move_to(x=682), REWIND.move_to(x=866)
"""The corner itself belongs to the page's fullscreen button."""
AREA = REWIND.union(MENU)
FIRST_SPEED_X, SPEED_PITCH = 720, 36

SPEED_LABELS = {speed: f"{'½' if speed < 1 else speed}×" for speed in SPEEDS}
ICONS = {"Rewind": "rewind", "Pause": "pause", "Resume": "resume", "Menu": "cog"}


class ClockKeys:
    """They change seldom, so their picture is kept and copied."""

    def __init__(self, props: Props, hand: Hand) -> None:
        self._props = props
        self._hand = hand
        self._picture = pygame.Surface(AREA.size)
        self._shown: tuple[Control, ...] | None = None

    def controls(self) -> tuple[Control, ...]:
        return _controls(self._hand.speed, is_time_stopped=self._hand.is_time_stopped)

    def draw(self, canvas: pygame.Surface) -> None:
        props, hand, controls = self._props, self._hand, self.controls()
        if controls is self._shown and not hand.focus:
            canvas.blit(self._picture, AREA)
            return
        # A key in focus glows beyond its area, so then the picture is of no use.
        self._shown = None if hand.focus else controls
        for control in controls:
            if icon := ICONS.get(control.label):
                y = draw_key(canvas, props, control, hand)
                props.pictures.sprite(icon).draw(canvas, control.area.centerx, y + 1)
            else:
                draw_worded_key(canvas, props, control, hand)
        self._picture.blit(canvas, (0, 0), AREA)


@cache
def _controls(chosen_speed: float, *, is_time_stopped: bool) -> tuple[Control, ...]:
    controls = [Control("Rewind", REWIND, Zone.TOP, Plain.REWIND)]
    label, paint = ("Resume", "brass") if is_time_stopped else ("Pause", "slate")
    controls.append(Control(label, STOP, Zone.TOP, Plain.STOP_TIME, paint=paint))
    for index, (speed, label) in enumerate(SPEED_LABELS.items()):
        area = STOP.move_to(x=FIRST_SPEED_X + index * SPEED_PITCH)
        paint = "brass" if speed == chosen_speed and not is_time_stopped else "slate"
        controls.append(Control(label, area, Zone.TOP, SetSpeed(speed), paint=paint))
    return (*controls, Control("Menu", MENU, Zone.TOP, Plain.OPEN_MENU))
