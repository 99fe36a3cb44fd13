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
from game.engine.pacer import TICKS_PER_SECOND
from game.engine.signals import Asked
from game.host.desktop import DesktopHost
from tests.benchmarks.bench import require

FLIPS = 30
MOST_LEADING_TICKS = 600
MOST_STILL_TICKS = 30
"""A state may last some ticks, as when a blow lands, so the match can come a little early."""


class SteppedHost(DesktopHost):
    """Each frame owes one tick, and decoration never thins."""

    def __init__(self, fragment, data_folder):
        os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
        warnings.filterwarnings("ignore", "no fast renderer")
        super().__init__(Address(fragment, "7"), data_folder)
        self.ticks = 0
        self.is_asking = self.is_falling_back = False
        self.state = None

    def now_seconds(self):
        return self.ticks / TICKS_PER_SECOND

    def busy_seconds(self):
        return 1 if self.is_falling_back else 0

    def poll(self):
        self.ticks += 1
        return super().poll() + ([Asked("state")] if self.is_asking else [])

    def answer(self, content):
        self.state = json.loads(json.dumps(content))


class Timing(NamedTuple):
    """Of one demo."""

    frames_ms: list[float]
    flip_ms: float


def _timed_ms(work):
    """Sixty a second, as a player's frames come: back to back, they would find warmer caches."""
    started = time.perf_counter()
    work()
    seconds = time.perf_counter() - started
    time.sleep(max(0, 1 / TICKS_PER_SECOND - seconds))
    return seconds * 1000


def _is_out_of_step(state, wanted):
    """A page that was slow to start ran one of the rules' ticks in a frame that was owed four."""
    behind = wanted.get("clock", 0) - state.get("clock", 0)
    return "clock" in state and bool(behind % wanted.get("speed", 1))


def _play_until(host, loop, wanted, most_ticks):
    """The page's own count of ticks says nothing, since it includes its wait for the demo."""
    host.is_asking = True
    for _ in range(most_ticks):
        loop.frame()
        if is_there := host.state | {"tick": wanted["tick"]} == wanted:
            break
        host.is_falling_back = _is_out_of_step(host.state, wanted)
    host.is_asking = host.is_falling_back = False
    differing = [key for key in wanted if wanted[key] != host.state.get(key)]
    require(is_there, f"the desktop's demo never matched the page's, in {differing}")


def play(fragment, before, after):
    """Times the ticks between two of the page's states, both of which it must pass through."""
    with tempfile.TemporaryDirectory() as folder:
        host = SteppedHost(fragment, Path(folder))
        loop = assemble(host)
        _play_until(host, loop, before, MOST_LEADING_TICKS)
        frames_ms = [_timed_ms(loop.frame) for _ in range(after["tick"] - before["tick"] - 1)]
        _play_until(host, loop, after, MOST_STILL_TICKS)
        flip_ms = median(_timed_ms(pygame.display.flip) for _ in range(FLIPS))
        host.audio.stop_notes()
    return Timing(frames_ms, flip_ms)
