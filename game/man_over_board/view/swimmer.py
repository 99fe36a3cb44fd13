"""The swimmer: where he is drawn, and which of his cycles he is in."""

from typing import NamedTuple

import pygame

from game.engine.geometry import Point
from game.kit.easing import mix
from game.kit.sprites import Pictures, looped, once
from game.man_over_board.content.layout import (
    CHIN_ABOVE_HIPS,
    FEET_BELOW_HIPS,
    FLOOR_Y,
    SWIMMER_X,
    WATERLINE_Y,
)
from game.man_over_board.rules.state import State

HIGHEST_Y = WATERLINE_Y + CHIN_ABOVE_HIPS - 10
LOWEST_Y = FLOOR_Y - FEET_BELOW_HIPS + 2

CHASE = 0.28
"""The rules lift him in one tick. The picture closes this share of the gap on each, and so bobs."""

KICK_PIXELS = 5
"""Each key also jolts him, so that it shows even when he can get no higher."""

FRANTIC_DEPTH_SHARE = 0.7
STROKE_TICKS = 34
TOPPLE_TICKS = 44
LANDING_TICK = 28


class Cycle(NamedTuple):
    """A looping animation, and where his mouth is in it."""

    sprite: str
    ticks: int
    mouth: Point


GASP = Cycle("swimmer-gasp", 72, (9, -38))
SINK = Cycle("swimmer-sink", 70, (9, -36))
STROKE = Cycle("swimmer-stroke", STROKE_TICKS, (31, -26))
FRANTIC = Cycle("swimmer-frantic", 30, (13, -36))


class SwimmerView:
    """One key gives one whole stroke; more keys keep the strokes coming."""

    def __init__(self, pictures: Pictures) -> None:
        self.y: float = HIGHEST_Y
        self.cycle = GASP
        self.cycle_tick = 0
        self.ticks_on_floor = 0
        self._pictures = pictures
        self._stroke_ticks_left = 0

    @property
    def mouth(self) -> Point:
        right, down = self.cycle.mouth
        return SWIMMER_X + right, self.y + down

    def on_hit(self) -> None:
        self._stroke_ticks_left = STROKE_TICKS
        self.y -= KICK_PIXELS

    def update(self, state: State) -> None:
        self.y = mix(self.y, mix(HIGHEST_Y, LOWEST_Y, state.depth_share), CHASE)
        self.ticks_on_floor += state.on_floor
        self._stroke_ticks_left = max(0, self._stroke_ticks_left - 1)
        cycle = self._cycle_for(state)
        self.cycle_tick = self.cycle_tick + 1 if cycle is self.cycle else 0
        self.cycle = cycle

    def draw(self, canvas: pygame.Surface) -> None:
        if self.ticks_on_floor:
            pose = once(self._pictures.frames("swimmer-demise"), self.ticks_on_floor / TOPPLE_TICKS)
        else:
            frames = self._pictures.frames(self.cycle.sprite)
            pose = looped(frames, self.cycle_tick / self.cycle.ticks)
        pose.draw(canvas, SWIMMER_X, self.y)

    def _cycle_for(self, state: State) -> Cycle:
        if state.head_above_water:
            return GASP
        if self._stroke_ticks_left:
            return STROKE
        return FRANTIC if state.depth_share > FRANTIC_DEPTH_SHARE else SINK
