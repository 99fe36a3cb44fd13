"""Hits and damage since the enemy could last move. It lingers, so that it can be read."""

import pygame

from game.kit.easing import ease_out
from game.kit.text import Align
from game.small_wiener.content.palette import AMBER, FLAME, HAZE, MOON
from game.small_wiener.rules.state import State
from game.small_wiener.view.plates import draw_plate
from game.small_wiener.view.props import Props

PLATE = pygame.Rect(316, 12, 196, 62)
X, Y = 388, 56
LINGERS_TICKS = 100
HOP_PIXELS, HOP_TICKS = 10, 10


class ComboCounter:
    """It turns grey once the combo is over."""

    def __init__(self, props: Props) -> None:
        self._props = props
        self.hits = self._damage = 0
        self._ticks_since_hit = self._ticks_over = 0

    def update(self, state: State) -> None:
        self._ticks_since_hit += 1
        enemy = max(state.enemies, key=lambda enemy: enemy.combo_hits, default=None)
        if not enemy or not enemy.combo_hits:
            self._ticks_over += 1
            if self._ticks_over >= LINGERS_TICKS:
                self.hits = 0
            return
        if self._ticks_over or enemy.combo_hits != self.hits:
            self._ticks_since_hit = 0
        self.hits, self._damage, self._ticks_over = enemy.combo_hits, enemy.combo_damage, 0

    def draw(self, canvas: pygame.Surface) -> None:
        if not self.hits:
            return
        props, hop = self._props, HOP_PIXELS * (1 - ease_out(self._ticks_since_hit / HOP_TICKS))
        bright, plain = (HAZE, HAZE) if self._ticks_over else (MOON if hop > 2 else FLAME, AMBER)
        draw_plate(canvas, PLATE)
        props.outlined(props.huge, str(self.hits), bright, Align.RIGHT).draw(canvas, X, Y + 6 - hop)
        word = "HIT" if self.hits == 1 else "HITS"
        props.outlined(props.medium, word, plain, Align.LEFT).draw(canvas, X + 8, Y - 14)
        damage = props.outlined(props.small, f"{self._damage} damage", plain, Align.LEFT)
        damage.draw(canvas, X + 8, Y + 6)
