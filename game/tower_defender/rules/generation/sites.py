"""Step 4: where towers may stand. It is open country, or a few clearings by the road."""

from game.engine.dice import Dice
from game.tower_defender.rules.board import Tile
from game.tower_defender.rules.generation.plan import (
    ROAD_MARKS,
    Plan,
    block,
    is_in_play,
    marked,
    steps_from,
    unsettled,
)

SCARCE_PERCENT = 20
FURTHEST_FROM_ROAD_TILES = 2
LEFT_FOR_TOYS = 3
FEWEST_SITES, MOST_SCARCE_SITES = 18, 34
"""The last clearing may take the count past the first of these, but never past the second."""
CLEARING_TILES = 3


def with_sites(dice: Dice, plan: Plan) -> Plan:
    from_road = steps_from(marked(plan, ROAD_MARKS))
    room = [
        tile
        for tile in unsettled(plan)
        if is_in_play(tile) and from_road[tile] <= FURTHEST_FROM_ROAD_TILES
    ]
    is_scarce = dice.below(100) < SCARCE_PERCENT
    sites = _clearings(dice, plan, room) if is_scarce else dice.shuffled(room)[LEFT_FOR_TOYS:]
    return plan | dict.fromkeys(sites, ".")


def _clearings(dice: Dice, plan: Plan, room: list[Tile]) -> list[Tile]:
    """Those with the most road in sight come first, give or take, so that some are worth having."""
    roads = set(marked(plan, ROAD_MARKS))
    appeal = {
        (x, y): len(roads.intersection(block(x - 2, y - 2, 5, 5))) + dice.below(8) for x, y in room
    }
    wanted = FEWEST_SITES + dice.below(MOST_SCARCE_SITES - FEWEST_SITES - CLEARING_TILES**2 + 2)
    sites: dict[Tile, None] = {}
    for x, y in sorted(room, key=lambda tile: -appeal[tile]):
        if len(sites) < wanted and sites.keys().isdisjoint(block(x - 2, y - 2, 5, 5)):
            clearing = block(x - 1, y - 1, CLEARING_TILES, CLEARING_TILES)
            sites |= dict.fromkeys(tile for tile in clearing if tile in appeal)
    return list(sites) if len(sites) >= FEWEST_SITES else room
