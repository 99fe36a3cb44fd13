"""A row or column of buttons that works by keys and by pointer."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import pygame

from game.engine.geometry import Point
from game.engine.input import Button, Input
from game.engine.scene import Scene, Widget
from game.kit.sprites import Sprite
from game.kit.text import Typeface

PRESSED_TICKS = 8

_STEPS = {Button.UP: -1, Button.LEFT: -1, Button.DOWN: 1, Button.RIGHT: 1}


class Face(NamedTuple):
    """A button in one state, and where its label's baseline lies from its centre."""

    sprite: Sprite
    baseline: int


class MenuStyle(NamedTuple):
    """How one game's buttons look and sound."""

    size: tuple[int, int]
    idle: Face
    focused: Face
    pressed: Face
    typeface: Typeface
    colour: str
    on_move: Callable[[], None]
    on_choose: Callable[[], None]


class Choice(NamedTuple):
    """A button, and what it does: `choose` gives the scene to go to."""

    label: str
    centre: tuple[int, int]
    choose: Callable[[], Scene]


class Menu:
    """The first choice starts with the focus. Pointing at a button focuses it."""

    def __init__(self, style: MenuStyle, choices: Sequence[Choice]) -> None:
        self._style = style
        self._choices = choices
        self._areas = [pygame.Rect((0, 0), style.size).move_to(center=c.centre) for c in choices]
        self._focus = 0
        self._pressed_ticks_left = 0

    def update(self, given: Input) -> Scene | None:
        """The scene that was chosen, if one was."""
        self._pressed_ticks_left = max(0, self._pressed_ticks_left - 1)
        if (clicked := self._index_at(given.clicked_at)) is not None:
            self._focus = clicked
            return self._choose()
        if (pointed := self._index_at(given.pointed_at)) is not None:
            self._move_to(pointed)
        for button in given.pressed:
            if button is Button.CROSS:
                return self._choose()
            self._move_to((self._focus + _STEPS.get(button, 0)) % len(self._choices))
        return None

    def draw(self, canvas: pygame.Surface, lowered_by: float = 0) -> None:
        style = self._style
        in_focus = style.pressed if self._pressed_ticks_left else style.focused
        for index, (label, (x, y), _) in enumerate(self._choices):
            face = in_focus if index == self._focus else style.idle
            face.sprite.draw(canvas, x, y + lowered_by)
            text = style.typeface.sprite(label, style.colour)
            text.draw(canvas, x, y + lowered_by + face.baseline)

    def widgets(self) -> list[Widget]:
        return [
            Widget(choice.label, self._areas[index], focused=index == self._focus)
            for index, choice in enumerate(self._choices)
        ]

    def _index_at(self, point: Point | None) -> int | None:
        hits = (
            index for index, area in enumerate(self._areas) if point and area.collidepoint(point)
        )
        return next(hits, None)

    def _move_to(self, index: int) -> None:
        if index != self._focus:
            self._focus = index
            self._pressed_ticks_left = 0
            self._style.on_move()

    def _choose(self) -> Scene:
        self._pressed_ticks_left = PRESSED_TICKS
        self._style.on_choose()
        return self._choices[self._focus].choose()
