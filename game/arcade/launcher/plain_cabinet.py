"""What the plain cabinet shows, for a game that has drawn nothing of its own for the hall."""

import math
from collections.abc import Callable

import pygame

from game.arcade.content.hall import MARQUEE_SIZE, SCREEN_SIZE
from game.arcade.content.palette import GOLD, INDIGO, UMBER
from game.kit.sprites import Pictures, Sprite
from game.kit.text import Typeface

NAME_SIZES = (34, 28, 22)
NAME_MARGIN = 8
CAPITAL_SHARE = 0.72
"""Of a typeface's size."""

STARS, COINS, COIN_SPACING = 18, 3, 44


def marquee_lettering(name: str, typeface: Callable[[int], Typeface]) -> Sprite:
    """As large as will fit, about the marquee's centre. Only the smallest size takes two lines."""
    width = MARQUEE_SIZE[0] - 2 * NAME_MARGIN
    size = next((s for s in NAME_SIZES if typeface(s).width_of(name) <= width), NAME_SIZES[-1])
    face = typeface(size)
    first, *rest = face.wrapped(name, width)
    lines = [first, " ".join(rest)] if rest else [first]
    baseline = round(size * (CAPITAL_SHARE - len(lines) + 1) / 2)
    sprites = (face.sprite(face.fitted(line, width), UMBER) for line in lines)
    return Sprite.joined([(sprite, 0, baseline + size * n) for n, sprite in enumerate(sprites)])


class InsertCoin:
    """Three coins hop in turn, while stars go by."""

    def __init__(self, pictures: Pictures, typeface: Typeface) -> None:
        self._pictures = pictures
        self._typeface = typeface

    def ornament_pose(self, _tick: int) -> float:
        return 0

    def draw_screen(self, canvas: pygame.Surface, x: int, y: int, tick: int) -> None:
        width, height = SCREEN_SIZE
        canvas.fill(INDIGO)
        stars = self._pictures.frames("dust")
        for index in range(STARS):
            nearness = index % len(stars)
            across = (index * 67 - tick * (1 + nearness) / 6) % width
            stars[nearness].draw(canvas, x + across - width / 2, y + height * (index / STARS - 0.5))
        for index in range(COINS):
            hop = 20 * max(0, math.sin(tick / 14 - index))
            self._pictures.sprite("coin").draw(canvas, x + COIN_SPACING * (index - 1), y - hop)
        self._typeface.sprite("INSERT COIN", GOLD).draw(canvas, x, y + 42)

    def draw_flash(self, canvas: pygame.Surface, x: int, y: int, tick: int) -> None:
        """Nothing on it flashes."""
