from itertools import pairwise

from game.engine.dice import Dice
from game.tower_defender.content.levels.parts import COLUMNS, ROWS
from game.tower_defender.rules.generation import water
from game.tower_defender.rules.generation.plan import ROAD_MARKS, TILES, beside, marked
from game.tower_defender.view.ground.river import bridges
from tests.tower_defender.generation.seeds import (
    SEEDS,
    added,
    board_from,
    landscape,
    roads,
    steps_between,
)


def test_terrain_adds_only_water_and_woods_and_every_map_has_a_wood():
    kinds = {frozenset(added(roads(seed), landscape(seed)).values()) for seed in SEEDS}
    assert kinds == {frozenset("T"), frozenset("T~")}


def test_a_river_runs_unbroken_from_edge_to_edge_and_is_bridged_clear_of_every_bend():
    bridged = 0
    for seed in SEEDS:
        plan = roads(seed)
        if course := water.river(Dice(seed), plan):
            board = board_from(dict.fromkeys(course, "~") | plan)
            corners = [corner for route in board.routes for corner in route.corners]
            assert course[0][1] == 0 or course[0][0] == COLUMNS - 1
            assert course[-1][1] == ROWS - 1
            assert {steps_between(*pair) for pair in pairwise(course)} == {1}
            assert set(bridges(board)) == set(course) & set(plan), seed
            assert all(steps_between(at, bend) > 1 for at in bridges(board) for bend in corners)
            bridged += bool(bridges(board))
    assert bridged > len(SEEDS) / 2


def test_a_pond_keeps_off_the_road():
    ponds = [(roads(seed), water.pond(Dice(seed), roads(seed))) for seed in SEEDS]
    assert sum(bool(pond) for _, pond in ponds) > len(SEEDS) / 2
    for plan, pond in ponds:
        shore = {other for tile in pond for other in beside(tile)}
        assert shore.isdisjoint(marked(plan, ROAD_MARKS))


def test_where_there_is_no_room_there_is_no_water():
    full = dict.fromkeys(TILES, "_")
    assert water.river(Dice(1), full) == water.pond(Dice(1), full) == []
