"""A demo on desktop CPython, through the real desktop host, with SDL's dummy drivers.

The host's window is scaled, so its flip copies the picture twice in software: to a texture, and
from that to a window that nothing shows. It never waits for a display.
"""

import os
import tempfile
import time
from pathlib import Path

from game.app import assemble
from game.engine.host import Address
from game.engine.pacer import TICKS_PER_SECOND
from game.engine.signals import Asked
from game.host.desktop import DesktopHost


class SteppedHost(DesktopHost):
    """Each frame owes one tick, and decoration never thins."""

    def __init__(self, fragment, data_folder):
        os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
        super().__init__(Address(fragment, "7"), data_folder)
        self.ticks = 0
        self.questions = []
        self.answered = None

    def now_seconds(self):
        return self.ticks / TICKS_PER_SECOND

    def busy_seconds(self):
        return 0

    def poll(self):
        self.ticks += 1
        asked, self.questions = self.questions, []
        return super().poll() + asked

    def answer(self, content):
        self.answered = content


def play(fragment, untimed_ticks, timed_ticks):
    """Gives each timed frame's milliseconds, and the state on the last.

    They come sixty a second, as a player's do: back to back, they would find warmer caches.
    """
    with tempfile.TemporaryDirectory() as folder:
        host = SteppedHost(fragment, Path(folder))
        loop = assemble(host)
        for _ in range(untimed_ticks):
            loop.frame()
        costs_ms = []
        for tick in range(1, timed_ticks + 1):
            host.questions = [Asked("state")] if tick == timed_ticks else []
            started = time.perf_counter()
            loop.frame()
            seconds = time.perf_counter() - started
            costs_ms.append(seconds * 1000)
            time.sleep(max(0, 1 / TICKS_PER_SECOND - seconds))
        host.audio.stop_notes()
    return costs_ms, host.answered
