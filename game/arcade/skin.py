"""What the arcade's own screens draw and sound with."""

from functools import cache, partial

import pygame

from game.arcade.content import layout, palette
from game.engine.geometry import CENTRE_X
from game.kit.choice import ChoiceStyle
from game.kit.pack import Pack

LABEL_COLOURS = (palette.CREAM, palette.INK, palette.INK)
"""One for each `Look`."""

LAMP_PITCH = 20
HEADING_BASELINE = 14


class Skin:
    """The interface has three sizes of type."""

    def __init__(self, shared: Pack) -> None:
        self.pictures = shared.pictures
        self.play = shared.play
        self.on_move = partial(shared.play, "menu-move")
        self.on_back = partial(shared.play, "menu-back")
        self.typeface = cache(partial(shared.typeface, "display"))
        self.large = self.typeface(40)
        self.medium = self.typeface(24)
        self.small = self.typeface(18)

        self.button = self._style("button", layout.BUTTON_SIZE, "menu-choose")
        self.back_button = self._style("button", layout.BUTTON_SIZE, "menu-back")
        self.small_button = self._style("small-button", layout.SMALL_BUTTON_SIZE, "menu-choose")
        self.wide_button = self._style("wide-button", layout.WIDE_BUTTON_SIZE, "menu-choose")

    def draw_marquee(self, canvas: pygame.Surface, heading: str, y: float) -> None:
        self.pictures.sprite("marquee").draw(canvas, CENTRE_X, y)
        self.large.sprite(heading, palette.UMBER).draw(canvas, CENTRE_X, y + HEADING_BASELINE)

    def draw_lamps(self, canvas: pygame.Surface, lit: float, count: int, y: float) -> None:
        for lamp in range(count):
            x = CENTRE_X + (lamp - (count - 1) / 2) * LAMP_PITCH
            self.pictures.frames("lamp")[lamp < lit].draw(canvas, x, y)

    def _style(self, sprite: str, size: tuple[int, int], sound: str) -> ChoiceStyle:
        frames, on_choose = self.pictures.frames(sprite), partial(self.play, sound)
        return ChoiceStyle(size, frames, self.medium, LABEL_COLOURS, (7, 7, 10), on_choose)
