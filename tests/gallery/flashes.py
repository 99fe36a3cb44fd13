"""Counts flashes after WCAG 2.3.1: swings of light, to and fro, over enough of the sight."""

from collections import deque

import numpy as np
import pygame

from game.engine.pacer import TICKS_PER_SECOND
from tests.gallery.eyes import LINEAR, LUMINANCE

STRIDE_PIXELS = 6
SWING, RED_SWING = 0.1, 20 / 320
SATURATED_RED = 0.8
FIELD = (320 // STRIDE_PIXELS, 180 // STRIDE_PIXELS)
"""Ten degrees of sight: a third of the picture each way."""
FIELD_SHARE = 0.25
AT_ONCE_TICKS = 3


class _Swings:
    """When each field of sight turned from brightening to darkening, or back."""

    def __init__(self, least):
        self._least = least
        self._levels = deque(maxlen=AT_ONCE_TICKS + 1)
        self._way = 0
        self._turns = deque(maxlen=TICKS_PER_SECOND)

    def most_in_the_second_up_to(self, level):
        self._levels.append(level)
        change = level - self._levels[0]
        rising, falling = (_share_of_fields(way * change >= self._least) for way in (1, -1))
        # What merely moves brightens as much of a field as it darkens.
        way = np.where(abs(rising - falling) >= FIELD_SHARE, np.sign(rising - falling), self._way)
        self._turns.append(way != self._way)
        self._way = way
        return np.sum(self._turns, axis=0).max()


class FlashMeter:
    """Show it every tick."""

    def __init__(self):
        self.most_a_second = 0
        self._light, self._red = _Swings(SWING), _Swings(RED_SWING)

    def watch(self, canvas):
        light = LINEAR[pygame.surfarray.pixels3d(canvas)[::STRIDE_PIXELS, ::STRIDE_PIXELS]]
        red, others = light[..., 0], light[..., 1] + light[..., 2]
        redness = np.where(red >= SATURATED_RED * (red + others), red - others, 0)
        turns = max(
            self._light.most_in_the_second_up_to(light @ LUMINANCE),
            self._red.most_in_the_second_up_to(redness),
        )
        self.most_a_second = max(self.most_a_second, turns // 2)


def _share_of_fields(marked):
    sums = np.pad(marked.cumsum(0).cumsum(1), ((1, 0), (1, 0)))
    across, down = FIELD
    within = sums[across:, down:] - sums[:-across, down:] - sums[across:, :-down]
    return (within + sums[:-across, :-down]) / (across * down)
