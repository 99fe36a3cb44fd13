"""The swimmer: where he is drawn, and which of his animations he is in."""

from typing import NamedTuple

import pygame

from game.engine.geometry import Point
from game.kit.easing import clamped, mix
from game.kit.sprites import Pictures, Sprite, looped, once
from game.man_over_board.content import tuning
from game.man_over_board.content.layout import (
    CHIN_ABOVE_HIPS,
    FEET_BELOW_HIPS,
    FLOOR_Y,
    WATERLINE_Y,
)
from game.man_over_board.rules.state import Round, Swimmer

HIGHEST_Y = WATERLINE_Y + CHIN_ABOVE_HIPS - 10
LOWEST_Y = FLOOR_Y - FEET_BELOW_HIPS + 2

HEAD_UNDER_SHARE = tuning.HEAD_UNDER_DEPTH / tuning.FLOOR_DEPTH
DUCKING_SHARE = 0.04
DUCK_PIXELS = 24
DROWNS_BELOW_Y = WATERLINE_Y + 96

CHASE = 0.28
"""Classic lifts him in one tick. The picture closes this share of the gap on each, and so bobs."""

KICK_PIXELS = 5
"""Each key also jolts him, so that it shows even when he can get no higher."""

STROKE_TICKS = 34
TOPPLE_TICKS = 44
TOPPLE_LANDS_TICK = 28
SETTLE_TICKS = 26


class Cycle(NamedTuple):
    """A looping animation, and where his mouth is in it."""

    name: str
    ticks: int
    mouth: Point


GASP = Cycle("gasp", 72, (9, -38))
FLAIL = Cycle("flail", 40, (9, -38))
CHEER = Cycle("cheer", 44, (9, -38))
STROKE = Cycle("stroke", STROKE_TICKS, (31, -26))
SINK = Cycle("sink", 70, (9, -36))
UNEASY = Cycle("uneasy", 50, (11, -36))
FRANTIC = Cycle("frantic", 34, (13, -36))
LIMP = Cycle("limp", 50, (0, -30))

IDLES = (SINK, UNEASY, FRANTIC)


def y_at(depth_share: float) -> float:
    """He ducks under quickly, so that it is plain at a glance whether he can breathe."""
    ducked = clamped((depth_share - HEAD_UNDER_SHARE) / DUCKING_SHARE)
    return mix(HIGHEST_Y, LOWEST_Y - DUCK_PIXELS, depth_share) + DUCK_PIXELS * ducked


class SwimmerView:
    """One key gives one whole stroke; more keys keep the strokes coming."""

    def __init__(self, pictures: Pictures, figure: str, x: int, *, has_air: bool) -> None:
        """`figure` begins the names of his sprites."""
        self.x = x
        self.y: float = HIGHEST_Y
        self.cycle = GASP
        self.cycle_tick = 0.0
        self.ticks_since_loss = 0
        self.landing_tick = tuning.SUNK_TICKS if has_air else TOPPLE_LANDS_TICK
        self._pictures = pictures
        self._figure = figure
        self._has_air = has_air
        self._stroke_ticks_left = 0

    @property
    def mouth(self) -> Point:
        right, down = self.cycle.mouth
        return self.x + right, self.y + down

    def on_stroke(self) -> None:
        self._stroke_ticks_left = STROKE_TICKS
        self.y -= KICK_PIXELS

    def update(self, current: Round, swimmer: Swimmer, alarm: float, tempo: float) -> None:
        """`alarm` is from 0, calm, to 1, frantic. He idles in time with the music."""
        y = y_at(swimmer.depth_share)
        self.y = mix(self.y, max(y, DROWNS_BELOW_Y) if swimmer.has_lost else y, CHASE)
        self.ticks_since_loss += swimmer.has_lost
        self._stroke_ticks_left = max(0, self._stroke_ticks_left - 1)
        cycle = self._cycle_for(current, swimmer, IDLES[round(alarm * (len(IDLES) - 1))])
        haste = 1 if cycle is STROKE else tempo
        self.cycle_tick = self.cycle_tick + haste if cycle is self.cycle else 0
        self.cycle = cycle

    def draw(self, canvas: pygame.Surface) -> None:
        self._pose().draw(canvas, self.x, self.y)

    def _cycle_for(self, current: Round, swimmer: Swimmer, idle: Cycle) -> Cycle:
        if current.is_decided:
            return CHEER if swimmer.head_above_water else STROKE
        if swimmer.head_above_water:
            return FLAIL if idle is FRANTIC else GASP
        return STROKE if self._stroke_ticks_left else idle

    def _pose(self) -> Sprite:
        def frames(name: str) -> tuple[Sprite, ...]:
            return self._pictures.frames(f"{self._figure}-{name}")

        ticks = self.ticks_since_loss
        if not ticks:
            return looped(frames(self.cycle.name), self.cycle_tick / self.cycle.ticks)
        if not self._has_air:
            return once(frames("demise"), ticks / TOPPLE_TICKS)
        if ticks < tuning.DROWNING_TICKS:
            return once(frames("drown"), ticks / tuning.DROWNING_TICKS)
        if ticks < tuning.SUNK_TICKS:
            return looped(frames(LIMP.name), (ticks - tuning.DROWNING_TICKS) / LIMP.ticks)
        return once(frames("settle"), (ticks - tuning.SUNK_TICKS) / SETTLE_TICKS)
