"""A battle's whole picture and sound."""

from collections.abc import Iterable

import pygame

from game.tower_defender.rules.events import Event
from game.tower_defender.rules.state import State
from game.tower_defender.view.field.field import Field
from game.tower_defender.view.field.guides import Guides
from game.tower_defender.view.hand import Hand
from game.tower_defender.view.hud.hud import Hud
from game.tower_defender.view.pointer import Tip, draw_glove
from game.tower_defender.view.props import Props
from game.tower_defender.view.sounds import Sounds


class BattleView:
    """It has two clocks: the battle's, which the player can stop, and its own."""

    def __init__(self, props: Props, state: State, hand: Hand) -> None:
        self.field = Field(props, state)
        self.hud = Hud(props, state, hand)
        self._guides = Guides(props, state, hand, self.field)
        self._sounds = Sounds(props)
        self.tip: Tip | None = None
        self._props = props
        self._ticks = 0

    def answer(self, events: Iterable[Event]) -> None:
        for event in events:
            self.field.answer(event)
            self.hud.answer(event)
            self._sounds.answer(event)

    def update(self) -> None:
        self._ticks += 1
        self.field.update()
        self.hud.update()
        self._sounds.update()

    def draw(self, canvas: pygame.Surface) -> None:
        self.field.draw_ground(canvas)
        self._guides.draw_beneath(canvas, self.hud.prospect)
        self.field.draw_toys(canvas, self._guides.tower_of(self.hud.prospect))
        self._guides.draw_above(canvas, self.hud.prospect, self._ticks)
        self.field.bosses.draw_line(canvas)
        self.hud.draw(canvas, self.tip)
        if self.tip:
            draw_glove(canvas, self._props, self.tip, self._ticks)
