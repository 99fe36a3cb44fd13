"""A battle saved by one version opens in another, whose content is different."""

from dataclasses import replace

import pytest

from game.engine.replay import Outcome
from game.tower_defender.content.levels.parts import Group, wave
from game.tower_defender.content.levels.sandbox import SANDBOX
from game.tower_defender.content.peeps import PEEPS
from game.tower_defender.content.towers import TOWERS
from game.tower_defender.content.weapons import Lobbed
from game.tower_defender.rules.commands import WAIT, CallWave, Sell
from game.tower_defender.rules.events import Fired, WaveBegan, WentOff
from game.tower_defender.rules.snapshots import FORMAT, restored, snapshot_of
from game.tower_defender.rules.step import step
from tests.tower_defender.rules.field import Field, level_of, lost
from tests.tower_defender.rules.saved import (
    PARADE,
    PARADE_ON_A_TABLE,
    SAMPLES,
    battle,
    raised,
    whole,
)

SITE = (3, 1)
A_WALKER = wave(1, Group(PEEPS["Walker"], 1), rest_ticks=200)


@pytest.fixture(autouse=True)
def _catalogues_in_order(monkeypatch):
    """An entry that `monkeypatch` puts back goes to the end, where the shop would show it."""
    before = [(catalogue, dict(catalogue)) for catalogue in (PEEPS, TOWERS)]
    yield
    monkeypatch.undo()
    for catalogue, entries in before:
        catalogue.clear()
        catalogue.update(entries)


def resumed(field, level=None):
    """The save is made now, and opened when the result is called."""
    snapshot = snapshot_of(field.state)

    def open_it():
        later = Field(level or field.state.level)
        later.state = restored(later.state.level, snapshot)
        return later

    return open_it


def at_work(name, *grade):
    field = Field(PARADE)
    raised(field, name, SITE, *(grade or (1,)))
    field.do(CallWave())
    field.until(lambda: field.events(Fired))
    return field


@pytest.fixture
def rearm(monkeypatch):
    def change(name, **changes):
        weapon = replace(TOWERS[name].weapon, **changes)
        monkeypatch.setitem(TOWERS, name, replace(TOWERS[name], weapon=weapon))

    return change


def test_a_tower_whose_price_has_risen_sells_for_what_it_did(monkeypatch):
    before = at_work("Bullet")
    resume = resumed(before)
    before.order(Sell(SITE))
    monkeypatch.setitem(TOWERS, "Bullet", replace(TOWERS["Bullet"], price=5000))
    after = resume()
    after.order(Sell(SITE))
    assert after.state.credits == before.state.credits


def test_a_missile_in_flight_does_the_new_damage(rearm):
    resume = resumed(at_work("Missile"))
    rearm("Missile", health_damage=77)
    after = resume()
    target = after.state.missiles[0].target
    after.until(lambda: after.events(WentOff))
    assert lost(target) == after.state.towers[0].weapon.health_damage > 77


def test_a_tower_fires_next_when_it_would_have_and_then_at_its_new_rate(rearm):
    before = at_work("Missile")
    resume = resumed(before)
    before.until(lambda: len(before.events(Fired)) == 2)
    rearm("Missile", reload_ticks=20)
    after = resume()
    after.until(lambda: len(after.events(Fired)) == 2)
    assert after.ticks_of(Fired) == [before.state.tick, before.state.tick + 20]


def test_a_hurt_peep_keeps_its_share_of_a_new_health_and_gains_a_new_shield(monkeypatch):
    before = at_work("Bullet")
    resume, hurt = resumed(before), next(peep for peep in before.state.peeps() if lost(peep))
    monkeypatch.setitem(PEEPS, hurt.kind.name, replace(hurt.kind, health=1000, shield=10))
    same = next(peep for peep in resume().state.peeps() if peep.number == hurt.number)
    assert (same.full_health, same.shield) == (6300, 63)
    assert same.health / 6300 == pytest.approx(hurt.health / hurt.full_health)


def test_an_effect_that_has_been_shortened_ends_in_its_new_time(rearm):
    resume = resumed(at_work("Poison"))
    (poison,) = TOWERS["Poison"].weapon.effects
    rearm("Poison", effects=(replace(poison, ticks=5),), linger_ticks=0)
    after = resume()
    assert any(peep.traits.poison for peep in after.state.peeps())
    after.wait(5)
    assert not any(peep.traits.poison for peep in after.state.peeps())
    assert after.state.clouds == []


def test_an_effect_that_is_no_more_is_dropped(rearm):
    before = at_work("Poison")
    resume = resumed(before)
    rearm("Poison", effects=())
    assert any(peep.afflictions for peep in before.state.peeps())
    assert not any(peep.traits.poison for peep in resume().state.peeps())


def test_a_grenade_whose_fuse_has_been_cut_goes_off_at_once(rearm):
    before = at_work("Grenade")
    before.until(lambda: before.state.tick > before.state.parcels[0].lands_tick)
    resume = resumed(before)
    rearm("Grenade", remote=Lobbed(fuse_ticks=0))
    after = resume()
    after.wait(1)
    assert after.events(WentOff)


@pytest.mark.parametrize("name", ["Missile", "Poison", "Grenade"])
def test_a_tower_that_is_no_more_is_refunded_in_full_and_its_work_goes(monkeypatch, name):
    resume = resumed(at_work(name, 2))
    monkeypatch.delitem(TOWERS, name)
    state = resume().state
    assert state.credits == PARADE.credits
    assert state.towers == state.missiles == state.clouds == state.parcels == []
    assert not any(peep.traits.poison for peep in state.peeps())


def test_a_specialisation_that_is_no_more_is_refunded_and_leaves_a_top_level_tower(monkeypatch):
    kind, unspecialised = TOWERS["Missile"], at_work("Missile", 3).state
    gone, kept = kind.specialisations
    resume = resumed(at_work("Missile", 4, gone.name))
    choices = (gone._replace(name="Another"), kept)
    monkeypatch.setitem(TOWERS, "Missile", replace(kind, specialisations=choices))
    state = resume().state
    assert [(tower.level, tower.name) for tower in state.towers] == [(3, "Missile")]
    assert (state.credits, state.missiles) == (unspecialised.credits, [])


@pytest.mark.parametrize("name", ["Walker", "Runner", "Medic", "Dasher"])
def test_a_peep_that_is_no_more_is_dropped_and_the_rest_march_on(monkeypatch, name):
    before = battle(1, 200)
    snapshot = snapshot_of(before)
    monkeypatch.delitem(PEEPS, name)
    state = restored(PARADE, snapshot)
    others = [peep.number for peep in before.peeps() if peep.kind.name != name]
    assert [peep.number for peep in state.peeps()] == others
    assert len(before.arrivals) > len(state.arrivals) > 0
    for _ in range(200):
        step(state, WAIT)
    assert name not in {peep.kind.name for peep in state.peeps()}


def test_a_battle_whose_only_peeps_are_no_more_can_still_end(monkeypatch):
    before = Field(level_of(A_WALKER))
    before.do(CallWave())
    resume = resumed(before)
    monkeypatch.delitem(PEEPS, "Walker")
    after = resume()
    after.wait(1)
    assert after.state.outcome is Outcome.WON


@pytest.mark.parametrize(("then", "now", "begun"), [(2, 4, [3, 4]), (4, 2, []), (4, 1, [])])
def test_a_level_with_more_or_fewer_waves_plays_to_its_new_end(then, now, begun):
    before = Field(level_of(*[A_WALKER] * then))
    before.do(CallWave())
    before.until(lambda: before.state.wave == 2)
    after = resumed(before, level_of(*[A_WALKER] * now))()
    after.until(lambda: after.state.outcome is Outcome.WON, 5000)
    assert [event.wave for event in after.events(WaveBegan)] == begun
    assert after.state.wave == now


def test_a_battle_goes_on_upon_its_own_map_when_the_level_has_been_redrawn():
    before = battle(2, 200, PARADE_ON_A_TABLE)
    after = restored(PARADE, snapshot_of(before))
    assert after.level.map.split() == SANDBOX.map.split()
    for _ in range(300):
        step(before, WAIT)
        step(after, WAIT)
    assert whole(after) == whole(before)


def test_the_kept_sample_of_each_format_still_opens_and_plays():
    for version in range(1, FORMAT + 1):
        state = restored(PARADE, (SAMPLES / f"format-{version}.txt").read_text())
        assert all([state.towers, state.clouds, state.missiles, state.peep_count()])
        dealt = sum(tower.dealt for tower in state.towers)
        for _ in range(120):
            step(state, WAIT)
        assert sum(tower.dealt for tower in state.towers) > dealt
