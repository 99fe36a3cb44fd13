"""A few words that swing into the open water, and leave again."""

import pygame

from game.engine.geometry import CENTRE_X, PICTURE_WIDTH
from game.kit.easing import clamped, mix, overshoot
from game.man_over_board.content import palette
from game.man_over_board.view.props import Props

ARRIVE_TICKS = 14
LEAVE_TICKS = 16
USUAL_STAY_TICKS = 110


class Banner:
    """New words take the place of any that are showing."""

    def __init__(self, props: Props) -> None:
        self._props = props
        self._words = ""
        self._ticks = self._stay_ticks = 0

    def show(self, words: str, stay_ticks: int = USUAL_STAY_TICKS) -> None:
        is_showing = self._words and self._ticks <= self._stay_ticks
        self._ticks = ARRIVE_TICKS if is_showing else 0
        self._words, self._stay_ticks = words, self._ticks + stay_ticks

    def update(self) -> None:
        self._ticks += 1
        if self._ticks > self._stay_ticks + LEAVE_TICKS:
            self._words = ""

    def draw(self, canvas: pygame.Surface, y: float) -> None:
        if self._words:
            gone = clamped((self._ticks - self._stay_ticks) / LEAVE_TICKS)
            x = mix(-CENTRE_X, CENTRE_X, overshoot(self._ticks / ARRIVE_TICKS))
            x += PICTURE_WIDTH * gone**2
            self._props.pictures.sprite("banner").draw(canvas, x, y)
            self._props.medium.sprite(self._words, palette.ABYSS).draw(canvas, x, y + 8)
