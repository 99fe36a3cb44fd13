"""What it costs to do without a tower."""

from dataclasses import replace
from typing import NamedTuple

from tests.bots.balance.layouts import laid_out
from tests.bots.balance.plans import Purchase, towers_in
from tests.bots.balance.search import Found, searched


class Ban(NamedTuple):
    """The best that was found with every tower on sale, and with all but one."""

    allowed: Found
    banned: Found

    @property
    def cost(self):
        return 1 - self.banned.score / self.allowed.score


def ban(level, tower, tries, seed=1):
    """Both searches are as long, and each starts from the other's best, so luck favours neither."""
    others = tuple(name for name in level.stock if name != tower)
    without = replace(level, stock=others)
    banned = searched(without, [laid_out(without, [name], 1) for name in others], tries, seed)
    openings = [laid_out(level, [tower, name], 2, huddles=True) for name in level.stock]
    allowed = searched(level, [*openings, *_trials_of(tower, banned.plan)], tries, seed)
    stand_ins = [_exchanged(allowed.plan, tower, name) for name in others]
    banned = searched(without, [banned.plan, *stand_ins], tries, seed + 1)
    allowed = searched(level, [allowed.plan, *_trials_of(tower, banned.plan)], tries, seed + 1)
    allowed = max(allowed, banned)
    return Ban(allowed, banned if tower in towers_in(allowed.plan) else allowed)


def _exchanged(plan, old, new):
    return tuple(each._replace(tower=new) if each.tower == old else each for each in plan)


def _trials_of(tower, plan):
    """The plan with the tower in place of each of its own in turn."""
    return [
        tuple(Purchase(tower, each.tile) if each == old else each for each in plan)
        for old in dict.fromkeys(plan)
    ]
