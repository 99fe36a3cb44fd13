"""Turns a display's frames, at whatever rate, into sixty ticks a second."""

import math

TICKS_PER_SECOND = 60

MOST_TICKS_PER_FRAME = 6
"""Below ten frames a second the game slows down, rather than leap ahead unseen."""

SLACK_TICKS = 0.75
"""How far the game may run ahead of the clock, or behind it, before a frame corrects that.

With none, the clock's jitter on a 60 Hz display would give some frames no tick and others two.
"""


class Pacer:
    """Keeps account of the time that the game owes the clock."""

    def __init__(self) -> None:
        self._last_seconds: float | None = None
        self._owed_ticks = 0.0

    def ticks_due(self, now_seconds: float) -> int:
        if self._last_seconds is None:
            self._last_seconds = now_seconds
            return 1
        elapsed_ticks = (now_seconds - self._last_seconds) * TICKS_PER_SECOND
        elapsed_ticks = min(max(elapsed_ticks, 0), MOST_TICKS_PER_FRAME)
        self._last_seconds = now_seconds
        self._owed_ticks += elapsed_ticks

        fewest = math.ceil(self._owed_ticks - SLACK_TICKS)
        most = math.floor(self._owed_ticks + SLACK_TICKS)
        due = min(max(round(elapsed_ticks), fewest), most, MOST_TICKS_PER_FRAME)
        self._owed_ticks -= due
        return due
