"""How tough a wave a defence can stop, as the measure of what that defence is worth.

Each tower takes the free site with the most road in range, on the first level's map. The wave is
made tougher until more than a tenth of its lives leak. Strength is that toughness for each
thousand credits, so defences of unlike cost can be compared, and overkill earns nothing.
"""

import math
from functools import cache

from game.engine.replay import Outcome
from game.tower_defender.content.levels import LEVELS
from game.tower_defender.content.levels.parts import Group, wave
from game.tower_defender.content.peeps import PEEPS, WALKER
from game.tower_defender.content.towers import TOWERS
from game.tower_defender.rules.board import board_of
from game.tower_defender.rules.commands import WAIT, CallWave
from game.tower_defender.rules.step import step
from tests.bots.builder import sites_by_road_in_range
from tests.tower_defender.rules.field import Field, level_of

MAP = LEVELS["level-1"].map
HALVINGS = 7


def party_of(name):
    """As such peeps come in a level. One with an aura comes among Walkers."""
    kind = PEEPS[name]
    if kind.is_boss:
        return (Group(kind, 1), Group(WALKER, 4, 30, 60))
    if kind.aura:
        return (Group(kind, 3, 120, 45), Group(WALKER, 12, 30))
    size, gap_ticks = {"Swarm": (30, 10), "Brute": (3, 240), "Runner": (12, 24)}.get(name, (12, 40))
    return (Group(kind, size, gap_ticks),)


@cache
def _sites(name):
    return sites_by_road_in_range(board_of(MAP), TOWERS[name].weapon.range_tiles)


def _site_for(name, state):
    free = [site for site in _sites(name) if not state.tower_on(site)]
    if name == "Boost":
        return max(free, key=lambda site: sum(math.dist(site, t.tile) < 1.9 for t in state.towers))
    return free[0]


def _fight(defence, groups, toughness):
    lives = sum(group.size * group.kind.lives for group in groups) // 10 + 1
    field = Field(level_of(wave(toughness, *groups), map_=MAP, lives=lives))
    for name, grade in defence:
        field.build(name, grade, _site_for(name, field.state))

    field.order(CallWave())
    while field.state.outcome is Outcome.UNFINISHED:
        step(field.state, WAIT)
    return field.state.outcome is Outcome.WON


def cost_of(defence):
    field = Field()
    return sum(sum(field.build(*tower, (x, 1)).paid) for x, tower in enumerate(defence))


def holds(defence, peep, strength):
    return _fight(defence, party_of(peep), strength * cost_of(defence) / 1000)


@cache
def strength_of(defence, peep):
    """To within about five per cent."""
    low, high = 0.2, 100
    for _ in range(HALVINGS):
        middle = (low * high) ** 0.5
        low, high = (middle, high) if holds(defence, peep, middle) else (low, middle)
    return low
