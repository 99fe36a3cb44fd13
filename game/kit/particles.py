"""Short-lived decoration. A particle's whole path is settled at birth, so it only has to age."""

import math
from collections import deque
from typing import NamedTuple

import pygame

from game.engine.geometry import Point
from game.engine.strain import Detail
from game.kit.sprites import Frames

SWAY_RADIANS_PER_TICK = 0.12


class Particle(NamedTuple):
    """Plays its frames once on the way from `start` to `start` plus `travel`."""

    frames: Frames
    start: Point
    life_ticks: int
    travel: Point = (0, 0)
    sway_pixels: float = 0


_Living = tuple[int, Frames, Point, int, Point, float]
"""The tick on which it dies, then a `Particle`'s fields: a plain tuple unpacks far quicker."""


class Particles:
    """Past its cap, each new particle ends the oldest."""

    def __init__(self, cap: int) -> None:
        self._tick = 0
        self._sprinkled = 0
        self._living: deque[_Living] = deque(maxlen=cap)

    def add(self, particle: Particle, delay_ticks: int = 0) -> None:
        self._living.append((self._tick + delay_ticks + particle.life_ticks, *particle))

    def sprinkle(self, particle: Particle, detail: Detail, delay_ticks: int = 0) -> None:
        """For one that tells the player nothing, so that a slow machine may leave it out."""
        self._sprinkled += 1
        if self._sprinkled % detail.value == 0:
            self.add(particle, delay_ticks)

    def update(self, ticks: int = 1) -> None:
        self._tick = tick = self._tick + ticks
        self._living = deque([each for each in self._living if tick < each[0]], self._living.maxlen)

    def draw(self, canvas: pygame.Surface, left: float = 0, top: float = 0) -> None:
        """`left` and `top` are where a scrolling picture's corner is."""
        tick = self._tick
        for dies_tick, frames, (x, y), life_ticks, (right, down), sway in self._living:
            age = tick - dies_tick + life_ticks
            if age >= 0:
                along = age / life_ticks
                across = sway and sway * math.sin(age * SWAY_RADIANS_PER_TICK)
                sprite = frames[int(along * len(frames))]
                sprite.draw(canvas, x + right * along + across - left, y + down * along - top)
