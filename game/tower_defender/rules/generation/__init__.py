"""A level from a seed: route, shaping, terrain, sites, decoration, waves, and then a rating."""

from collections.abc import Callable
from dataclasses import replace
from enum import IntEnum, auto
from functools import lru_cache

from game.engine.dice import Dice
from game.tower_defender.content.levels.parts import Level
from game.tower_defender.content.tabletops import Tabletop
from game.tower_defender.rules.board import board_of
from game.tower_defender.rules.generation import (
    decoration,
    route,
    shaping,
    sites,
    terrain,
    waves,
    words,
)
from game.tower_defender.rules.generation.cast import Cast, cast
from game.tower_defender.rules.generation.plan import written
from game.tower_defender.rules.generation.rating import rating_of
from game.tower_defender.rules.generation.strain import vantage_of

__all__ = ["ENDLESS", "MAP", "endless", "generated", "rating_of"]

MAP, ENDLESS = "map", "endless"
"""A generated level's address is one of these, a slash, and its seed."""


class Step(IntEnum):
    """Each has dice of its own, so that changing one reshuffles no other. Add only at the end."""

    ROUTE = auto()
    SHAPING = auto()
    TERRAIN = auto()
    SITES = auto()
    DECORATION = auto()
    CAST = auto()
    MUSTERS = auto()
    PRESSURE = auto()
    TABLETOP = auto()
    NAME = auto()

    def dice(self, seed: int) -> Dice:
        return Dice(Dice(Dice(seed).roll() + self).roll())


@lru_cache(maxsize=32)
def generated(seed: int) -> Level:
    return _level(seed, waves.musters, is_endless=False)


@lru_cache(maxsize=32)
def endless(seed: int) -> Level:
    """On the same map, with the same towers."""
    return _level(seed, waves.endless_musters, is_endless=True)


def _map(seed: int) -> str:
    layout = route.layout(Step.ROUTE.dice(seed))
    plan = shaping.roads(Step.SHAPING.dice(seed), layout)
    plan = terrain.with_terrain(Step.TERRAIN.dice(seed), plan)
    plan = sites.with_sites(Step.SITES.dice(seed), plan)
    plan = decoration.with_decoration(Step.DECORATION.dice(seed), plan)
    return written(plan)


def _level(
    seed: int, muster: Callable[[Dice, Cast], list[waves.Muster]], *, is_endless: bool
) -> Level:
    board = board_of(text := _map(seed))
    players = cast(Step.CAST.dice(seed))
    musters = muster(Step.MUSTERS.dice(seed), players)
    pressure = waves.pressure(Step.PRESSURE.dice(seed))
    tabletop = Step.TABLETOP.dice(seed).pick(list(Tabletop))
    level = Level(
        address=f"{ENDLESS if is_endless else MAP}/{seed}",
        name=words.name(Step.NAME.dice(seed), tabletop),
        map=text,
        waves=waves.scaled(musters, vantage_of(board), pressure),
        stock=players.stock,
        credits=waves.CREDITS,
        tabletop=tabletop,
        is_endless=is_endless,
    )
    return replace(level, problem=words.problem(level, board))
