"""What the cards, the timeline and the results tell a player is the whole of it."""

import pytest

from game.engine.replay import Outcome
from game.tower_defender.career.advice import advice_against
from game.tower_defender.career.timeline import Timeline
from game.tower_defender.content.levels import CAMPAIGN
from game.tower_defender.content.levels.parts import Group, wave
from game.tower_defender.content.peeps import CLOAKED, RUNNER, SWARM, WALKER
from game.tower_defender.content.ranks import SPECIALIST, UNRANKED
from game.tower_defender.rules.commands import Build, Upgrade
from game.tower_defender.rules.setup import Setup
from game.tower_defender.view.hud.ticker import DROP_TICKS, PROMPT_TICKS
from game.tower_defender.view.verdict import SHEET, Spoils, Verdict
from tests.steering import focused
from tests.tower_defender.career.shelves import after_winning, let_it_run, poster_of, shorten
from tests.tower_defender.screens.players import (
    Mouse,
    Pad,
    alter_level,
    pass_ticks,
    props_of,
    scene_of,
    table_of,
)
from tests.tower_defender.screens.proofs import Proof


def offered(tower, choice):
    mouse = Mouse()
    mouse.build(tower)
    mouse.choose_at(mouse.site)
    mouse.go("Upgrade", "Upgrade")
    mouse.look_at(choice)
    return {row.label: row for row in table_of(mouse.arcade).view.hud.card.content.rows}


def after_building(stock, name, upgrades, ranks=UNRANKED):
    timeline = Timeline(Setup("level-15", stock=stock, ranks={name: ranks}))
    state = timeline.state
    state.credits, site = 9999, state.board.sites[0]
    for order in (Build(site, name), *[Upgrade(site)] * upgrades):
        timeline.advance(order)
    return state


def test_a_waves_start_warns_of_a_new_peep_in_the_next(monkeypatch):
    waves = (wave(1, Group(WALKER, 4)), wave(1, Group(RUNNER, 4)), wave(1, Group(RUNNER, 4)))
    alter_level(monkeypatch, "level-1", waves=waves)
    mouse = Mouse("level-1")
    ticker = table_of(mouse.arcade).view.hud.ticker
    mouse.go("Start")
    assert ticker.news == "Wave 1. New in the next: Runner"
    pass_ticks(mouse.arcade, 120)
    mouse.go("Next wave")
    assert ticker.news.startswith("Wave 2")
    assert "New" not in ticker.news


@pytest.mark.parametrize(("purse", "is_told"), [(60, False), (1000, True)])
def test_a_leak_reminds_a_player_of_a_full_purse(monkeypatch, purse, is_told):
    shorten(monkeypatch, "level-1", waves=3, credits=purse)
    mouse = Mouse("level-1")
    table = table_of(mouse.arcade)
    mouse.go("Start")
    while not table.state.leaks:
        pass_ticks(mouse.arcade, 1)
    assert ("unspent" in table.view.hud.ticker.news) is is_told


def test_the_first_level_keeps_its_prompts(monkeypatch):
    proof, pad = Proof(monkeypatch), Pad("level-1")
    pad.press("triangle")
    pass_ticks(pad.arcade, PROMPT_TICKS + DROP_TICKS)
    assert proof.of(table_of(pad.arcade).view.hud.ticker.draw, None)


@pytest.mark.parametrize("level", CAMPAIGN, ids=lambda level: level.address)
def test_a_flawless_win_lays_out_every_kind_that_came(monkeypatch, level):
    proof, mouse = Proof(monkeypatch), Mouse()
    state = Timeline(Setup(level.address)).state
    state.outcome = Outcome.WON
    marks = proof.of(Verdict(props_of(mouse.arcade), state, Spoils()).draw)
    sleepers = [mark for mark in marks if mark.name.endswith("-asleep-right")]
    assert len(sleepers) == len(level.peeps)
    assert all(SHEET.contains(mark.ink) for mark in sleepers)


def test_salvo_is_compared_by_all_of_its_missiles():
    rows = offered("Missile", "Salvo")
    assert rows["To shields"][1:] == ("39/s", "64/s")
    assert rows["Shots at once"][1:] == ("1", "3")


def test_a_specialisation_shows_what_it_loses_as_well_as_what_it_gains():
    rows = offered("Flame", "Venom")
    assert (rows["Burns"].becomes, rows["Burns"].is_worsened) == ("0/s", True)
    assert (rows["Poisons"].value, rows["Poisons"].is_worsened) == ("0/s", False)


def test_the_timeline_has_a_face_for_every_kind_in_a_wave(monkeypatch):
    alter_level(monkeypatch, "level-1", waves=(wave(1, Group(WALKER, 4), Group(RUNNER, 12)),))
    proof, mouse = Proof(monkeypatch), Mouse("level-1")
    marks = proof.of(table_of(mouse.arcade).view.hud.draw)
    on_the_bar = {mark.name for mark in marks if mark.ink.top < 20}
    assert {"token-walker", "token-runner", "×16"} <= on_the_bar


@pytest.mark.parametrize("stock", [("Saw",), ("Saw", "Spike"), ("Saw", "Rain")])
def test_advice_against_the_cloaked_names_rain_whether_or_not_it_was_packed(stock):
    assert "Rain" in advice_against(after_building(stock, "Saw", 2), CLOAKED)


@pytest.mark.parametrize(
    ("upgrades", "ranks", "advice"),
    [
        (1, UNRANKED, "Upgrade your Saw"),
        (2, UNRANKED, "Build another Saw"),
        (2, SPECIALIST, "Specialise your Saw"),
    ],
)
def test_advice_names_only_a_step_that_is_still_to_be_taken(upgrades, ranks, advice):
    assert advice_against(after_building(("Saw",), "Saw", upgrades, ranks), SWARM) == advice


@pytest.mark.parametrize(("won", "is_new"), [(0, True), (15, False)])
def test_a_generated_map_announces_only_peeps_that_have_not_been_met(won, is_new):
    card = Mouse("map/5", storage=after_winning(won)).go("Start")["card"]
    assert card["subtitle"].startswith("New") == is_new


def test_the_prompts_leave_the_field_while_the_cursor_rests_and_return_when_it_moves(monkeypatch):
    proof, pad = Proof(monkeypatch), Pad()
    ticker = table_of(pad.arcade).view.hud.ticker
    pad.press("triangle")
    pass_ticks(pad.arcade, PROMPT_TICKS + DROP_TICKS)
    assert not proof.of(ticker.draw, None)
    pad.press("left")
    assert proof.of(ticker.draw, None)


@pytest.mark.parametrize("won", [0, 1])
def test_a_win_explains_only_the_first_marbles_and_leads_on_to_the_next_level(monkeypatch, won):
    shorten(monkeypatch, "level-1")
    proof, mouse = Proof(monkeypatch), Mouse("level-1", storage=after_winning(won, stars=1))
    let_it_run(mouse)
    assert mouse.state()["marbles_won"] > 0
    results = scene_of(mouse.arcade)
    assert [SHEET.contains(widget.area) for widget in results.widgets()] == [True] * 5
    assert any("They buy" in mark.name for mark in proof.of(results.draw)) == (won == 0)
    assert focused(mouse.go("Levels")) == poster_of(2)
