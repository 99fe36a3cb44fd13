"""A map in the making: a mark for each tile that some step has settled."""

from collections.abc import Iterable

from game.tower_defender.content.levels.parts import COLUMNS, ROWS
from game.tower_defender.rules.board import WAYS, Tile

Plan = dict[Tile, str]

TILES = tuple((x, y) for y in range(ROWS) for x in range(COLUMNS))
ROAD_MARKS = "".join(WAYS) + "+"
CARD_COLUMN = 19


def marked(plan: Plan, marks: str) -> list[Tile]:
    return [tile for tile, mark in plan.items() if mark in marks]


def unsettled(plan: Plan) -> list[Tile]:
    return [tile for tile in TILES if tile not in plan]


def is_on_map(tile: Tile) -> bool:
    return 0 <= tile[0] < COLUMNS and 0 <= tile[1] < ROWS


def is_in_play(tile: Tile) -> bool:
    """Clear of the card, and of the top row, where a tower would be cut off."""
    return 0 < tile[0] < CARD_COLUMN and tile[1] > 0


def beside(tile: Tile) -> list[Tile]:
    x, y = tile
    return [(x + 1, y), (x - 1, y), (x, y - 1), (x, y + 1)]


def block(left: int, top: int, width: int, height: int) -> list[Tile]:
    return [(x, y) for y in range(top, top + height) for x in range(left, left + width)]


def steps_from(tiles: Iterable[Tile]) -> dict[Tile, int]:
    """How far every tile is from the nearest of these, across plus down."""
    steps = dict.fromkeys(tiles, 0)
    queue = list(steps)
    for tile in queue:
        for other in beside(tile):
            if other not in steps and is_on_map(other):
                steps[other] = steps[tile] + 1
                queue.append(other)
    return steps


def written(plan: Plan) -> str:
    return "\n".join("".join(plan[x, y] for x in range(COLUMNS)) for y in range(ROWS))
