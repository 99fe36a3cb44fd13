import pytest

from game.engine.replay import Outcome
from game.engine.run import Run
from game.tower_defender.content.levels import LEVELS
from game.tower_defender.content.towers import TOWERS
from game.tower_defender.rules import RULEBOOK
from game.tower_defender.rules.commands import WAIT
from game.tower_defender.rules.events import Refused
from tests.bots.balance.campaign import kept_replay
from tests.bots.builder import Builder
from tests.bots.showpiece import showpiece

FIRST = LEVELS["level-1"]
BESIDE_A_STRAIGHT = 30


def test_level_1_opens_with_bullet_and_credits_for_two():
    assert FIRST.stock[0] == "Bullet"
    assert FIRST.credits >= 2 * TOWERS["Bullet"].price


def test_two_bullets_and_nothing_more_get_half_way_through_level_1_and_then_lose():
    state = Builder(["Bullet"], 2, upgrades=False).play()
    assert state.outcome is Outcome.LOST
    assert state.leaks[-1].wave > len(FIRST.waves) / 2


@pytest.mark.parametrize(
    ("shopping", "most_towers"), [(["Bullet"], 99), (["Bullet"], 6), (FIRST.stock, 8)], ids=str
)
def test_a_newcomer_who_keeps_spending_wins_level_1_from_poor_sites(shopping, most_towers):
    assert (
        Builder(shopping, most_towers, sloppiness=BESIDE_A_STRAIGHT).play().outcome is Outcome.WON
    )


def test_level_1_takes_about_three_minutes_and_its_road_is_never_empty_for_long():
    run, idle_ticks, longest = Run(RULEBOOK, 1, {"level": "level-1"}), 0, 0
    for repeats, written in kept_replay(FIRST).commands:
        for command in [RULEBOOK.decode(written)] * repeats:
            run.advance(command)
            idle_ticks = 0 if run.state.peep_count() else idle_ticks + (command == WAIT)
            longest = max(longest, idle_ticks)
    assert 2.5 < run.state.tick / 3600 < 3.5
    assert longest < 6 * 60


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
