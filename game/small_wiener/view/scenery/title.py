"""The night behind the title."""

import pygame

from game.kit.sprites import Pictures
from game.small_wiener.view.scenery.distance import draw_motes
from game.small_wiener.view.scenery.furnishing import lamp_post
from game.small_wiener.view.scenery.stamps import Layer, themed

LAMP_POST = (918, 452)


def draw_title(canvas: pygame.Surface, pictures: Pictures, tick: int) -> None:
    art = themed(pictures)
    pictures.sprite("title-backdrop").draw(canvas)
    draw_motes(canvas, art("mote"), 0, 0, tick)
    Layer(lamp_post(art, *LAMP_POST)).draw(canvas, 0, 0, tick)
