from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.engine.dice import LARGEST_SEED
from game.engine.fields import UnreadableError
from game.tower_defender.content.levels.parts import COLUMNS, ROWS
from game.tower_defender.content.tabletops import Tabletop
from game.tower_defender.rules.board import Board
from game.tower_defender.rules.generation import endless, generated, words
from game.tower_defender.rules.setup import level_at
from tests.tower_defender.generation.seeds import DATES, SEEDS

LEVELS = [generated(seed) for seed in SEEDS]
SCENERY = set("Tbtsp_~")


def check_map(level):
    board = Board(level.map)
    assert [len(row) for row in level.map.split()] == [COLUMNS] * ROWS
    assert {mark for (_, y), mark in board.marks.items() if y == 0} <= SCENERY
    assert {mark for (x, y), mark in board.marks.items() if x >= 19 and y < 8} <= SCENERY
    assert {board.marks[route.corners[-1]] for route in board.routes} == {"K"}
    assert min(route.length for route in board.routes) > 18
    assert len(board.sites) >= 18


def test_every_map_is_connected_and_keeps_play_out_from_under_the_bar_and_the_card():
    for level in LEVELS:
        check_map(level)


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.integers(0, LARGEST_SEED))
def test_any_seed_gives_a_sound_map(seed):
    check_map(generated(seed))


def test_a_seed_gives_the_same_level_when_it_is_made_afresh():
    for seed, level in zip(SEEDS[:20], LEVELS, strict=False):
        again = generated.__wrapped__(seed)
        assert (again.map, again.waves, again.stock) == (level.map, level.waves, level.stock)


def test_no_two_maps_are_alike_and_nor_are_one_days_road_and_the_nexts():
    assert len({level.map for level in LEVELS}) == len(LEVELS)
    assert {level.tabletop for level in LEVELS} == set(Tabletop)
    for today, tomorrow in pairwise(map(generated, DATES)):
        assert Board(today.map).routes[0].corners != Board(tomorrow.map).routes[0].corners


def test_every_name_that_can_be_made_fits_sixteen_letters():
    for tabletop in Tabletop:
        toy = max(words.TOYS[tabletop].split(), key=len)
        place = max(words.PLACES[tabletop].split(), key=len)
        assert len(f"{toy} {place}") <= 16


def test_a_problem_is_short_and_true():
    for level in LEVELS + [endless(seed) for seed in SEEDS[:40]]:
        named = [kind for kind in level.peeps if kind.name in level.problem]
        assert len(level.problem) <= 110
        assert [kind.is_boss for kind in named] == [False, False] + [True] * (not level.is_endless)
        assert ("Two toyboxes" in level.problem) == (level.map.count("E") == 2)
        assert ("loops" in level.problem) == ("+" in level.map)
        assert ("little room" in level.problem) == (level.map.count(".") < 35)


@pytest.mark.parametrize("seed", [0, 20261229, LARGEST_SEED])
def test_an_address_opens_a_map_or_its_endless_twin(seed):
    short, long = level_at(f"map/{seed}"), level_at(f"endless/{seed}")
    assert (short.address, long.address) == (f"map/{seed}", f"endless/{seed}")
    assert (short.is_endless, long.is_endless) == (False, True)
    assert (short.map, short.name, short.stock) == (long.map, long.name, long.stock)
    assert level_at(f"map/{seed}") is short


@pytest.mark.parametrize(
    "seed",
    ["", "-1", "+1", " 1", "1\n", "1_0", "1.0", "1/2", "²", "٣", str(LARGEST_SEED + 1), "9" * 9000],
    ids=lambda seed: ascii(seed[:12]),
)
@pytest.mark.parametrize("mode", ["map", "endless"])
def test_a_seed_that_is_not_plain_digits_within_range_is_refused_with_its_cause(mode, seed):
    with pytest.raises(UnreadableError, match="is not a whole number from 0 to 4294967295"):
        level_at(f"{mode}/{seed}")


def test_an_unknown_mode_is_refused():
    with pytest.raises(UnreadableError, match="is not in this version"):
        level_at("maps/1")
