"""Notices a machine that cannot keep up, so that decoration gives way before the frame rate."""

from collections.abc import Sequence
from enum import Enum
from typing import TypeVar

from game.engine.pacer import TICKS_PER_SECOND

Thing = TypeVar("Thing")

FRAMES_JUDGED = 20
"""Their median counts, so one hitch changes nothing."""

HEAVY_SECONDS = 0.7 / TICKS_PER_SECOND
LIGHT_SECONDS = 0.3 / TICKS_PER_SECOND
"""These leave out showing the picture, which on a desktop waits for the display."""

LIGHT_SPELLS_TO_RECOVER = 9
"""Detail goes at once and comes back slowly, or it would flicker."""


class Detail(Enum):
    """How much decoration to draw: one piece in so many. Nothing that a player reads thins."""

    FULL = 1
    THIN = 2
    BARE = 4

    def thinned(self, things: Sequence[Thing]) -> Sequence[Thing]:
        return things[:: self.value]


_LEVELS = tuple(Detail)


class Strain:
    """It goes by the work in a frame, not by the frame rate, which a 30 Hz display would lower."""

    def __init__(self) -> None:
        self.detail = Detail.FULL
        self._spell: list[float] = []
        self._light_spells = 0

    def excuse_frame(self) -> None:
        """For one that is long on purpose."""
        self._spell.clear()

    def note_frame(self, work_seconds: float) -> None:
        self._spell.append(work_seconds)
        if len(self._spell) < FRAMES_JUDGED:
            return
        usual_seconds = sorted(self._spell)[FRAMES_JUDGED // 2]
        self._spell.clear()
        self._light_spells = self._light_spells + 1 if usual_seconds < LIGHT_SECONDS else 0
        if usual_seconds > HEAVY_SECONDS:
            self._shift(1)
        elif self._light_spells == LIGHT_SPELLS_TO_RECOVER:
            self._light_spells = 0
            self._shift(-1)

    def _shift(self, levels: int) -> None:
        wanted = _LEVELS.index(self.detail) + levels
        self.detail = _LEVELS[max(0, min(wanted, len(_LEVELS) - 1))]
