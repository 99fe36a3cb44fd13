"""The two leaves that part on a new room, and close on a death."""

import pygame

from game.engine.geometry import PICTURE_HEIGHT, PICTURE_WIDTH
from game.small_wiener.content.palette import INK

CURTAIN_TICKS = 14


def draw_curtain(canvas: pygame.Surface, closed: float, meeting_x: float) -> None:
    """`closed` runs from 0 to 1."""
    if closed <= 0:
        return
    share = min(1, closed) ** 2
    left, right = round(meeting_x * share), round((PICTURE_WIDTH - meeting_x) * share)
    canvas.fill(INK, (0, 0, max(0, left), PICTURE_HEIGHT))
    canvas.fill(INK, (PICTURE_WIDTH - right, 0, max(0, right), PICTURE_HEIGHT))
