"""Sliders and switches: the two ways to show an `Option`."""

import math

import pygame

from game.arcade.content import layout
from game.arcade.menus.options import Option
from game.arcade.preferences import LOUDEST
from game.arcade.skin import LABEL_COLOURS, Skin
from game.engine.geometry import Point
from game.kit.menu import Adjustable, Item, Look
from game.kit.text import Align

INSET = 20
BASELINE = 8
NOTCHES_FROM_LEFT = 236
LABEL_ENDS_AT_NOTCH = -2
"""A press further left is on the label, and only focuses."""


class Slider(Adjustable):
    """A row of lamps, lit up to its value."""

    def __init__(self, skin: Skin, option: Option[int], centre: tuple[int, int]) -> None:
        area = pygame.Rect((0, 0), layout.SLIDER_SIZE).move_to(center=centre)
        super().__init__(option.label, area, option.hint)
        self._skin = skin
        self._read, self._write = option.read, option.write
        self._notches_x = self.area.left + NOTCHES_FROM_LEFT

    @property
    def value(self) -> str:
        return f"{self._read() * 100 // LOUDEST}%"

    def choose(self) -> None:
        """It lets the level be heard."""
        self._skin.play("menu-tick", semitones=self._read() - LOUDEST / 2)

    def step(self, by: int) -> None:
        self._set(self._read() + by)

    def drag(self, to: Point) -> None:
        notches = (to[0] - self._notches_x) / layout.SLIDER_NOTCH_PIXELS
        if notches > LABEL_ENDS_AT_NOTCH:
            self._set(math.ceil(notches))

    def draw(self, canvas: pygame.Surface, look: Look, lowered_by: float) -> None:
        skin, area, lit = self._skin, self.area, look is not Look.IDLE
        y, colour = area.centery + lowered_by, LABEL_COLOURS[look]
        skin.pictures.frames("slider")[lit].draw(canvas, area.centerx, y)
        label = skin.medium.sprite(self.label, colour, Align.LEFT)
        label.draw(canvas, area.left + INSET, y + BASELINE)
        skin.pictures.sprite("slider-well").draw(canvas, self._notches_x, y)
        for notch in range(LOUDEST):
            x = self._notches_x + (notch + 0.5) * layout.SLIDER_NOTCH_PIXELS
            skin.pictures.frames("notch")[notch < self._read()].draw(canvas, x, y)
        percent = skin.small.sprite(self.value, colour, Align.RIGHT)
        percent.draw(canvas, area.right - INSET, y + BASELINE - 2)

    def _set(self, wanted: int) -> None:
        if (notch := max(0, min(LOUDEST, wanted))) != self._read():
            self._write(notch)
            self.choose()


class Switch(Item):
    """It says “On” or “Off” in words as well as by its knob and colour."""

    def __init__(self, skin: Skin, option: Option[bool], centre: tuple[int, int]) -> None:
        area = pygame.Rect((0, 0), layout.SWITCH_SIZE).move_to(center=centre)
        super().__init__(option.label, area, option.hint)
        self._skin = skin
        self._read, self._write = option.read, option.write

    @property
    def value(self) -> str:
        return "On" if self._read() else "Off"

    def choose(self) -> None:
        self._write(not self._read())
        self._skin.play("menu-choose")

    def draw(self, canvas: pygame.Surface, look: Look, lowered_by: float) -> None:
        pictures, area, y = self._skin.pictures, self.area, self.area.centery + lowered_by
        pictures.frames("switch-plate")[look is not Look.IDLE].draw(canvas, area.centerx, y)
        label = self._skin.medium.sprite(self.label, LABEL_COLOURS[look], Align.LEFT)
        label.draw(canvas, area.left + INSET, y + BASELINE)
        pictures.frames("switch")[self._read()].draw(canvas, area.right - 52, y)
