"""A level from a seed."""

from dataclasses import replace
from functools import lru_cache

from game.tower_defender.content.levels.meadow import LEVEL_1
from game.tower_defender.content.levels.parts import Level

ENDLESS_WAVES = 99


@lru_cache(maxsize=16)
def generated(seed: int) -> Level:
    stock = ("Bullet", "Missile", "Grenade", "Lazer", "Flame", "Freeze", "Saw", "Slow")
    problem = "One winding road, and a Boss at the end of it."
    return replace(LEVEL_1, address=f"map/{seed}", stock=stock, problem=problem, brings=())


@lru_cache(maxsize=16)
def endless(seed: int) -> Level:
    level = generated(seed)
    waves = (
        level.waves[number % len(level.waves)]._replace(toughness=1 + number * number / 30)
        for number in range(ENDLESS_WAVES)
    )
    return replace(level, address=f"endless/{seed}", waves=tuple(waves), is_endless=True)


def rating_of(level: Level) -> int:
    return min(5, 1 + len(level.peeps) // 3)
