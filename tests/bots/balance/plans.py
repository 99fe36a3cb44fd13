"""A plan is a shopping list. A bot buys each thing on it, in order, as soon as it can afford to."""

from collections import Counter
from functools import partial
from typing import NamedTuple

from game.engine.replay import Outcome
from game.engine.run import Run
from game.tower_defender.content.towers import TOWERS
from game.tower_defender.rules import RULEBOOK
from game.tower_defender.rules.armoury import price_of
from game.tower_defender.rules.board import Tile
from game.tower_defender.rules.commands import WAIT, Aim, Build, CallWave, Targeting, Upgrade
from game.tower_defender.rules.events import Refused
from game.tower_defender.rules.step import begin, step
from tests.bots.builder import GLANCE_TICKS


class Purchase(NamedTuple):
    """A tower, or its next level if it is already there."""

    tower: str
    tile: Tile
    aim: Targeting = Targeting.FIRST


class Result(NamedTuple):
    """Of two, the greater is the better defence, or the nearer miss."""

    lives: int
    bounties: int
    damage: int
    purchases: int


def fight(level, plan):
    state = begin(level)
    purchases = _follow(plan, state, partial(step, state))
    bounties = state.credits + sum(spending_of(state).values()) - level.credits
    damage = sum(int(tower.dealt) for tower in state.towers)
    return Result(state.lives, bounties, damage, purchases)


def recorded(setup, plan):
    run = Run(RULEBOOK, 1, setup.written())
    _follow(plan, run.state, run.advance)
    return run


def towers_in(plan):
    return tuple(dict.fromkeys(purchase.tower for purchase in plan))


def prices_of(level, plan):
    steps = Counter()
    for tower, tile, _ in plan:
        steps[tile] += 1
        yield price_of(TOWERS[tower], steps[tile], ranks=level.ranks_of(tower))


def spending_of(state):
    spending = Counter()
    for tower in state.towers:
        spending[tower.kind.name] += sum(tower.paid)
    return spending


def _follow(plan, state, advance):
    """Plays to the end, and says how many of the purchases were made."""
    prices, made = list(prices_of(state.level, plan)), 0
    while state.outcome is Outcome.UNFINISHED:
        while made < len(plan) and prices[made] <= state.credits:
            _buy(plan[made], state, advance)
            made += 1
        if not state.wave:
            advance(CallWave())
        for _ in range(GLANCE_TICKS):
            if state.outcome is Outcome.UNFINISHED:
                advance(WAIT)
    return made


def _buy(purchase, state, advance):
    tower, tile, aim = purchase
    events = advance(Upgrade(tile) if state.tower_on(tile) else Build(tile, tower))
    if isinstance(events[0], Refused):
        raise ValueError(f"{purchase} was refused: {events[0]}")
    if state.tower_on(tile).targeting is not aim:
        advance(Aim(tile, aim))
