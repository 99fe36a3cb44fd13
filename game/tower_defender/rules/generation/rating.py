"""Step 7: how hard a level is, from its map and its waves alone."""

from bisect import bisect
from functools import lru_cache

from game.tower_defender.content.levels.parts import Level
from game.tower_defender.rules.board import board_of
from game.tower_defender.rules.generation.strain import income_from, strain_of, vantage_of

THRESHOLDS = (0.424, 0.468, 0.512, 0.556)
"""The strain at which each rating after the first begins."""


@lru_cache(maxsize=32)
def rating_of(level: Level) -> int:
    """From 1 to 5, by its worst wave."""
    vantage, credits_so_far, worst = vantage_of(board_of(level.map)), level.credits, 0.0
    for groups, toughness, _ in level.waves:
        worst = max(worst, toughness * strain_of(groups, vantage, credits_so_far))
        credits_so_far += income_from(groups)
    return 1 + bisect(THRESHOLDS, worst)
