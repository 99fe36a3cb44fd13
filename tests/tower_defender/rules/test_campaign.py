"""The fifteen levels: how they are laid out, what arrives when, and that they can be won."""

from collections import Counter
from functools import cache

import pytest

from game.engine.replay import Outcome
from game.engine.run import play_back
from game.tower_defender.content.levels import CAMPAIGN
from game.tower_defender.content.levels.parts import COLUMNS, MOST_IN_STOCK, ROWS
from game.tower_defender.content.peeps import PEEPS
from game.tower_defender.content.tabletops import Tabletop
from game.tower_defender.content.towers import TOWERS
from game.tower_defender.rules import RULEBOOK
from game.tower_defender.rules.board import WAYS, board_of, way_between
from game.tower_defender.rules.setup import Setup
from game.tower_defender.rules.step import stars_of
from tests.bots.balance.campaign import kept_replay, on_sale
from tests.bots.balance.layouts import greedy
from tests.bots.balance.plans import fight, spending_of

SCENERY = set("~Tbtsp_")
each_level = pytest.mark.parametrize("level", CAMPAIGN, ids=lambda level: level.address)


@cache
def kept_run(level):
    return play_back(RULEBOOK, kept_replay(level))


def test_there_are_five_different_levels_on_each_tabletop():
    assert [level.address for level in CAMPAIGN] == [f"level-{n}" for n in range(1, 16)]
    assert [level.tabletop for level in CAMPAIGN] == [top for top in Tabletop for _ in range(5)]
    roads = {tuple(route.corners for route in board_of(level.map).routes) for level in CAMPAIGN}
    assert len(roads) == len({level.problem for level in CAMPAIGN}) == len(CAMPAIGN)


@each_level
def test_its_words_and_its_waves_fit_the_screens(level):
    assert 0 < len(level.name) <= 16
    assert 0 < len(level.problem) <= 110
    assert max(len({group.kind for group in wave.groups}) for wave in level.waves) <= 4


@each_level
def test_only_scenery_lies_under_the_bar_and_the_card(level):
    marks = board_of(level.map).marks
    assert set(marks) == {(x, y) for x in range(COLUMNS) for y in range(ROWS)}
    assert {mark for (x, y), mark in marks.items() if y == 0 or (x >= 19 and y <= 7)} <= SCENERY


@each_level
def test_every_road_leaves_its_toybox_and_enters_the_keep_heading_right(level):
    for route in board_of(level.map).routes:
        toybox, keep = route.corners[0], route.corners[-1]
        assert toybox[1] >= 2
        assert way_between(toybox, route.corners[1]) == WAYS[">"]
        assert way_between(route.corners[-2], keep) == WAYS[">"]


def test_every_tower_and_peep_arrives_and_never_more_than_two_at_a_time():
    assert sorted(on_sale(CAMPAIGN[-1])) == sorted(TOWERS)
    met = set()
    for level in CAMPAIGN:
        assert len(level.brings) <= 2
        assert len(set(level.peeps) - met) <= 2
        met |= set(level.peeps)
    assert met == set(PEEPS.values())


@each_level
def test_an_answer_to_each_peep_is_on_sale_but_for_the_ordinary_walker(level):
    unanswered = {kind.name for kind in level.peeps if not {*kind.answers} & {*on_sale(level)}}
    assert unanswered <= {"Walker"}


@each_level
def test_the_suggested_towers_are_on_sale_and_include_the_new_ones(level):
    assert len(set(level.stock)) == len(level.stock) <= MOST_IN_STOCK
    assert set(level.brings) <= set(level.stock) <= set(on_sale(level))


@each_level
def test_the_kept_win_replays_to_its_hash_and_three_stars(level):
    run = kept_run(level)
    advice = f"Search again with: python -m tests.bots.balance --only {level.address}"
    assert (run.outcome, run.state_hash()) == (Outcome.WON, kept_replay(level).state_hash), advice
    assert stars_of(run.state) == 3


@each_level
def test_the_kept_win_is_on_normal_with_no_ranks_and_only_towers_on_sale(level):
    stock = kept_run(level).state.level.stock
    assert kept_replay(level).setup == Setup(level.address, stock=stock).written()
    assert set(stock) <= set(on_sale(level))
    assert not level.ranks


def test_no_tower_takes_over_35_per_cent_of_the_kept_wins_spending():
    spending = sum((spending_of(kept_run(level).state) for level in CAMPAIGN), Counter())
    assert max(spending.values()) <= 0.35 * spending.total()


@each_level
def test_doing_nothing_loses(level):
    assert fight(level, ()).lives == 0


def test_a_greedy_builder_wins_the_first_three_levels_and_loses_several_later_ones():
    wins = [fight(level, greedy(level)).lives > 0 for level in CAMPAIGN]
    assert all(wins[:3])
    assert wins.count(False) >= 5
