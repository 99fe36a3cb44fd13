"""Says what each button of the on-screen pad does."""

import pygame

from game.engine.devices.touch_pad import BUTTONS_AT
from game.engine.input import Button
from game.small_wiener.content.palette import MOON
from game.small_wiener.content.roles import ROLES
from game.small_wiener.view.props import Props

OFFSETS = {
    **dict.fromkeys((Button.L1, Button.R1, Button.R2), (0, -29)),
    Button.TRIANGLE: (0, -43),
    Button.SQUARE: (-14, -43),
    Button.CIRCLE: (16, -43),
    Button.CROSS: (68, 22),
}


def draw_touch_labels(canvas: pygame.Surface, props: Props) -> None:
    for button, (across, down) in OFFSETS.items() if props.is_by_touch else ():
        x, y = BUTTONS_AT[button]
        props.outlined(props.small, ROLES[button], MOON).draw(canvas, x + across, y + down)
