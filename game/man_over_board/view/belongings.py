"""His briefcase and papers, which went overboard with him and hang in the water."""

import pygame

from game.kit.sprites import Pictures, looped
from game.man_over_board.view.sea.motion import swing

_ADRIFT = (
    # Sprite, offset from the briefcase, ticks in its cycle
    ("briefcase", (0, 0), 110),
    ("paper", (28, -28), 70),
    ("paper", (38, -58), 90),
)


def draw_belongings(canvas: pygame.Surface, pictures: Pictures, tick: int, x: int, y: int) -> None:
    for name, (right, down), cycle_ticks in _ADRIFT:
        drift = 6 * swing(tick, 2 * cycle_ticks)
        looped(pictures.frames(name), tick / cycle_ticks).draw(canvas, x + right, y + down + drift)
