"""The boss rush: who runs it, and where each of its fights begins."""

from game.small_wiener.content.actions import Ability
from game.small_wiener.content.castle import ARENAS
from game.small_wiener.content.room import TILE, Mark
from game.small_wiener.content.stats import EXP_FOR_LEVEL, HP_PER_LINK, Stat
from game.small_wiener.rules.quest import Place
from game.small_wiener.saves.journey import Journey

HEALS_HP = 2 * HP_PER_LINK
STARTS_FROM_BOSS = 12 * TILE

_POINTS = (2,) * len(Stat)
RUSHER = Journey(points=_POINTS, exp=EXP_FOR_LEVEL[sum(_POINTS)], found=frozenset(Ability))
"""Everyone runs it as the same dog, so that their times can be compared."""


def next_ringside(journey: Journey) -> Place | None:
    for arena in ARENAS:
        if arena.name not in journey.cleared:
            ((x, y),) = arena.spots(Mark.BOSS)
            return Place(arena, x + (-1 if x > arena.width / 2 else 1) * STARTS_FROM_BOSS, y)
    return None
