import math
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.tower_defender.content.levels import LEVELS
from game.tower_defender.content.levels.parts import Group, wave
from game.tower_defender.rules.board import Board, MapError, board_of
from game.tower_defender.rules.commands import CallWave
from tests.tower_defender.rules.field import Field, dummy, level_of

FORK = """
E>>>>>v....
..v...v....
..>>>>>>>>K
"""
MERGE = """
E>>v...
...v...
E>>>>>K
"""
CROSSING = """
..K...
..^...
E>+>v.
..^.v.
..^<<.
"""
MAPS = [FORK, MERGE, CROSSING, *(level.map for level in LEVELS.values())]


@pytest.mark.parametrize(
    ("text", "routes"),
    [
        (FORK, {((0, 0), (6, 0), (6, 2), (10, 2)), ((0, 0), (2, 0), (2, 2), (10, 2))}),
        (MERGE, {((0, 0), (3, 0), (3, 2), (6, 2)), ((0, 2), (6, 2))}),
        (CROSSING, {((0, 2), (4, 2), (4, 4), (2, 4), (2, 0))}),
    ],
    ids=["fork", "merge", "crossing"],
)
def test_every_way_to_the_keep_is_a_route(text, routes):
    assert {route.corners for route in Board(text).routes} == routes


def test_peeps_take_the_forks_in_turn_and_a_shared_road_is_hit_once():
    field = Field(level_of(wave(1, Group(dummy(tiles_per_second=1), 4, 1)), map_=FORK))
    field.build("Spike", tile=(1, 1))
    field.order(CallWave())
    field.wait(70)
    assert [len(lane) for lane in field.state.lanes] == [2, 2]
    assert sorted(peep.number for peep in field.blows()[1]) == [2, 3, 4, 5]


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("", "no entrance"),
        (">>>K", "no entrance"),
        ("E..K", "stops short"),
        ("E>>.K", "stops short"),
        ("E>>+", "stops short"),
        ("E>><K", "circle"),
        ("E>>>v ..^.v ..^<<", "circle"),
        ("E>v.. ..>>K", "too close"),
    ],
)
def test_a_bad_map_says_what_is_wrong(text, complaint):
    with pytest.raises(MapError, match=complaint):
        Board(text)


@given(st.lists(st.text("EK<>^v+.", min_size=5, max_size=5), min_size=3, max_size=3))
def test_any_map_is_either_walkable_or_refused(rows):
    try:
        board = Board(" ".join(rows))
    except MapError:
        return
    assert {board.marks[route.corners[-1]] for route in board.routes} == {"K"}


@pytest.mark.parametrize("text", MAPS, ids=["fork", "merge", "crossing", *LEVELS])
def test_a_route_runs_evenly_from_its_entrance_to_the_keep(text):
    for route in board_of(text).routes:
        spots = [route.at(tenth / 10 + 1e-9) for tenth in range(int(route.length * 10))]
        assert spots[0] == route.corners[0]
        assert math.dist(route.at(route.length), route.corners[-1]) < 0.03
        assert all(0.098 < math.dist(*pair) < 0.102 for pair in pairwise(spots))


@given(st.sampled_from(MAPS), st.floats(0, 18), st.floats(0, 9), st.floats(0.3, 6))
def test_stretches_agree_with_checking_every_spot(text, x, y, radius):
    board = board_of(text)
    stretches = board.within((x, y), radius)
    for number, route in enumerate(board.routes):
        for tenth in range(int(route.length * 10)):
            gap = math.dist(route.at(tenth / 10), (x, y))
            found = sum(n == number and start <= tenth / 10 <= end for n, start, end in stretches)
            assert found == (gap < radius) or abs(gap - radius) < 0.03


@pytest.mark.parametrize("level", LEVELS.values(), ids=LEVELS)
def test_a_map_is_24_by_10_with_nothing_playable_under_the_card(level):
    rows = level.map.split()
    assert [len(row) for row in rows] == [24] * 10
    assert set("".join(row[19:] for row in rows[:8])) <= set("Tbtsp~_")
