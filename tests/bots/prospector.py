"""Plays generated maps. `python -m tests.bots.prospector [count]` says how it got on."""

import sys
from collections import Counter, defaultdict
from statistics import correlation, median

from game.engine.replay import Outcome
from game.tower_defender.content.towers import TOWERS
from game.tower_defender.rules.armoury import price_of, weapon_of
from game.tower_defender.rules.commands import WAIT, Build, CallWave, Upgrade
from game.tower_defender.rules.generation import endless, generated, rating_of
from game.tower_defender.rules.step import begin, stars_of, step
from game.tower_defender.rules.trading import choices_for, upgrade_price

GLANCE_TICKS = 60
WAVES_READ_AHEAD = 2
HELPERS = ("Freeze", "Smoke", "Ice", "Rain", "Snow", "Boost", "Slow", "Stun")
"""They do little harm themselves, so one of each is enough."""
ALL_ROUNDERS = ("Bullet", "Lazer", "Plasma", "Lightning")
HELPER_SHARE, ANSWER_SHARE, CLOAKED_SHARE = 0.2, 0.6, 2
"""What the answers to a peep get, for each share that goes to the all-rounders."""
SEEDS_PER_SCORE, SEEDS_PER_ENDLESS = 20, 50
LOWEST_SCORE, HIGHEST_SCORE, HALVINGS = 0.9, 3.6, 5


class Prospector:
    """Reads the coming waves, and shares its credits among the towers that their cards name.

    It never sells, aims a tower or calls a wave early.
    """

    def __init__(self, level):
        self.state = begin(level)

    def play(self):
        self.spend()
        step(self.state, CallWave())
        while self.state.outcome is Outcome.UNFINISHED:
            step(self.state, WAIT)
            if self.state.tick % GLANCE_TICKS == 0:
                self.spend()
        return self.state

    def spend(self):
        while self.state.outcome is Outcome.UNFINISHED and (order := self._next_purchase()):
            step(self.state, order)

    def _next_purchase(self):
        spent = Counter()
        for tower in self.state.towers:
            spent[tower.kind.name] += sum(tower.paid)
        wants = self._wants()
        for name in sorted(wants, key=lambda n: (spent[n] + TOWERS[n].price) / wants[n]):
            if name in HELPERS and spent[name]:
                continue
            if tower := self._upgradable(name):
                is_affordable = upgrade_price(tower, "") <= self.state.credits
                return Upgrade(tower.tile, "") if is_affordable else None
            if len(self.state.towers) < len(self.state.board.sites):
                is_affordable = price_of(TOWERS[name]) <= self.state.credits
                return Build(self._best_site(name), name) if is_affordable else None
        return None

    def _wants(self):
        level, wants = self.state.level, Counter()
        all_rounders = [level.stock[0], *(name for name in level.stock if name in ALL_ROUNDERS)]
        now = max(0, self.state.wave - 1)
        for wave in level.waves[now : now + 1 + WAVES_READ_AHEAD]:
            for kind, *_ in wave.groups:
                share = 1 / len(wave.groups)
                answers = [name for name in kind.answers if name in level.stock]
                for name in answers:
                    if kind.is_cloaked:
                        wants[name] += share * CLOAKED_SHARE / len(answers)
                    else:
                        wants[name] += share * (HELPER_SHARE if name in HELPERS else ANSWER_SHARE)
                for name in all_rounders:
                    wants[name] += share / len(all_rounders)
        return wants

    def _upgradable(self, name):
        towers = [t for t in self.state.towers if t.kind.name == name and choices_for(t)]
        return towers[0] if towers else None

    def _best_site(self, name):
        board, range_tiles = self.state.board, weapon_of(TOWERS[name]).range_tiles

        def worth(site):
            by_route = [0] * len(board.routes)
            for route, start, end in board.within(site, range_tiles):
                by_route[route] += end - start
            return round(min(by_route) + sum(by_route), 3)

        return max((site for site in board.sites if not self.state.tower_on(site)), key=worth)


def wins(level):
    return Prospector(level).play().outcome is Outcome.WON


def score(level):
    """The highest multiple of the peeps' health that it survives."""
    low, high = LOWEST_SCORE, HIGHEST_SCORE
    for _ in range(HALVINGS):
        middle = (low * high) ** 0.5
        low, high = (middle, high) if wins(level.toughened(middle)) else (low, middle)
    return low


def report(count):
    maps_by_stars = Counter()
    for seed in range(count):
        stars = stars_of(Prospector(generated(seed)).play())
        maps_by_stars[stars] += 1
        if not stars:
            print(f"Lost map/{seed}", flush=True)
    print(f"Won {count - maps_by_stars[0]} of {count}")
    print("Maps by stars:", dict(sorted(maps_by_stars.items())), flush=True)

    levels = [generated(seed) for seed in range(0, count, SEEDS_PER_SCORE)]
    ratings, scores = [rating_of(level) for level in levels], [score(level) for level in levels]
    by_rating = defaultdict(list)
    for rating, multiple in zip(ratings, scores, strict=True):
        by_rating[rating].append(multiple)
    print("Rating  Maps  Lowest  Median  Highest multiple of health survived")
    for rating, each in sorted(by_rating.items()):
        print(f"{rating:6}{len(each):6}{min(each):8.2f}{median(each):8.2f}{max(each):9.2f}")
    if len(by_rating) > 1 and len(set(scores)) > 1:
        print(f"Correlation: {correlation(ratings, scores):.2f}", flush=True)

    falls = [Prospector(endless(seed)).play().wave for seed in range(0, count, SEEDS_PER_ENDLESS)]
    print(f"Endless: fell at waves {min(falls)} to {max(falls)}, median {median(falls):g}")


if __name__ == "__main__":
    report(int(sys.argv[1]) if len(sys.argv) > 1 else 200)
