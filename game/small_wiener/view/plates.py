"""A ground for live text, of any size, that matches the baked interface."""

import pygame

from game.small_wiener.content.palette import ABYSS, BRASS, INK, NIGHT

LARGEST_CHAMFER = 12


def draw_plate(canvas: pygame.Surface, area: pygame.Rect, edge: str = BRASS) -> None:
    """Every line is level, upright or at 45 degrees, so none needs smoothing."""
    chamfer = min(LARGEST_CHAMFER, area.height // 4 + 2)
    face = _corners(area, chamfer, inset=4)
    pygame.draw.polygon(canvas, ABYSS, face)
    pygame.draw.lines(canvas, NIGHT, False, face[:4])
    for inset, colour in enumerate((INK, INK, edge, edge)):
        pygame.draw.lines(canvas, colour, True, _corners(area, chamfer, inset))


def _corners(area: pygame.Rect, chamfer: int, inset: int) -> list[tuple[int, int]]:
    """Clockwise from the top of the left side. Each inset fits the last without a gap."""
    left, top = area.left + inset, area.top + inset
    right, bottom = area.right - 1 - inset, area.bottom - 1 - inset
    cut = chamfer - inset
    return [
        *((left, top + cut), (left + cut, top), (right - cut, top), (right, top + cut)),
        *((right, bottom - cut), (right - cut, bottom), (left + cut, bottom), (left, bottom - cut)),
    ]
