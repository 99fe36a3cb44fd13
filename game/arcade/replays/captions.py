"""Words laid over a game's picture, and how a length and a speed are written."""

from functools import lru_cache

import pygame

from game.arcade.content import layout, palette
from game.arcade.skin import Skin
from game.engine.geometry import CENTRE_X, PICTURE_HEIGHT
from game.kit.sprites import Sprite

PADDING, BASELINE = 20, 6
WIDEST_WORDS = 860
TAG_AT = (834, 15)
FRACTIONS = {0.25: "¼", 0.5: "½"}


def draw_caption(canvas: pygame.Surface, skin: Skin, words: str, y: float) -> None:
    line = skin.small.sprite(skin.small.fitted(words, WIDEST_WORDS), palette.CREAM)
    wider = max(0, line.width + 2 * PADDING - layout.CAPTION_SIZE[0])
    _widened(skin.pictures.sprite("caption"), wider).draw(canvas, CENTRE_X - wider / 2, y)
    line.draw(canvas, CENTRE_X, y + BASELINE)


def draw_tag(canvas: pygame.Surface, skin: Skin, words: str) -> None:
    """It says that this is not play, whatever else is hidden."""
    x, y = TAG_AT
    skin.pictures.sprite("tag").draw(canvas, x, y)
    skin.small.sprite(words, palette.CREAM).draw(canvas, x, y + BASELINE)


def speed_name(speed: float) -> str:
    return f"{FRACTIONS.get(speed, speed)}×"


def outward(y: int) -> int:
    """The way from there to the nearer edge: -1 for the top, or 1."""
    return -1 if y < PICTURE_HEIGHT // 2 else 1


@lru_cache(maxsize=4)
def _widened(plate: Sprite, wider: int) -> Sprite:
    return plate.stretched(wider, 0)
