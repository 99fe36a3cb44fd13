"""A moment in a peep's animation, and what a kind of peep is made of.

Every peep is drawn facing right on a ball of `BALL_RADIUS`, and then scaled to its own size.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from assets.tower_defender.enamel import Enamel

BALL_RADIUS = 10.5


class Pose(NamedTuple):
    """`phase` goes from 0 to 1 in two steps, or in one breath of its sleep."""

    phase: float = 0
    way: int = 1
    """1 to face right, and -1 to face left."""
    is_asleep: bool = False
    is_variant: bool = False
    is_furious: bool = False
    is_dazed: bool = False

    @property
    def wound(self) -> float:
        """How far its clockwork has run, which is nowhere while it sleeps."""
        return 0 if self.is_asleep else self.phase

    def wave(self, beats: int = 1, lag: float = 0) -> float:
        """From -1 to 1. Loose parts `lag` behind the body, by a share of a beat."""
        return 0 if self.is_asleep else math.cos(math.tau * (self.phase * beats - lag))


class Stance(NamedTuple):
    """Where a gait puts the ball, and what it stands on."""

    feet: str
    height: float
    """Of the ball's centre."""
    lean: float = 0
    squash: float = 0
    """The share of its height that it loses, and gains in width."""
    near_foot: str = ""
    """Drawn over the ball, which would hide it when it lifts."""


class Outfit(NamedTuple):
    """What is drawn behind the ball and over it, about its centre."""

    behind: str = ""
    over: str = ""


@dataclass(frozen=True)
class Costume:
    """How one kind of peep looks and moves."""

    radius: float
    paint: Enamel
    gait: Callable[[Pose], Stance]
    outfit: Callable[[Pose], Outfit]
    keepsake: str
    """The hat or feature that flies off when it pops, drawn about its own centre."""
    variant: str = ""
    """The name of a second walk, for which its gait and outfit are given `is_variant`."""
    ghost: Callable[[Pose], str] | None = None
    """If that walk is see-through, the part of it that stays solid."""
    has_temper: bool = False
    """If so, each of its walks is drawn again with `is_furious`, for when its shield is down."""
    key_size: float = 0.92
    key_angle: float = 14
    key_beats: int = 1
    """Half turns of the key in one cycle."""
    wreckage: tuple[str, ...] = ()
    """Up to three more things that fly off when it pops."""
    footprint: float = 1.15
    """How far its shadow spreads, in radii of its ball."""

    @property
    def scale(self) -> float:
        return self.radius / BALL_RADIUS
