"""Rules of thumb that turn a list of towers into a plan for a level."""

from collections import Counter
from functools import cache
from itertools import cycle, islice

from game.tower_defender.content.levels.parts import MOST_IN_STOCK
from game.tower_defender.content.towers import TOWERS
from game.tower_defender.content.weapons import Neighbours
from game.tower_defender.rules.armoury import TOP_LEVEL, weapon_of
from game.tower_defender.rules.board import board_of
from game.tower_defender.rules.finding import squared_gap
from tests.bots.balance.plans import Purchase, prices_of

HUDDLE_TILES, HUDDLE_BONUS = 2.3, 0.25


def sites_for(level, tower, plan=(), *, huddles=False):
    """The free ones, best first. In a huddle, what one tower does to a peep helps the next."""
    taken = dict.fromkeys(purchase.tile for purchase in plan)
    weapon = TOWERS[tower].weapon
    road = _road_in_range(level.map, tower)

    def neighbours(site, tiles):
        return sum(squared_gap(site, tile) <= tiles * tiles for tile in taken)

    def worth(site):
        if isinstance(weapon.footprint, Neighbours):
            return neighbours(site, weapon.range_tiles)
        return road[site] * (
            1 + HUDDLE_BONUS * (huddles and min(2, neighbours(site, HUDDLE_TILES)))
        )

    return sorted((site for site in road if site not in taken), key=worth, reverse=True)


def laid_out(level, shopping, at_a_time=MOST_IN_STOCK, *, huddles=False, plan=()):
    """Adds to a plan until it would spend all that the level pays, or fills the map.

    It builds so many towers, taking its list in turn, upgrades them cheapest first, and repeats.
    """
    plan, wanted, funds = list(plan), cycle(shopping), _funds_of(level)
    while True:
        plan += _upgrades_for(level, plan)
        if sum(prices_of(level, plan)) >= funds:
            return tuple(plan)
        for tower in islice(wanted, at_a_time):
            if not (sites := sites_for(level, tower, plan, huddles=huddles)):
                return (*plan, *_upgrades_for(level, plan))
            plan.append(Purchase(tower, sites[0]))


def greedy(level):
    return laid_out(level, level.stock)


def moved_to(level, plan):
    """The same towers, bought and upgraded in the same order, on another level's best sites."""
    sited = {}
    for purchase in dict.fromkeys(plan):
        if sites := sites_for(level, purchase.tower, sited.values(), huddles=True):
            sited[purchase] = purchase._replace(tile=sites[0])
    moved = [sited[purchase] for purchase in plan if purchase in sited]
    return laid_out(level, [each.tower for each in sited], 1, huddles=True, plan=moved)


def _upgrades_for(level, plan):
    wanted = [each for each, made in Counter(plan).items() for _ in range(TOP_LEVEL - made)]
    prices = list(prices_of(level, [*plan, *wanted]))[len(plan) :]
    return [each for _, each in sorted(zip(prices, wanted, strict=True))]


def _funds_of(level):
    groups = (group for wave in level.waves for group in wave.groups)
    return level.credits + sum(
        size * (kind.bounty + sum(young.bounty for young in kind.litter))
        for kind, size, *_ in groups
    )


@cache
def _road_in_range(map_, tower):
    board, tiles = board_of(map_), weapon_of(TOWERS[tower]).range_tiles
    return {
        site: round(sum(end - start for _, start, end in board.within(site, tiles)), 3)
        for site in board.sites
    }
