"""A restored battle goes on exactly as the saved one would have."""

from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.engine.dice import Dice
from game.engine.replay import Outcome, ReplayError, read_replay
from game.engine.run import Run, play_back
from game.tower_defender.content.levels.sandbox import SANDBOX
from game.tower_defender.content.peeps import PEEPS
from game.tower_defender.content.towers import TOWERS
from game.tower_defender.rules.book import RULEBOOK
from game.tower_defender.rules.commands import WAIT, Build, CallWave, Sell, Undo
from game.tower_defender.rules.snapshots import restored, snapshot_of
from game.tower_defender.rules.snapshots.origins import sourceless_effects
from game.tower_defender.rules.step import begin, step
from tests.tower_defender.rules.field import Field
from tests.tower_defender.rules.saved import PARADE, battle, orders, raised, whole


def copy_of(state):
    return restored(state.level, snapshot_of(state))


def assert_they_stay_alike(state, commands):
    copy = copy_of(state)
    assert whole(copy) == whole(state)
    for command in commands:
        step(state, command)
        step(copy, command)
    assert whole(copy) == whole(state)


@pytest.mark.parametrize("name", TOWERS)
def test_a_tower_at_every_grade_fights_on_as_it_would_have(name):
    field = Field(PARADE)
    grades = [(1, ""), (2, ""), (3, "")]
    grades += [(level, c.name) for level in (3, 4) for c in TOWERS[name].specialisations]
    for place, grade in enumerate(grades):
        raised(field, name, (1 + place, 1), *grade)
    field.do(CallWave())
    for _ in range(12):
        field.wait(23)
        assert whole(copy_of(field.state)) == whole(field.state)
    assert_they_stay_alike(field.state, [WAIT] * 600)


@settings(max_examples=12, deadline=None, derandomize=True)
@given(st.integers(0, 10_000), st.integers(0, 700))
def test_a_battle_saved_at_any_tick_takes_further_orders_as_it_would_have(seed, ticks):
    assert_they_stay_alike(battle(seed, ticks), orders(Dice(seed + 1), 600))


def test_every_tick_of_a_busy_battle_is_restored_in_full():
    state = battle(3, 300)
    for command in orders(Dice(4), 120):
        step(state, command)
        assert whole(copy_of(state)) == whole(state)


@pytest.mark.parametrize(
    ("name", "work"), [("Missile", "missiles"), ("Poison", "clouds"), ("Grenade", "parcels")]
)
def test_what_a_sold_tower_fired_is_still_there(name, work):
    field = Field(PARADE)
    field.build(name, tile=(3, 1))
    field.do(CallWave())
    field.until(lambda: getattr(field.state, work))
    field.order(Sell((3, 1)))
    assert len(getattr(copy_of(field.state), work)) == len(getattr(field.state, work)) > 0
    assert_they_stay_alike(field.state, [WAIT] * 600)


def test_a_missile_still_flies_at_a_peep_that_has_gone():
    field = Field(PARADE)
    field.build("Missile", tile=(38, 1))
    field.put(PEEPS["Runner"], at=39.5, toughness=50)
    field.do(CallWave())
    field.until(lambda: any(missile.target.is_gone for missile in field.state.missiles))
    assert copy_of(field.state).missiles[0].target.is_gone
    assert_they_stay_alike(field.state, [WAIT] * 60)


def test_a_missile_keeps_the_sight_that_a_sold_boost_lent_it():
    field = Field(PARADE)
    lender = next(c for c in TOWERS["Boost"].specialisations if c.weapon.footprint.shares_sight)
    field.build("Boost", lender.name, (4, 1))
    field.build("Missile", tile=(3, 1))
    field.do(CallWave())
    field.until(lambda: field.state.missiles)
    field.order(Sell((4, 1)))
    assert copy_of(field.state).missiles[0].weapon is field.state.missiles[0].weapon


def test_a_purchase_can_still_be_undone():
    field = Field(PARADE)
    field.build("Bullet", 2)
    copy = copy_of(field.state)
    for _ in range(2):
        step(copy, Undo(field.state.towers[0].tile))
    assert (copy.towers, copy.credits) == ([], PARADE.credits)


def test_a_lost_battle_stays_lost():
    field = Field(replace(PARADE, lives=1))
    field.do(CallWave())
    field.until(lambda: field.state.leaks)
    assert copy_of(field.state).outcome is Outcome.LOST
    assert copy_of(field.state).leaks == field.state.leaks


def test_a_name_is_enough_to_find_any_effect_that_peeps_give():
    given_by_peeps = [kind.aura.effect for kind in PEEPS.values() if kind.aura]
    given_by_peeps += [kind.when_hurt for kind in PEEPS.values() if kind.when_hurt]
    assert [sourceless_effects()[effect.name] for effect in given_by_peeps] == given_by_peeps


def test_a_run_begun_from_a_snapshot_ends_as_the_unbroken_one_and_can_be_replayed():
    unbroken = Run(RULEBOOK, 1, {"level": "sandbox"})
    builds = map(Build, begin(SANDBOX).board.sites, TOWERS)
    for command in [*builds, CallWave(), CallWave(), *[WAIT] * 300]:
        unbroken.advance(command)
    resumed = Run(RULEBOOK, 1, {"level": "sandbox", "from": snapshot_of(unbroken.state)})
    for command in [CallWave(), *[WAIT] * 600]:
        unbroken.advance(command)
        resumed.advance(command)
    replayed = play_back(RULEBOOK, read_replay(resumed.replay().written().encode()))
    assert replayed.state_hash() == resumed.state_hash() == unbroken.state_hash()


@pytest.mark.parametrize("snapshot", ["", "nonsense", 7, None])
def test_a_replay_cannot_begin_from_what_is_no_snapshot(snapshot):
    with pytest.raises(ReplayError, match="cannot be set up"):
        Run(RULEBOOK, 1, {"level": "sandbox", "from": snapshot})
