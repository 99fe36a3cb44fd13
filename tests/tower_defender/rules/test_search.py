"""The balance tool's own workings, on battles small enough to search at once."""

from dataclasses import replace

from hypothesis import given, settings
from hypothesis import strategies as st

from game.engine.dice import Dice
from game.tower_defender.content.levels import CAMPAIGN
from game.tower_defender.content.levels.parts import MOST_IN_STOCK
from game.tower_defender.content.towers import TOWERS
from tests.bots.balance.bans import ban
from tests.bots.balance.changes import Tinkerer
from tests.bots.balance.layouts import laid_out
from tests.bots.balance.page import with_row
from tests.bots.balance.plans import fight, towers_in
from tests.bots.balance.scenarios import SCENARIOS
from tests.bots.balance.search import multiple_at, scored, searched

SMALL = SCENARIOS["Missile"]


def test_every_tower_has_a_scenario_in_which_it_is_on_sale():
    assert [name for name, level in SCENARIOS.items() if name in level.stock] == list(TOWERS)


def test_a_plan_wins_at_its_score_and_loses_just_above():
    found = scored(SMALL, laid_out(SMALL, ["Missile"]))
    assert fight(SMALL.toughened(found.score), found.plan).lives
    assert not fight(SMALL.toughened(multiple_at(found.rung + 1)), found.plan).lives


def test_a_search_improves_on_a_poor_start_and_in_the_same_way_each_time():
    poor = laid_out(SMALL, ["Grenade"])
    found = searched(SMALL, [poor], 30)
    assert found.score > scored(SMALL, poor).score
    assert found == searched(SMALL, [poor], 30)


def test_banning_a_needed_tower_costs_something_and_a_useless_one_nothing():
    level = replace(SMALL, stock=("Missile", "Grenade", "Saw"))
    assert ban(level, "Missile", 8).cost > 0.05
    assert ban(level, "Saw", 8).cost == 0


@settings(max_examples=8, deadline=None)
@given(st.integers(0, 999), st.sampled_from(CAMPAIGN))
def test_however_a_plan_is_changed_a_player_could_follow_it(seed, level):
    level = replace(level, stock=tuple(TOWERS))
    tinkerer, plan = Tinkerer(level, Dice(seed)), laid_out(level, ["Bullet"])
    for _ in range(60):
        plan = tinkerer.changed(plan, len(plan))
        assert len(towers_in(plan)) <= MOST_IN_STOCK
    rich = replace(level, credits=10**6, waves=level.waves[:1])
    assert fight(rich, plan).purchases == len(plan)


def test_a_row_is_replaced_or_added_and_the_rest_of_the_page_is_left_alone():
    page = "## A\n| x |\n| --- |\n| 1 |\n\n## B\nWords.\n| y |\n| --- |\n| 2 |\n"
    assert with_row(page, "B", 0, ["3"]) == page.replace("2", "3")
    assert with_row(page, "A", 1, ["4"]) == page.replace("| 1 |", "| 1 |\n| 4 |")
