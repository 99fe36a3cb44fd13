"""Draws the on-screen pad over a game that asks for it."""

import pygame

from game.engine.devices.touch_pad import BUTTONS_AT, D_PAD_AT, TouchPad
from game.engine.input import DIRECTIONS
from game.kit.sprites import Pictures


def draw_touch_pad(canvas: pygame.Surface, pictures: Pictures, pad: TouchPad) -> None:
    held = pad.held()
    if not pad.offered.isdisjoint(DIRECTIONS):
        pictures.sprite("touch-d-pad").draw(canvas, *D_PAD_AT)
    for button in pad.offered:
        pictures.frames(f"touch-{button}")[button in held].draw(
            canvas, *BUTTONS_AT.get(button, D_PAD_AT)
        )
