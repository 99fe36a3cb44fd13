"""Ways to drive a run through its commands."""

from hypothesis import strategies as st

from game.man_over_board.rules.book import new_run
from game.man_over_board.rules.command import Command
from game.man_over_board.rules.events import By
from game.man_over_board.rules.keys import wanted_key
from game.man_over_board.rules.setup import Setup

seeds = st.integers(0, 2**32 - 1)


class Lap:
    """A run, seen from one player's seat."""

    def __init__(self, seed=7, **setup):
        self.run = new_run(seed, Setup(**setup))
        self.state = self.run.state

    @property
    def him(self):
        return self.state.round.swimmers[0]

    @property
    def rival(self):
        return self.state.round.swimmers[1]

    def tick(self, *typed):
        """Gives what happened, without whom it happened to."""
        happened = self.run.advance(Command(*typed))
        return [event.deed if isinstance(event, By) else event for event in happened]

    def wait(self, ticks):
        return [event for _ in range(ticks) for event in self.tick()]

    def wait_until(self, holds):
        happened = []
        for _ in range(60 * 60):
            if holds():
                return happened
            happened += self.tick()
        raise AssertionError("It did not happen within a minute.")

    def hit(self, count=1, every_ticks=1):
        happened = []
        for _ in range(count):
            happened += self.tick(wanted_key(self.him)) + self.wait(every_ticks - 1)
        return happened

    def finish_words(self, count):
        happened, goal = [], self.him.words_finished + count
        while self.him.words_finished < goal:
            happened += self.hit()
        return happened

    def type_rows(self, count):
        rows = []
        for _ in range(count):
            rows.append(self.him.script.row)
            self.tick(rows[-1])
        return rows
