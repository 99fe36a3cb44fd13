from itertools import product

import pytest

from game.engine.replay import Outcome, read_replay
from game.engine.run import play_back
from game.man_over_board.content import tuning
from game.man_over_board.content.choices import Mode, Seat
from game.man_over_board.rules import RULEBOOK, events
from game.man_over_board.rules.setup import Entrant, Setup
from tests.bots.typist import Typist, play
from tests.man_over_board.swimming import Lap


def halves(left=30, right=30):
    return (Entrant(Seat.LEFT_HALF, left), Entrant(Seat.RIGHT_HALF, right))


@pytest.fixture
def lap():
    lap = Lap(entrants=halves())
    lap.wait_until(lambda: not lap.state.round.countdown_ticks)
    return lap


def test_seats_overlap_only_where_they_share_keys():
    overlapping = {(a, b) for a, b in product(Seat, Seat) if a.overlaps(b) and a is not b}
    halves = (Seat.LEFT_HALF, Seat.RIGHT_HALF)
    assert overlapping == {*product([Seat.KEYBOARD], halves), *product(halves, [Seat.KEYBOARD])}
    assert all(seat.overlaps(seat) for seat in Seat)


def test_nobody_sinks_or_types_during_the_countdown():
    lap = Lap(entrants=halves())
    counted = lap.hit(tuning.COUNTDOWN_TICKS + 1)
    assert counted == [events.Counted(seconds) for seconds in (3, 2, 1, 0)]
    assert (lap.him.depth, lap.him.hits, lap.him.misses) == (0, 0, 0)


def test_three_clean_words_send_a_wave_that_pushes_the_rival_down(lap):
    assert events.SentWave() not in lap.finish_words(2)
    assert events.SentWave() in lap.finish_words(1)
    assert events.Swamped() in lap.wait(tuning.WAVE_TRAVEL_TICKS)
    lap.wait(20)
    undisturbed = Lap(entrants=halves())
    undisturbed.wait(lap.state.ticks)
    assert lap.rival.depth > undisturbed.rival.depth + 500


def test_a_miss_starts_the_count_again(lap):
    lap.finish_words(2)
    lap.tick("1")
    assert events.SentWave() not in lap.finish_words(3)
    assert events.SentWave() in lap.finish_words(1)


@pytest.mark.parametrize("mode", Mode)
@pytest.mark.parametrize(("speeds", "outcome"), [((50, 20), "won"), ((20, 50), "lost")])
def test_the_last_afloat_wins_and_two_rounds_win_the_match(mode, speeds, outcome):
    run = play(Setup(mode, entrants=halves()), 3, Typist(speeds[0], 1), Typist(speeds[1], 2))
    assert (run.outcome, len(run.state.rounds)) == (outcome, 2)
    again = play_back(RULEBOOK, read_replay(run.replay().written().encode()))
    assert again.state_hash() == run.state_hash()


def test_at_one_round_each_there_is_a_third():
    class Moody(Typist):
        def keys(self, state, player=0):
            return super().keys(state, player) if len(state.rounds) % 2 != player else ""

    state = play(Setup(entrants=halves()), 3, Moody(40, 1), Moody(40, 2)).state
    assert ([played.winner for played in state.rounds], state.winner) == ([0, 1, 0], 0)


def test_a_match_that_nobody_plays_ends_in_a_draw(lap):
    lap.wait(70 * 60)
    assert (lap.state.is_over, lap.state.winner, lap.run.outcome) == (True, None, Outcome.LOST)


@pytest.mark.parametrize("mode", Mode)
def test_two_experts_who_understate_themselves_still_finish(mode):
    run = play(Setup(mode, entrants=halves()), 3, Typist(90, 1), Typist(90, 2), seconds=1500)
    assert run.state.is_over


@pytest.mark.parametrize("mode", Mode)
@pytest.mark.parametrize(("child", "adult"), [(15, 120), (30, 60)])
def test_handicaps_make_a_close_match_of_an_unequal_one(mode, child, adult):
    def childs_share(entrants):
        setup = Setup(mode, entrants=entrants)
        runs = [play(setup, n, Typist(child, n), Typist(adult, n + 99)) for n in range(10)]
        winners = [played.winner for run in runs for played in run.state.rounds]
        return winners.count(0) / len(winners)

    assert childs_share(halves()) == 0
    assert 0.25 <= childs_share(halves(child, adult)) <= 0.75
