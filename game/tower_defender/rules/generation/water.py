"""For the terrain: a river that finds its way between the roads, and ponds."""

from collections.abc import Iterator
from heapq import heappop, heappush

from game.engine.dice import Dice
from game.tower_defender.content.levels.parts import COLUMNS, ROWS
from game.tower_defender.rules.board import WAYS, Tile
from game.tower_defender.rules.generation.plan import (
    CARD_COLUMN,
    ROAD_MARKS,
    Plan,
    beside,
    block,
    marked,
    unsettled,
)

POND_SIZES = ((2, 2), (3, 2))
HILL_TILES, HIGHEST_HILL = 2, 6
"""A river goes round hills that are never seen, and so it meanders."""
BRIDGE_COST = 2
SPRINGS = (*((x, 0) for x in range(4, 15)), (COLUMNS - 1, 3))
WIDEST_STRAY_TILES = 4
"""Unchecked, nearly every river would slip round the roads to the open ground by the keep."""


def river(dice: Dice, plan: Plan) -> list[Tile]:
    """From the top or the right to the bottom, bridges included. Empty if the roads bar it."""
    hills = [[dice.below(HIGHEST_HILL) for _ in range(ROWS)] for _ in range(COLUMNS // HILL_TILES)]
    roads, spans = set(marked(plan, ROAD_MARKS)), _spans(plan)
    courses = (_course(spring, plan, roads, spans, hills) for spring in dice.shuffled(SPRINGS))
    return next(filter(None, courses), [])


def _course(
    spring: Tile, plan: Plan, roads: set[Tile], spans: set[Tile], hills: list[list[int]]
) -> list[Tile]:
    """The easiest way down."""
    reached: set[Tile] = set()
    courses = [(0, [spring])] if spring not in plan else []
    while courses:
        cost, course = heappop(courses)
        if course[-1][1] == ROWS - 1:
            return course
        for x, y in _onward(course[-1], plan, roads, spans):
            if (x, y) not in reached and abs(x - spring[0]) <= WIDEST_STRAY_TILES:
                reached.add((x, y))
                climb = BRIDGE_COST if (x, y) in roads else hills[x // HILL_TILES][y // HILL_TILES]
                heappush(courses, (cost + 1 + climb, [*course, (x, y)]))
    return []


def pond(dice: Dice, plan: Plan) -> list[Tile]:
    """In sight, and clear of the edges, the roads and other water. Empty if there is no room."""
    width, height = dice.pick(POND_SIZES)
    shores = {other for tile in marked(plan, ROAD_MARKS + "~") for other in beside(tile)}
    room = {(x, y) for x, y in unsettled(plan) if 0 < x <= CARD_COLUMN and 0 < y < ROWS - 1}
    room -= shores
    ponds = [tiles for x, y in sorted(room) if room.issuperset(tiles := block(x, y, width, height))]
    return dice.pick(ponds) if ponds else []


def _onward(tile: Tile, plan: Plan, roads: set[Tile], spans: set[Tile]) -> Iterator[Tile]:
    """It meets a road squarely or not at all, and once off the edge it keeps off it."""
    for right, down in WAYS.values():
        x, y = ahead = tile[0] + right, tile[1] + down
        is_by_a_road = (x + down, y + right) in roads or (x - down, y - right) in roads
        is_open = ahead not in plan and 0 < x < COLUMNS - 1 and y > 0 and not is_by_a_road
        if is_open or (ahead in spans and tile not in roads):
            yield ahead


def _spans(plan: Plan) -> set[Tile]:
    """Road with room for a bridge: it and the tile on each side run straight, with no junction."""
    roads = set(marked(plan, ROAD_MARKS))
    straight = set()
    for x, y in marked(plan, "".join(WAYS)):
        right, down = WAYS[plan[x, y]]
        if roads.intersection(beside((x, y))) == {(x + right, y + down), (x - right, y - down)}:
            straight.add((x, y))
    return {tile for tile in straight if len(straight.intersection(beside(tile))) == 2}
