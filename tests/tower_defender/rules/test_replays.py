from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.engine.replay import Outcome, ReplayError, read_replay
from game.engine.run import Run, play_back
from game.tower_defender.content.peeps import PEEPS
from game.tower_defender.rules import RULEBOOK
from game.tower_defender.rules.commands import (
    WAIT,
    Aim,
    Build,
    CallWave,
    Sell,
    Send,
    Targeting,
    Undo,
    Upgrade,
)
from game.tower_defender.rules.events import Died, WaveBegan
from tests.tower_defender.rules.field import GRADES, upgrades_to

RELEASED = Path(__file__).parents[2] / "saves" / "tower-defender-revision-1.replay"
SITES = [(2, 1), (3, 1), (3, 3), (4, 3), (5, 1), (5, 3)]
tiles = st.sampled_from([*SITES, (3, 2)])
purchases = st.builds(
    lambda tile, tower: [Build(tile, tower[0]), *(Upgrade(tile, c) for c in upgrades_to(tower[1]))],
    tiles,
    st.sampled_from(GRADES),
)
orders = st.one_of(
    st.builds(Upgrade, tiles, st.just("")),
    st.builds(Sell, tiles),
    st.builds(Undo, tiles),
    st.builds(Aim, tiles, st.sampled_from(Targeting)),
    st.just(CallWave()),
).map(lambda order: [order])
parties = st.sampled_from(list(PEEPS)).map(lambda name: [Send(name), *[WAIT] * 70])
scripts = st.lists(st.one_of(purchases, parties, orders), min_size=12, max_size=25).map(
    lambda parts: [command for part in parts for command in part]
)


def played(commands, seed=1):
    run = Run(RULEBOOK, seed, {"level": "sandbox"})
    for command in commands:
        run.advance(command)
    return run


def test_a_released_replay_of_older_rules_opens_and_is_refused_with_its_outcome():
    replay = read_replay(RELEASED.read_bytes())
    assert (replay.rules_revision, replay.outcome) == (1, Outcome.WON)
    with pytest.raises(ReplayError, match=r"revision 1 .* recorded outcome is: won\."):
        play_back(RULEBOOK, replay)


@settings(max_examples=20)
@given(scripts)
def test_any_run_survives_being_written_and_read(commands):
    run = played(commands)
    replay = read_replay(run.replay().written().encode())
    assert play_back(RULEBOOK, replay).state_hash() == run.state_hash()


@settings(max_examples=40)
@given(scripts, st.sampled_from([200, 1500, 20_000]))
def test_nothing_a_player_does_breaks_the_battle_or_makes_money(commands, funds):
    run = played([])
    state = run.state
    state.credits = funds
    for command in commands:
        for event in run.advance(command):
            funds += event.peep.kind.bounty if isinstance(event, Died) else 0
            funds += event.bonus if isinstance(event, WaveBegan) else 0
        assert 0 <= state.credits <= funds - sum(sum(tower.paid) for tower in state.towers)
        for lane in state.lanes:
            assert lane == sorted(lane, key=lambda peep: peep.distance)
        for peep in state.peeps():
            assert 0 <= peep.distance < peep.route.length
            assert 0 < peep.health <= peep.full_health
            assert 0 <= peep.shield <= peep.full_shield
            assert len(peep.inbound) == sum(missile.target is peep for missile in state.missiles)


@pytest.mark.parametrize(
    "written",
    [
        *("call", 7, {}, [], ["wait"], ["call", 1], ["send"], ["send", 3], ["sell", [1]]),
        *(["sell", [1.5, 2]], ["sell", [True, 2]], ["undo", "ab"], ["aim", [1, 1], "best"]),
        *(["build", [1, 1]], ["build", [1, 1], None], ["upgrade", [1, 1], []], ["x" * 9999]),
    ],
    ids=lambda written: str(written)[:24],
)
def test_a_command_that_is_not_one_is_refused_in_a_few_words(written):
    with pytest.raises(ReplayError, match=r"^This replay has a command that is not one: .{,99}$"):
        play_back(RULEBOOK, played([]).replay()._replace(commands=((1, written),)))


@pytest.mark.parametrize("setup", [{}, {"level": "moon"}, {"level": []}, {"level": None}], ids=str)
def test_a_level_that_is_not_one_is_refused(setup):
    with pytest.raises(ReplayError, match="is not in this version"):
        play_back(RULEBOOK, played([]).replay()._replace(setup=setup))


def test_well_formed_nonsense_changes_nothing():
    nonsense = [Build((10**30, -1), "Bullet"), Build((2, 1), "Moon"), Send(""), Undo((2, 1))]
    assert play_back(RULEBOOK, played(nonsense).replay()).state_hash() == played([]).state_hash()


def test_the_hash_tells_apart_runs_that_differ_in_any_one_thing():
    opening = [Build((3, 1), "Mine"), Send("Walker"), *[WAIT] * 60]
    endings = [
        *([], [WAIT], [Upgrade((3, 1))], [Sell((3, 1))], [Aim((3, 1), Targeting.LAST)]),
        *([CallWave()], [Send("Walker")], [Send("Runner")]),
        *([Build(tile, "Bullet")] for tile in SITES[2:]),
    ]
    runs = [played([*opening, *ending]) for ending in endings]
    for field in ("health", "distance", "shield"):
        runs.append(played(opening))
        peep = next(runs[-1].state.peeps())
        setattr(peep, field, getattr(peep, field) + 1e-9)
    assert len({run.state_hash() for run in runs}) == len(runs)
