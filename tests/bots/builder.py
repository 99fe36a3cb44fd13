"""Plays Tower Defender as a newcomer might. The package `balance` plays it better."""

from itertools import cycle

from game.engine.replay import Outcome
from game.engine.run import Run
from game.tower_defender.content.towers import TOWERS
from game.tower_defender.rules import RULEBOOK
from game.tower_defender.rules.armoury import price_of, weapon_of
from game.tower_defender.rules.commands import WAIT, Build, CallWave, Upgrade
from game.tower_defender.rules.trading import choices_for, upgrade_price

GLANCE_TICKS = 30


def sites_by_road_in_range(board, range_tiles):
    def road_in_range(site):
        return round(sum(end - start for _, start, end in board.within(site, range_tiles)), 3)

    return sorted(board.sites, key=road_in_range, reverse=True)


class Builder:
    """Buys from its list in turn until it has enough towers, and then the cheapest upgrade.

    It takes the site with the most road in range, after passing over the best `sloppiness`.
    """

    def __init__(self, shopping, most_towers=99, *, level="level-1", sloppiness=0, upgrades=True):
        self.run = Run(RULEBOOK, 1, {"level": level})
        self.state = self.run.state
        self._shopping = cycle(shopping)
        self._wanted = next(self._shopping, None)
        self._most_towers, self._sloppiness, self._upgrades = most_towers, sloppiness, upgrades

    def play(self):
        self.spend()
        self.run.advance(CallWave())
        while self.run.outcome is Outcome.UNFINISHED:
            self.run.advance(WAIT)
            if self.state.tick % GLANCE_TICKS == 0:
                self.spend()
        return self.state

    def spend(self):
        while self.run.outcome is Outcome.UNFINISHED and (self._build() or self._upgrade()):
            pass

    def _is_building(self):
        return self._wanted and len(self.state.towers) < self._most_towers

    def _build(self):
        if not self._is_building() or price_of(TOWERS[self._wanted]) > self.state.credits:
            return False
        range_tiles = weapon_of(TOWERS[self._wanted]).range_tiles
        sites = sites_by_road_in_range(self.state.board, range_tiles)[self._sloppiness :]
        site = next(site for site in sites if not self.state.tower_on(site))
        self.run.advance(Build(site, self._wanted))
        self._wanted = next(self._shopping)
        return True

    def _upgrade(self):
        if self._is_building() or not self._upgrades:
            return False
        offers = [
            (upgrade_price(tower, choice), tower.tile, choice)
            for tower in self.state.towers
            for choice in choices_for(tower)[:1]
        ]
        if not offers or min(offers)[0] > self.state.credits:
            return False
        self.run.advance(Upgrade(*min(offers)[1:]))
        return True
