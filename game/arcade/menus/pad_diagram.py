"""A picture of a PS1 pad, with some of its buttons lit."""

from collections.abc import Iterable

import pygame

from game.engine.input import Button
from game.kit.sprites import Pictures


def draw_pad_diagram(
    canvas: pygame.Surface, pictures: Pictures, lit: Iterable[Button], x: float, y: float
) -> None:
    pictures.sprite("diagram").draw(canvas, x, y)
    for button in lit:
        pictures.sprite(f"diagram-{button}").draw(canvas, x, y)
