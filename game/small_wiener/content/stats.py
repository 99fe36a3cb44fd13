"""Levelling: what EXP buys, and what each point does."""

from enum import StrEnum, auto
from functools import cache
from itertools import accumulate
from typing import NamedTuple

from game.small_wiener.content.combat import FREE_CANCEL_TICKS, FULL_HP
from game.small_wiener.content.frame_data import Timing
from game.small_wiener.content.movement import RUN_SPEED

MOST_POINTS = 4
"""In one stat, which is shown as running from 1 to 5."""
HP_PER_LINK = 20


class Stat(StrEnum):
    """In the order of a `Build`."""

    AGI = auto()
    DEX = auto()
    STR = auto()
    VIT = auto()
    DEF = auto()


HIGHEST_LEVEL = 1 + MOST_POINTS * len(Stat)
EXP_FOR_LEVEL = tuple(accumulate((30 + 15 * n for n in range(HIGHEST_LEVEL - 1)), initial=0))
"""All that it takes to have earned so many points, which is one fewer than the level."""


def level_at(exp: int) -> int:
    return sum(exp >= needed for needed in EXP_FOR_LEVEL)


class Build(NamedTuple):
    """The points that have been put into each stat."""

    agility: int = 0
    dexterity: int = 0
    strength: int = 0
    vitality: int = 0
    defence: int = 0

    @property
    def speed_percent(self) -> int:
        return 100 + 6 * self.agility

    @property
    def run_speed(self) -> float:
        return RUN_SPEED + RUN_SPEED * (self.speed_percent - 100) / 100

    @property
    def damage_dealt_percent(self) -> int:
        return 100 + 15 * self.strength

    @property
    def full_hp(self) -> int:
        return FULL_HP + HP_PER_LINK * self.vitality

    @property
    def damage_taken_percent(self) -> int:
        return 100 - 10 * self.defence

    def skipped_ages(self, timing: Timing) -> frozenset[int]:
        """The ticks that Dexterity cuts from an attack: never its free cancel, nor its hitbox."""
        return _skipped_ages(timing, self.dexterity)

    def with_points(self, stat: Stat, points: int) -> "Build":
        return Build(
            *(points if each is stat else had for each, had in zip(Stat, self, strict=True))
        )


@cache
def _skipped_ages(timing: Timing, points: int) -> frozenset[int]:
    from_startup = range(FREE_CANCEL_TICKS + 1, timing.startup)[: (points + 1) // 2]
    from_recovery = range(timing.total - 1, 0, -2)[: timing.recovery * points // 10]
    return frozenset({*from_startup, *from_recovery})
