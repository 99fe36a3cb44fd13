"""A demo on desktop CPython, through the real desktop host, with SDL's dummy drivers.

The host's window is scaled, so its flip copies the picture twice in software: to a texture, and
from that to a window that nothing shows. It never waits for a display.
"""

import json
import os
import tempfile
import time
import warnings
from pathlib import Path
from statistics import median
from typing import NamedTuple

import pygame

from game.app import assemble
from game.engine.host import Address
from game.engine.pacer import MOST_TICKS_PER_FRAME, TICKS_PER_SECOND
from game.engine.signals import Asked
from game.host.desktop import DesktopHost

FLIPS = 30


class SteppedHost(DesktopHost):
    """Each frame owes one tick, and decoration never thins."""

    def __init__(self, fragment, data_folder):
        os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
        warnings.filterwarnings("ignore", "no fast renderer")
        super().__init__(Address(fragment, "7"), data_folder)
        self.ticks = 0
        self.is_asking = False
        self.states = []

    def now_seconds(self):
        return self.ticks / TICKS_PER_SECOND

    def busy_seconds(self):
        return 0

    def poll(self):
        self.ticks += 1
        return super().poll() + ([Asked("state")] if self.is_asking else [])

    def answer(self, content):
        self.states.append(json.loads(json.dumps(content)))


class Timing(NamedTuple):
    """Of one demo."""

    frames_ms: list[float]
    flip_ms: float
    next_states: list[dict]
    """On the last timed tick and the few after it."""


def _timed_ms(work):
    """Sixty a second, as a player's frames come: back to back, they would find warmer caches."""
    started = time.perf_counter()
    work()
    seconds = time.perf_counter() - started
    time.sleep(max(0, 1 / TICKS_PER_SECOND - seconds))
    return seconds * 1000


def play(fragment, untimed_ticks, timed_ticks):
    with tempfile.TemporaryDirectory() as folder:
        host = SteppedHost(fragment, Path(folder))
        loop = assemble(host)
        for _ in range(untimed_ticks):
            loop.frame()
        frames_ms = [_timed_ms(loop.frame) for _ in range(timed_ticks - 1)]
        host.is_asking = True
        for _ in range(MOST_TICKS_PER_FRAME):
            loop.frame()
        flip_ms = median(_timed_ms(pygame.display.flip) for _ in range(FLIPS))
        host.audio.stop_notes()
    return Timing(frames_ms, flip_ms, host.states)
