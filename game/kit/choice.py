"""The plainest item of a menu: a button with a label, in the style of its game."""

from collections.abc import Callable
from typing import NamedTuple

import pygame

from game.engine.scene import Scene
from game.kit.menu import Action, Item, Look
from game.kit.sprites import Frames
from game.kit.text import Typeface


class ChoiceStyle(NamedTuple):
    """The frames, colours and baselines are one for each `Look`."""

    size: tuple[int, int]
    frames: Frames
    typeface: Typeface
    colours: tuple[str, str, str]
    baselines: tuple[int, int, int]
    """How far below the centre."""
    on_choose: Callable[[], None]


class Choice(Item):
    """It sounds, then acts."""

    def __init__(
        self, style: ChoiceStyle, label: str, centre: tuple[int, int], act: Action, hint: str = ""
    ) -> None:
        super().__init__(label, pygame.Rect((0, 0), style.size).move_to(center=centre), hint)
        self._style = style
        self._act = act

    def choose(self) -> Scene | None:
        self._style.on_choose()
        return self._act()

    def draw(self, canvas: pygame.Surface, look: Look, lowered_by: float) -> None:
        style, x, y = self._style, self.area.centerx, self.area.centery + lowered_by
        style.frames[look].draw(canvas, x, y)
        label = style.typeface.sprite(self.label, style.colours[look])
        label.draw(canvas, x, y + style.baselines[look])
