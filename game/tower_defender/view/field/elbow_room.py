"""In a crush, bars and badges would hide the peeps and each other, so only some peeps have them."""

from game.tower_defender.rules.state import Peep, State

REVIEW_TICKS = 12
LEAST_TILES, TILES_PER_EFFECT, MOST_TILES = 0.55, 0.15, 1.5
MOST_LIVES_JOSTLED = 3
"""A boss always has its marks."""
TOLERANCE = 0.7
"""A peep keeps its marks in this much less room than it needed to get them, or they would blink."""


class ElbowRoom:
    """The more effects a peep has to show, the more of the road it needs."""

    def __init__(self, state: State) -> None:
        self.jostled: set[Peep] = set()
        """Those that go without."""
        self._state = state
        self._ticks = 0

    def update(self) -> None:
        self._ticks += 1
        if self._ticks % REVIEW_TICKS:
            return
        before, self.jostled = self.jostled, set()
        for lane in self._state.lanes:
            last_shown = float("inf")
            for peep in reversed(lane):
                needs = min(MOST_TILES, LEAST_TILES + TILES_PER_EFFECT * len(peep.traits.names))
                needs *= 1 if peep in before else TOLERANCE
                if last_shown - peep.distance >= needs or peep.kind.lives > MOST_LIVES_JOSTLED:
                    last_shown = peep.distance
                else:
                    self.jostled.add(peep)
