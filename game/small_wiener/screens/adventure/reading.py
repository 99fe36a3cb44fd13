"""What every card and speech has in common: words that run on, and one way to turn the page."""

import pygame

from game.engine.input import DIRECTIONS, Button, Input, Nav
from game.kit.sprites import Sprite

PIXELS_A_TICK = 13

_TURNING_NAV = frozenset({Nav.CONFIRM, Nav.BACK})
_TURNING_BUTTONS = frozenset({Button.CROSS, Button.CIRCLE, Button.SQUARE})
_FIGHTING_BUTTONS = frozenset(Button) - {Button.CROSS, Button.START, *DIRECTIONS}


def wants_next(given: Input) -> bool:
    is_pressed = _TURNING_BUTTONS.intersection(given.players[0].pressed)
    return bool(is_pressed or _TURNING_NAV.intersection(given.nav) or given.clicked_at)


def confirms(given: Input) -> bool:
    return Nav.CONFIRM in given.nav or bool(given.clicked_at)


class Hush:
    """Waits until the buttons that fight have been left alone for a while."""

    def __init__(self, ticks: int) -> None:
        self._ticks = self._ticks_left = ticks

    @property
    def has_fallen(self) -> bool:
        return not self._ticks_left

    def update(self, given: Input) -> None:
        if not self.has_fallen:
            is_fighting = _FIGHTING_BUTTONS.intersection(given.players[0].pressed)
            self._ticks_left = self._ticks if is_fighting else self._ticks_left - 1


class Reveal:
    """One line, uncovered from the left. The first press finishes it, and the next leaves it."""

    def __init__(self, line: Sprite, width: int) -> None:
        self._line = line
        self._width = width
        self._shown = 0

    @property
    def is_whole(self) -> bool:
        return self._shown >= self._width

    def is_left_by(self, given: Input) -> bool:
        """Call it on every tick."""
        was_whole, is_hurried = self.is_whole, wants_next(given)
        self._shown = self._width if is_hurried else self._shown + PIXELS_A_TICK
        return was_whole and is_hurried

    def draw(self, canvas: pygame.Surface, left: int, baseline_y: int) -> None:
        window = canvas.get_clip()
        canvas.set_clip(window.clip(left, 0, self._shown, canvas.height))
        self._line.draw(canvas, left, baseline_y)
        canvas.set_clip(window)
