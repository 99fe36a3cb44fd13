"""The last few runs of this visit, so that one can still be watched after leaving it."""

from game.engine.pacer import TICKS_PER_SECOND
from game.engine.run import AnyRun

MOST_RUNS = 5
SHORTEST_TICKS = 2 * TICKS_PER_SECOND
"""A false start must not push a good run off the list."""


class RecentRuns:
    """They are held in memory only: a site on itch.io shares its storage with every other."""

    def __init__(self) -> None:
        self._latest_first: list[AnyRun] = []

    def note(self, run: AnyRun) -> None:
        """Call it on every tick of play."""
        runs = self._latest_first
        if run.ticks >= SHORTEST_TICKS and not (runs and runs[0] is run):
            self._latest_first = [run, *(each for each in runs if each is not run)][:MOST_RUNS]

    def latest_first(self) -> list[AnyRun]:
        return list(self._latest_first)
