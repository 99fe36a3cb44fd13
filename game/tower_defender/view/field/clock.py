"""The times that the table goes by, and the limit on how often anything on it may blink."""

from collections.abc import Hashable

from game.engine.pacer import TICKS_PER_SECOND
from game.engine.replay import Outcome
from game.tower_defender.rules.state import State

BLINK_GAP_TICKS = TICKS_PER_SECOND // 3 + 1
"""More than three flashes a second can set off a seizure."""


class Clock:
    """The battle's time, which has a speed, beside the player's, which has not."""

    def __init__(self, state: State) -> None:
        self.real_ticks = 0
        self.shimmer_ticks = 0
        """For what flickers: they stop with the battle, but never outrun the player's."""
        self.ticks_since_end = 0
        self.passed = 0
        """How many of the battle's ticks the last of the player's bought."""
        self._state = state
        self._last_tick = state.tick

    @property
    def tick(self) -> int:
        """The battle's. It runs on when the rules have stopped, so that the fire dies away."""
        return self._state.tick + self.ticks_since_end

    def update(self) -> None:
        self.real_ticks += 1
        self.ticks_since_end += self._state.outcome is not Outcome.UNFINISHED
        self.passed, self._last_tick = self.tick - self._last_tick, self.tick
        self.shimmer_ticks += self.passed > 0


class Damper:
    """Lets each thing happen only so often in the player's time, whatever the speed."""

    def __init__(self, clock: Clock, gap_ticks: int = BLINK_GAP_TICKS) -> None:
        self._clock = clock
        self._gap_ticks = gap_ticks
        self._free_from_tick: dict[Hashable, int] = {}

    def allows(self, thing: Hashable) -> bool:
        """If so, it is taken to have happened."""
        now = self._clock.real_ticks
        if now < self._free_from_tick.get(thing, 0):
            return False
        self._free_from_tick[thing] = now + self._gap_ticks
        return True

    def allows_near(self, x_tiles: float, y_tiles: float) -> bool:
        return self.allows((round(x_tiles), round(y_tiles)))
