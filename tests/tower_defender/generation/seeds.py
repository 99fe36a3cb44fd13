"""The seeds that are tested, and each step's work on them."""

from functools import cache

from game.engine.dice import LARGEST_SEED, Dice
from game.tower_defender.rules.board import Board
from game.tower_defender.rules.generation import route, shaping, sites, terrain
from game.tower_defender.rules.generation.plan import TILES, written

DATES = [20261200 + day for day in range(1, 32)] + [20270100 + day for day in range(1, 32)]
SEEDS = [LARGEST_SEED, LARGEST_SEED - 1, *DATES, *range(236)]


@cache
def layout(seed):
    return route.layout(Dice(seed))


@cache
def roads(seed):
    return shaping.roads(Dice(seed + 1), layout(seed))


@cache
def landscape(seed):
    return terrain.with_terrain(Dice(seed + 2), dict(roads(seed)))


@cache
def surveyed(seed):
    return sites.with_sites(Dice(seed + 3), dict(landscape(seed)))


def board_from(plan):
    return Board(written(dict.fromkeys(TILES, "_") | plan))


def added(before, after):
    """What a step laid down. It must have left all else alone."""
    assert before.items() <= after.items()
    return {tile: mark for tile, mark in after.items() if tile not in before}


def steps_between(one, other):
    return abs(one[0] - other[0]) + abs(one[1] - other[1])
