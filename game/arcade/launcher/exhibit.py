"""One game's cabinet in the hall."""

import math
from dataclasses import dataclass

from game.arcade.catalogue import Listing
from game.arcade.launcher.hall_attract import Attraction
from game.kit.sprites import Sprite

COIN_FLIGHT_TICKS, COIN_JOLT_TICKS = 12, 12
LONG_AGO = 10_000


@dataclass
class Exhibit:
    """What it looks like, and what has lately happened to it."""

    listing: Listing
    art: str
    """What the names of its sprites begin with."""
    lettering: Sprite | None
    """For a marquee that is blank."""
    attraction: Attraction
    x: int
    warmth: float = 0
    """From 0 to 1, changing at a steady rate. `light` eases it."""
    ticks_since_coin: int = LONG_AGO

    @property
    def light(self) -> float:
        return (1 - math.cos(math.pi * self.warmth)) / 2

    @property
    def is_lit(self) -> bool:
        return self.warmth > 0.5

    @property
    def flown(self) -> float:
        """From 0 to 1 while a coin is on its way to the slot, and more afterwards."""
        return self.ticks_since_coin / COIN_FLIGHT_TICKS

    @property
    def jolt(self) -> float:
        """From 0 to 1 while it reacts to a coin, and outside that range otherwise."""
        return (self.ticks_since_coin - COIN_FLIGHT_TICKS) / COIN_JOLT_TICKS
