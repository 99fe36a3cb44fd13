"""Seeded random numbers that are the same on every Python, natively and in WebAssembly.

The standard library promises that only of `random()`, and its state is too large to save or hash.
Rules and views each own their dice, so that decoration can never change a run.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeVar

Item = TypeVar("Item")

LARGEST_SEED = 2**32 - 1

_RANGE = 1 << 64


@dataclass(slots=True)
class Dice:
    """The SplitMix64 generator, whose whole state is one integer that starts as the seed."""

    state: int

    def roll(self) -> int:
        """The next 64 bits."""
        self.state = bits = (self.state + 0x9E3779B97F4A7C15) % _RANGE
        bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9 % _RANGE
        bits = (bits ^ bits >> 27) * 0x94D049BB133111EB % _RANGE
        return bits ^ bits >> 31

    def below(self, limit: int) -> int:
        return self.roll() * limit // _RANGE

    def between(self, low: float, high: float) -> float:
        return low + (high - low) * (self.roll() / _RANGE)

    def pick(self, items: Sequence[Item]) -> Item:
        return items[self.below(len(items))]

    def shuffled(self, items: Sequence[Item]) -> list[Item]:
        order = list(items)
        for last in range(len(order) - 1, 0, -1):
            chosen = self.below(last + 1)
            order[last], order[chosen] = order[chosen], order[last]
        return order
