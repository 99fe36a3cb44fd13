from itertools import pairwise

from game.engine.dice import Dice
from game.tower_defender.rules.generation import shaping
from game.tower_defender.rules.generation.plan import ROAD_MARKS, beside, block, marked
from game.tower_defender.rules.generation.route import Layout
from tests.tower_defender.generation.seeds import SEEDS, board_from, layout, roads

HAIRPIN = Layout(
    4, 3, ((-1, 0), (0, 0), (1, 0), (1, 1), (0, 1), (0, 2), (1, 2), (2, 2), (3, 2), (4, 2))
)


def links_of(board):
    """Each pair of tiles that some route steps between."""
    links = set()
    for route in board.routes:
        for (x, y), (end_x, end_y) in pairwise(route.corners):
            tiles = block(min(x, end_x), min(y, end_y), abs(end_x - x) + 1, abs(end_y - y) + 1)
            links.update(map(frozenset, pairwise(tiles)))
    return links


def test_the_rules_read_just_the_routes_that_were_laid_out():
    for seed in SEEDS:
        assert len(board_from(roads(seed)).routes) == 1 + bool(layout(seed).branch)


def test_roads_touch_only_where_a_peep_can_walk_from_one_to_the_other():
    for seed in SEEDS:
        tiles = set(marked(roads(seed), ROAD_MARKS + "EK"))
        touching = {frozenset((a, b)) for a in tiles for b in beside(a) if b in tiles}
        assert touching == links_of(board_from(roads(seed))), seed


def test_toyboxes_and_the_keep_stand_on_bare_felt_with_the_road_on_the_proper_side():
    for plan in map(roads, SEEDS):
        for x, y in marked(plan, "E"):
            assert y >= 2
            assert [plan[tile] for tile in block(x - 1, y - 1, 3, 2)] == list("____E>")
        [(x, y)] = marked(plan, "K")
        assert [plan[tile] for tile in block(x - 1, y - 2, 3, 3)] == list("______>K_")


def test_one_layout_takes_many_shapes_with_the_same_turns():
    shapes = {board_from(shaping.roads(Dice(n), HAIRPIN)).routes[0].corners for n in range(40)}
    assert len(shapes) > 20
    assert {len(corners) for corners in shapes} == {6}
