"""Fireworks, for a keep that has held."""

import pygame

from game.engine.dice import Dice
from game.engine.geometry import PICTURE_WIDTH, Point
from game.kit.particles import Particle, Particles
from game.kit.sprites import Pictures
from game.tower_defender.content.layout import BOARD_TOP

COLOURS, BURST_TICKS, RADIUS = 3, 44, 46
PLACES = ((-62, -84), (20, -132), (-120, -128), (48, -70), (-44, -156), (-132, -56))
"""From the keep, in turn, so that no two in a row overlap."""
STRAY_PIXELS = 10


class Fireworks:
    """They go on for as long as they are updated."""

    def __init__(self, pictures: Pictures, keep: Point, gap_ticks: int) -> None:
        self._pictures = pictures
        self._keep = keep
        self._gap_ticks = gap_ticks
        self._bursts = Particles(len(PLACES))
        self._dice = Dice(0)
        self._ticks = 0

    def update(self) -> None:
        self._bursts.update()
        count, since_last = divmod(self._ticks, self._gap_ticks)
        self._ticks += 1
        if not since_last:
            (x, y), (right, down) = self._keep, PLACES[count % len(PLACES)]
            x += right + self._dice.between(-STRAY_PIXELS, STRAY_PIXELS)
            at = max(RADIUS, min(x, PICTURE_WIDTH - RADIUS)), max(y + down, BOARD_TOP + RADIUS)
            frames = self._pictures.frames(f"firework-{count % COLOURS}")
            self._bursts.add(Particle(frames, at, BURST_TICKS))

    def draw(self, canvas: pygame.Surface) -> None:
        self._bursts.draw(canvas)
