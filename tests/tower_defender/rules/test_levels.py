import pytest

from game.engine.replay import Outcome
from game.engine.run import Run
from game.tower_defender.content.levels import LEVELS
from game.tower_defender.content.towers import TOWERS
from game.tower_defender.rules import RULEBOOK
from game.tower_defender.rules.commands import WAIT
from game.tower_defender.rules.events import Refused
from game.tower_defender.rules.showpiece import showpiece
from game.tower_defender.rules.step import stars_of
from tests.bots.builder import THOUGHTFUL, Builder

FIRST = LEVELS["level-1"]
BESIDE_A_STRAIGHT = 30


def test_level_1_opens_with_bullet_and_credits_for_two():
    assert FIRST.stock[0] == "Bullet"
    assert FIRST.credits >= 2 * TOWERS["Bullet"].price


@pytest.mark.parametrize(("bullets", "waves"), [(0, {1, 2, 3}), (2, {4, 5, 6}), (3, {5, 6, 7})])
def test_a_few_bullets_and_nothing_more_lose_level_1_by_about_half_way(bullets, waves):
    state = Builder(["Bullet"], bullets, upgrades=False).play()
    assert state.outcome is Outcome.LOST
    assert state.leaks[-1].wave in waves


@pytest.mark.parametrize(
    ("shopping", "most_towers"),
    [(["Bullet"], 99), (FIRST.stock, 99), (["Bullet", "Grenade"], 8), (["Bullet", "Lazer"], 8)],
    ids=str,
)
def test_a_newcomer_who_keeps_spending_wins_level_1_without_three_stars(shopping, most_towers):
    assert stars_of(Builder(shopping, most_towers, sloppiness=BESIDE_A_STRAIGHT).play()) in {1, 2}


@pytest.mark.parametrize("name", ["Bullet", "Missile", "Grenade"])
def test_good_sites_are_not_enough_for_three_stars(name):
    assert stars_of(Builder([name], 6).play()) < 3


def test_a_mixture_on_good_sites_wins_three_stars_in_about_five_minutes_with_nothing_to_spare():
    state = Builder(THOUGHTFUL, len(THOUGHTFUL)).play()
    assert (stars_of(state), state.wave) == (3, 10)
    assert 4 < state.tick / 3600 < 6
    assert not all(tower.specialisation for tower in state.towers)


def test_the_sandbox_can_be_won_and_lost():
    assert Builder(TOWERS, 22, level="sandbox").play().outcome is Outcome.WON
    assert Builder(["Bullet"], 3, level="sandbox").play().outcome is Outcome.LOST


def test_the_stampede_keeps_300_to_340_peeps_on_the_road_once_the_first_arrive():
    run = Run(RULEBOOK, 1, {"level": "stampede"})
    state, counts = run.state, []
    for order in showpiece(state.board):
        assert not isinstance(run.advance(order)[0], Refused)
    while state.arrivals:
        run.advance(WAIT)
        if state.leaks:
            counts.append(state.peep_count())
    assert len(state.towers) == 60
    assert 300 <= min(counts) <= max(counts) <= 340
    assert len(counts) > 60 * 60
