"""Credits, rising from where they were won."""

import math
from dataclasses import dataclass

import pygame

from game.engine.geometry import Point
from game.kit.easing import ease_out
from game.tower_defender.content.layout import BOARD_TOP
from game.tower_defender.content.palette import LEMON
from game.tower_defender.view.field.clock import Clock
from game.tower_defender.view.props import Props

MOST_SUMS, ROOM_PIXELS = 5, 100
SHOWN_TICKS, LONGEST_TICKS = 30, 120
RISE_PIXELS, ABOVE_PIXELS, HIGHEST_Y = 16, 38, BOARD_TOP + 18


@dataclass(slots=True)
class Sum:
    """Its ticks are the player's."""

    amount: int
    at: Point
    began_tick: int
    ends_tick: int


class Sums:
    """A fight has one running total, which stays put, and not a label for each peep."""

    def __init__(self, props: Props, clock: Clock) -> None:
        self.showing: list[Sum] = []
        self._props = props
        self._clock = clock

    def add(self, amount: int, at: Point) -> None:
        if amount <= 0:
            return
        now = self._clock.real_ticks
        if near := next((s for s in self.showing if math.dist(s.at, at) < ROOM_PIXELS), None):
            near.amount += amount
            near.ends_tick = min(now, near.began_tick + LONGEST_TICKS) + SHOWN_TICKS
        else:
            self.showing = [*self.showing, Sum(amount, at, now, now + SHOWN_TICKS)][-MOST_SUMS:]

    def update(self) -> None:
        self.showing = [each for each in self.showing if self._clock.real_ticks < each.ends_tick]

    def draw(self, canvas: pygame.Surface) -> None:
        props = self._props
        for each in self.showing:
            (x, y), age = each.at, self._clock.real_ticks - each.began_tick
            y -= ABOVE_PIXELS + RISE_PIXELS * ease_out(age / SHOWN_TICKS)
            props.outlined(props.small, f"+{each.amount}", LEMON).draw(canvas, x, max(y, HIGHEST_Y))
