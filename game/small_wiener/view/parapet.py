"""Art on the parapet, under the moon: the ground of the title and the slots."""

import pygame

from game.kit.sprites import Pictures, looped
from game.small_wiener.view.scenery import draw_title

COLUMN_X = 248
"""The middle of the side that he leaves free."""
ART_AT, FLUTTER_TICKS = (740, 452), 48


def draw_parapet(canvas: pygame.Surface, pictures: Pictures, ticks: int) -> None:
    draw_title(canvas, pictures, ticks)
    looped(pictures.frames("title-art"), ticks / FLUTTER_TICKS).mirrored.draw(canvas, *ART_AT)
