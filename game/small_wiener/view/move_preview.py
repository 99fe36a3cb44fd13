"""An entry of the move list, performed over and over."""

import pygame

from game.kit.sprites import looped
from game.small_wiener.content.attacks import Attack
from game.small_wiener.view.animation import attack_frame, smear_frame
from game.small_wiener.view.props import Props

REST_TICKS = 24
SLOWED_BY = 2
LOOP_TICKS = 40
AERIAL_HEIGHT = 28


def draw_performance(
    canvas: pygame.Surface, props: Props, shown: Attack | str, at: tuple[int, int], ticks: int
) -> None:
    pictures, (x, y) = props.pictures, at
    pictures.frames("shadow")[0].draw(canvas, x, y)
    if isinstance(shown, str):
        looped(pictures.frames(f"art-{shown}"), ticks / LOOP_TICKS).draw(canvas, x, y)
        return
    age = ticks // SLOWED_BY % (shown.timing.total + REST_TICKS // SLOWED_BY)
    y -= AERIAL_HEIGHT * shown.is_aerial
    if smear := smear_frame(pictures, shown, age):
        smear.draw(canvas, x, y)
    attack_frame(pictures, f"art-{shown.name}", shown.timing, age).draw(canvas, x, y)
