"""Step 3: water, and the woods that frame the table."""

from game.engine.dice import Dice
from game.tower_defender.content.levels.parts import COLUMNS, ROWS
from game.tower_defender.rules.board import Tile
from game.tower_defender.rules.generation import water
from game.tower_defender.rules.generation.plan import (
    ROAD_MARKS,
    Plan,
    beside,
    is_in_play,
    is_on_map,
    marked,
    steps_from,
    unsettled,
)

RIVER_PERCENT, POND_PERCENT, POND_BY_A_RIVER_PERCENT = 70, 90, 30
PATCH_TILES = 3
"""The edge of the woods keeps one distance from the road for a patch this wide."""
SETBACK_TILES = (3, 3, 4, 4, 5)
SETBACK_AT_THE_EDGE_TILES = (1, 2, 2, 2, 4)


def with_terrain(dice: Dice, plan: Plan) -> Plan:
    river = water.river(dice, plan) if dice.below(100) < RIVER_PERCENT else []
    plan = dict.fromkeys(river, "~") | plan
    if dice.below(100) < (POND_BY_A_RIVER_PERCENT if river else POND_PERCENT):
        plan |= dict.fromkeys(water.pond(dice, plan), "~")
    return plan | dict.fromkeys(_woods(dice, plan), "T")


def _woods(dice: Dice, plan: Plan) -> list[Tile]:
    from_road = steps_from(marked(plan, ROAD_MARKS))
    banks = {other for tile in marked(plan, "~") for other in beside(tile)}
    patches = [
        [dice.below(len(SETBACK_TILES)) for _ in range(0, ROWS, PATCH_TILES)]
        for _ in range(0, COLUMNS, PATCH_TILES)
    ]

    def is_wooded(tile: Tile) -> bool:
        x, y = tile
        setbacks = SETBACK_TILES if is_in_play(tile) and y < ROWS - 1 else SETBACK_AT_THE_EDGE_TILES
        setback = setbacks[patches[x // PATCH_TILES][y // PATCH_TILES]]
        return tile not in banks and from_road[tile] >= max(setback, 1 + is_in_play(tile))

    woods = set(filter(is_wooded, unsettled(plan)))

    def has_company(tile: Tile) -> bool:
        return sum(other in woods or not is_on_map(other) for other in beside(tile)) > 1

    return sorted(filter(has_company, woods))
