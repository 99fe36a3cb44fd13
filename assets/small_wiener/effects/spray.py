"""The flight of scattered bits: sparks, chips and tufts."""

from collections.abc import Iterator
from typing import NamedTuple

from assets.bakery.curves import ORIGIN, Point, toward
from assets.bakery.svg import placed
from assets.small_wiener.effects.lights import Light
from assets.small_wiener.effects.marks import needle, spread
from game.engine.dice import Dice
from game.kit.easing import mix


class Bit(NamedTuple):
    """One thing in a `Spray`, at one moment."""

    number: int
    at: Point
    heading: float
    turn: float
    size: float
    """About 1 at first, and shrinking to nothing."""

    def holding(self, drawing: str) -> str:
        return placed(drawing, at=self.at, turn=self.turn, scale=self.size)


class Spray(NamedTuple):
    """Bits thrown from the origin in a fan, the same way at every bake."""

    amount: int
    start: float
    end: float
    heading: float = 0
    fan: float = 360
    fall: float = 0
    lasting: float = 2.5
    """The greater it is, the longer that the bits keep their size."""

    def bits(self, progress: float) -> Iterator[Bit]:
        dice = Dice(self.amount + round(self.end))
        for index in range(self.amount):
            share = (index + dice.between(0.2, 0.8)) / self.amount - 0.5
            heading, speed = self.heading + self.fan * share, dice.between(0.55, 1)
            x, y = toward(ORIGIN, heading, spread(self.start, self.end, progress) * speed)
            turn = heading + dice.pick((-1, 1)) * (20 + 200 * progress)
            size = dice.between(0.75, 1.15) * (1 - (progress / mix(0.75, 1, speed)) ** self.lasting)
            if size > 0.15:
                yield Bit(index, (x, y + self.fall * progress**2), heading, turn, size)

    def sparks(self, progress: float, light: Light, length: float, width: float = 3) -> str:
        reach = length * (1 - 0.6 * progress)
        return "".join(
            needle(toward(at, heading, -reach * size), at, width * size, light)
            for _, at, heading, _, size in self.bits(progress)
        )

    def tumbling(self, progress: float, *drawings: str) -> str:
        """The bits take turns at the drawings."""
        return "".join(
            bit.holding(drawings[bit.number % len(drawings)]) for bit in self.bits(progress)
        )
