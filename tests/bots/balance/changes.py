"""The small changes that a search makes to a plan."""

from game.tower_defender.content.levels.parts import MOST_IN_STOCK
from game.tower_defender.content.towers import TOWERS
from game.tower_defender.rules.armoury import TOP_LEVEL
from game.tower_defender.rules.commands import Targeting
from tests.bots.balance.layouts import laid_out, sites_for
from tests.bots.balance.plans import Purchase, towers_in

SITES_CONSIDERED = 20


class Tinkerer:
    """Every plan that it gives can be followed, and takes no more towers than a player may."""

    def __init__(self, level, dice):
        self._level, self._dice = level, dice
        self._changes = (
            *(self._swap_tower, self._swap_tower, self._swap_kind, self._add, self._remove),
            *(self._move, self._move, self._reorder, self._reorder, self._aim),
        )

    def fresh(self, plan):
        """A new layout for a few of a plan's towers, and perhaps one other."""
        dice = self._dice
        shopping = [dice.pick(towers_in(plan)) for _ in range(1 + dice.below(4))]
        if dice.below(2):
            shopping.insert(dice.below(len(shopping) + 1), dice.pick(self._level.stock))
        return laid_out(self._level, shopping, 1 + dice.below(5), huddles=bool(dice.below(3)))

    def changed(self, plan, purchases):
        """Only the first so many purchases were made, so only they are worth changing."""
        place = self._dice.below(min(len(plan), purchases + 1))
        changed = self._dice.pick(self._changes)(list(plan), place)
        if not 0 < len(towers_in(changed)) <= MOST_IN_STOCK:
            return plan
        return laid_out(self._level, towers_in(changed), 1, huddles=True, plan=changed)

    def _swap_tower(self, plan, place):
        old, tower = plan[place], self._dice.pick(self._level.stock)
        others = [each for each in plan if each != old]
        tile = self._site(tower, others) if self._dice.below(2) else old.tile
        return [Purchase(tower, tile) if each == old else each for each in plan]

    def _swap_kind(self, plan, place):
        old, tower = plan[place].tower, self._dice.pick(self._level.stock)
        return [Purchase(tower, each.tile) if each.tower == old else each for each in plan]

    def _add(self, plan, place):
        tower = self._dice.pick(self._level.stock)
        if tile := self._site(tower, plan):
            for step in range(1 + self._dice.below(TOP_LEVEL)):
                plan.insert(place + 2 * step, Purchase(tower, tile))
        return plan

    def _remove(self, plan, place):
        return [each for each in plan if each != plan[place]]

    def _move(self, plan, place):
        old = plan[place]
        if tile := self._site(old.tower, plan):
            return [old._replace(tile=tile) if each == old else each for each in plan]
        here, there = old.tile, self._dice.pick(plan).tile
        exchange = {here: there, there: here}
        return [each._replace(tile=exchange.get(each.tile, each.tile)) for each in plan]

    def _reorder(self, plan, place):
        ends = [place, self._dice.below(len(plan))]
        source, destination = self._dice.shuffled(ends)
        plan.insert(destination, plan.pop(source))
        return plan

    def _aim(self, plan, place):
        old, aim = plan[place], self._dice.pick(list(Targeting))
        if not TOWERS[old.tower].weapon.aims:
            return plan
        return [old._replace(aim=aim) if each == old else each for each in plan]

    def _site(self, tower, plan):
        """Likelier the better it looks, or None if the map is full."""
        dice = self._dice
        sites = sites_for(self._level, tower, plan, huddles=bool(dice.below(2)))[:SITES_CONSIDERED]
        return sites[dice.below(1 + dice.below(len(sites)))] if sites else None
