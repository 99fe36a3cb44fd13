"""Every trial can be cleared, by its recorded solution and not by accident."""

import json

import pytest

from game.engine.replay import Outcome, ReplayError, read_replay
from game.engine.run import play_back
from game.small_wiener.content.happenings import What
from game.small_wiener.content.solutions import SOLUTIONS
from game.small_wiener.content.trials import TRIALS
from game.small_wiener.rules import RULEBOOK
from game.small_wiener.rules.setup import Setup, Supply
from tests.bots.record import file_of, written
from tests.bots.trainee import SQUARE, Trainee
from tests.bots.trials import solved


def kept(name):
    return file_of(name).read_bytes()


def test_there_are_twelve():
    assert len(TRIALS) == 12
    assert list(SOLUTIONS) == list(TRIALS)


@pytest.mark.parametrize("name", TRIALS)
def test_its_recorded_solution_clears_it(name):
    replay = read_replay(kept(name))
    run = play_back(RULEBOOK, replay)
    assert (run.outcome, run.state_hash()) == (Outcome.WON, replay.state_hash)


@pytest.mark.parametrize("name", TRIALS)
def test_the_solution_that_players_watch_is_the_bots(name):
    assert SOLUTIONS[name] == written(solved(name))


@pytest.mark.parametrize("name", list(TRIALS)[1:])
def test_walking_up_and_mashing_square_clears_only_the_first(name):
    bot = Trainee(Setup(trial=name)).close_in(80)
    for _ in range(100):
        bot.tap(SQUARE).wait(7)
    assert bot.run.outcome is Outcome.UNFINISHED


def test_a_dropped_combo_starts_the_steps_again():
    bot = Trainee(Setup(trial="first-chain")).close_in().tap(SQUARE).until_heard(What.HIT)
    assert bot.state.trial_steps_done == 1
    assert bot.until_heard(What.TRIAL_SLIPPED).state.trial_steps_done == 0


def test_a_trial_keeps_its_own_dummy_abilities_and_meter():
    easier = Setup("stand", meter=Supply.ENDLESS, lock_toggles=True, trial="counterattack")
    for bot in (Trainee(easier).wait(), Trainee(Setup(trial="counterattack")).tap(setup=easier)):
        setup = bot.state.setup
        assert (setup.dummy, setup.abilities, bot.art.meter) == ("swing", frozenset(), 0)
        assert setup.lock_toggles


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"commands": [[1, "q"]]}, "not a set of buttons"),
        ({"commands": [[1, 7]]}, "not a set of buttons"),
        ({"commands": [[1, ["S", []]]]}, "set-up cannot be used"),
        ({"setup": {}}, "“dummy”"),
        ({"setup": {"dummy": "dragon"}}, "no “dragon”"),
        ({"setup": {"dummy": "stand", "abilities": ["flight"]}}, "no “flight”"),
        ({"setup": {"dummy": "stand", "trial": "thirteen"}}, "no “thirteen”"),
        ({"setup": {"dummy": "stand", "trial": 5}}, "“trial”"),
    ],
)
def test_a_bad_replay_is_refused_with_its_cause(change, cause):
    content = json.dumps(json.loads(kept("feint")) | change).encode()
    with pytest.raises(ReplayError, match=cause):
        play_back(RULEBOOK, read_replay(content))
