"""Scoring a plan, and climbing to a better one.

Health is tried on a ladder of multiples. A new plan fights only at the rung above the best so far,
so most cost one battle, and a bad one ends early.
"""

from typing import NamedTuple

from game.engine.dice import Dice
from tests.bots.balance import plans
from tests.bots.balance.changes import Tinkerer

RUNG = 1.02
LOWEST_RUNG = -120
FRESH_SHARE = 0.25
"""Of a search's tries, those that go on whole new plans before it settles down to change one."""


class Found(NamedTuple):
    """A plan, and the highest rung at which it was seen to win."""

    rung: int
    plan: tuple

    @property
    def score(self):
        return multiple_at(self.rung) if self.rung > LOWEST_RUNG else 0


def multiple_at(rung):
    return round(RUNG**rung, 3)


def scored(level, plan, guess=0, stride=8):
    """It wins at the rung that is given, and loses at the next."""

    def wins(rung):
        return rung <= LOWEST_RUNG or _fight(level, plan, rung).lives > 0

    low = guess
    if wins(guess):
        while wins(high := low + stride):
            low, stride = high, 2 * stride
    else:
        high = guess
        while not wins(low := max(LOWEST_RUNG, high - stride)):
            high, stride = low, 2 * stride
    while high - low > 1:
        middle = (low + high) // 2
        low, high = (middle, high) if wins(middle) else (low, middle)
    return Found(low, plan)


def searched(level, starts, tries, seed=1):
    """The best plan that it finds with the level's stock."""
    tinkerer = Tinkerer(level, Dice(seed))
    climb = _Climb(level, starts[0])
    for plan in starts[1:]:
        climb.offer(plan)
    for attempt in range(tries):
        if attempt < tries * FRESH_SHARE:
            climb.offer(tinkerer.fresh(climb.best.plan if attempt % 2 else starts[0]))
        else:
            climb.offer(tinkerer.changed(*climb.foothold))
    return climb.best


class _Climb:
    """Keeps the best plan, and the one that has come nearest to beating it."""

    def __init__(self, level, plan):
        self._level = level
        self._rise_to(scored(level, plan))

    @property
    def foothold(self):
        return self._nearest, self._miss.purchases

    def offer(self, plan):
        if plan in self._tried:
            return
        self._tried.add(plan)
        result = _fight(self._level, plan, self.best.rung + 1)
        if result.lives:
            self._rise_to(scored(self._level, plan, self.best.rung + 1, stride=2))
        elif result >= self._miss:
            self._nearest, self._miss = plan, result

    def _rise_to(self, found):
        self.best, self._nearest, self._tried = found, found.plan, {found.plan}
        self._miss = _fight(self._level, found.plan, found.rung + 1)


def _fight(level, plan, rung):
    return plans.fight(level.toughened(multiple_at(rung)), plan)
