"""A battle is kept whenever it is left."""

import json
from datetime import date

import pytest

from game.engine.replay import Outcome
from game.engine.signals import Window
from game.tower_defender.career.timeline import Timeline
from game.tower_defender.content.towers import TOWERS
from game.tower_defender.rules.commands import WAIT
from game.tower_defender.rules.setup import Setup
from game.tower_defender.rules.snapshots import snapshot_of
from game.tower_defender.saves.battles import BATTLES
from game.tower_defender.screens.battle.screen import SAVING_TICKS
from tests.headless import Headless, Shelf
from tests.steering import focused
from tests.tower_defender.career.shelves import (
    RECORDS,
    after_winning,
    let_it_run,
    poster_of,
    shorten,
    stored,
)
from tests.tower_defender.screens.players import (
    GAME,
    Keys,
    Mouse,
    labels,
    pass_ticks,
    place,
    play_out,
    table_of,
)

RANKS = {"Bullet": {"level": 1, "range": 2, "price": 1, "health": 3}}
WAYS_OUT = {
    "hidden": lambda arcade: arcade.hide_page(),
    "closed": lambda arcade: (arcade.send(Window.CLOSED), arcade._loop.frame()),
    "address": lambda arcade: arcade.navigate(""),
    "settings": lambda arcade: arcade.navigate(f"{GAME}/settings"),
    "menu": lambda arcade: arcade.press("Escape"),
    "rewind": lambda arcade: arcade.click("Rewind"),
}


def mid_wave(door, shelf=None, ticks=250):
    mouse = Mouse(door, storage=shelf or after_winning(8, ranks=RANKS, difficulty="hard"))
    if mouse.state()["screen"] == "briefing":
        mouse.go("Start")
    state = mouse.state()
    stock = [label for label in labels(state) if label in TOWERS]
    mouse.build(min(stock, key=mouse.price_on), place(state["cursor"]))
    mouse.go("Start")
    pass_ticks(mouse.arcade, ticks)
    return mouse


def future_of(table):
    hashes = [table.run.state_hash()]
    for _ in range(600):
        table.advance(WAIT)
    return [*hashes, table.run.state_hash(), table.timeline.checkpoints, table.timeline.setup]


@pytest.mark.parametrize("way", WAYS_OUT)
def test_however_it_is_left_it_comes_back_stopped_and_goes_on_as_unbroken_play_does(way):
    arcade = mid_wave("level-9").arcade
    unbroken = table_of(arcade)
    WAYS_OUT[way](arcade)
    back = Keys("", storage=arcade.storage)
    state = back.go("Continue")
    assert (state["speed"], state["difficulty"], back.arcade.notices) == (0, "hard", [])
    assert state["peeps"] > 0
    assert future_of(table_of(back.arcade)) == future_of(unbroken)


def test_each_level_and_mode_keeps_its_own_battle_behind_its_door():
    shelf, left = after_winning(8), {}
    for turn, door in enumerate(["level-1", "level-9", "sandbox", "map", "endless", "daily"]):
        arcade = mid_wave(door, shelf, 20 + turn).arcade
        arcade.hide_page()
        left[door] = table_of(arcade).run.state_hash()
    assert {
        door: table_of(Keys(door, storage=shelf, seed="8").arcade).run.state_hash() for door in left
    } == left
    assert Keys("", storage=shelf).go("Continue")["level"] == f"map/{date.today():%Y%m%d}"


def test_a_tab_that_is_killed_loses_only_a_few_seconds():
    mouse = mid_wave("level-1", ticks=2 * SAVING_TICKS)
    back = Keys("level-1", storage=mouse.arcade.storage)
    assert 0 <= mouse.state()["clock"] - back.state()["clock"] <= SAVING_TICKS


def test_towers_built_before_the_first_wave_are_kept_and_can_still_be_undone():
    mouse = Mouse("level-1")
    purse = mouse.state()["credits"]
    mouse.build("Bullet")
    mouse.arcade.hide_page()
    back = Mouse("level-1", storage=mouse.arcade.storage)
    back.choose_at(mouse.site)
    assert back.use("Undo")["credits"] == purse


def test_an_idle_tab_does_not_overwrite_what_another_has_played():
    first = mid_wave("level-1")
    first.go("Pause")
    first.arcade.hide_page()
    second = Mouse("level-1", storage=first.arcade.storage)
    second.go("Resume")
    pass_ticks(second.arcade, 50)
    clock = second.go("Menu")["clock"]
    first.arcade.hide_page()
    assert Keys("level-1", storage=first.arcade.storage).state()["clock"] == clock


def test_the_briefing_offers_to_resume_and_warns_before_starting_again(device):
    arcade = mid_wave("level-9").arcade
    arcade.hide_page()
    player, other = (device("levels", storage=Shelf(arcade.storage.texts)) for _ in range(2))
    state = player.go(poster_of(9))
    assert (focused(state), "keeps the towers" in state["note"]) == ("Resume", True)
    assert player.go("Resume")["clock"] == table_of(arcade).state.tick
    assert other.go(poster_of(9), "Start again")["clock"] == 0
    assert "Play" in labels(other.arcade.navigate(GAME))


def test_another_map_warns_of_the_battle_that_it_would_give_up():
    arcade = mid_wave("map/5").arcade
    state = arcade.navigate(f"{GAME}/map/6")
    assert "gives up the battle on another map, which you left" in state["note"]
    assert arcade.navigate(f"{GAME}/map/5")["wave"] == 1


def test_a_win_is_kept_though_the_tab_closes_before_the_results(monkeypatch):
    shorten(monkeypatch, "level-1")
    mouse = Mouse("level-1")
    mouse.go("Start")
    while not table_of(mouse.arcade).is_over:
        pass_ticks(mouse.arcade, 1)
    assert Keys("", storage=mouse.arcade.storage).go("Play")["stars"] == 3


def test_a_lost_battle_is_taken_up_before_the_wave_that_ended_it(monkeypatch):
    shorten(monkeypatch, "level-1", waves=3, lives=3)
    mouse = Mouse("level-1")
    assert let_it_run(mouse)["lives"] == 0
    state = Keys("", storage=mouse.arcade.storage).go("Continue")
    assert (state["screen"], state["wave"], state["speed"]) == ("play", 2, 0)


def test_a_sandbox_that_fell_before_any_wave_opens_afresh(monkeypatch):
    shorten(monkeypatch, "sandbox", lives=1)
    mouse = Mouse("sandbox")
    mouse.go("Walker")
    play_out(mouse.arcade)
    back = Keys("sandbox", storage=mouse.arcade.storage)
    assert (back.state()["lives"], back.arcade.notices) == (1, [])


def test_an_endless_record_is_kept_for_its_difficulty_and_pays_nothing():
    mouse = Mouse("endless/5")
    mouse.go("Hard", "Start", "4×")
    state = let_it_run(mouse)
    assert (state["stars"], state["marbles_won"]) == (0, 0)
    reached = stored(mouse.arcade.storage, RECORDS)["waves"]["hard"]
    assert 0 < reached <= state["wave"]
    assert stored(mouse.arcade.storage, RECORDS)["waves"] == {"hard": reached}
    mouse.go("Levels")
    assert mouse.arcade.value_of("Endless") == f"Best on Hard: wave {reached}"


def test_calling_waves_early_sets_no_endless_record():
    mouse = Mouse("endless/5")
    state = mouse.go("Start", "Start", *["Next wave"] * 8)
    assert play_out(mouse.arcade)["wave"] >= state["wave"] == 9
    assert stored(mouse.arcade.storage, RECORDS)["waves"] == {"normal": 1}


def test_an_endless_run_that_is_left_keeps_its_record():
    mouse = Mouse("endless/5")
    mouse.go("Start", "Start", "Menu", "Restart")
    assert stored(mouse.arcade.storage, RECORDS)["waves"] == {"normal": 1}


def test_a_tab_that_another_has_overtaken_gives_way_to_it():
    one = Mouse("level-1")
    one.go("Start", "Menu")
    two = Mouse("level-1", storage=one.arcade.storage)
    two.go("Next wave", "Next wave", "Menu")
    one.arcade.send(Window.STORAGE_CHANGED)
    one.go("Resume")
    one.arcade.hide_page()
    assert (one.state()["screen"], len(one.arcade.notices)) == ("title", 1)
    assert one.go("Continue")["wave"] == 3


def test_a_battle_on_another_map_can_be_reached_from_the_briefing():
    mouse = Mouse("map/9")
    mouse.go("Start", "Start", "Menu")
    friend = Mouse("map/10", storage=mouse.arcade.storage)
    assert "gives up the battle" in friend.state()["note"]
    assert friend.go("Last battle")["level"] == "map/9"


def test_a_restart_takes_the_ranks_that_have_been_bought_since():
    mouse = Mouse("level-1", storage=after_winning(1))
    price = mouse.price_on("Bullet")
    mouse.go("Start", "Menu", "Title", "Workshop", "Bullet", "Raise Lower price", "Back")
    mouse.go("Continue")
    assert mouse.price_on("Bullet") == price
    mouse.go("Menu", "Restart")
    assert mouse.price_on("Bullet") < price


@pytest.mark.parametrize(("field", "value"), [("lives", 0), ("outcome", Outcome.WON)])
def test_a_saved_battle_that_has_already_ended_is_refused(field, value):
    timeline, form = Timeline(Setup("level-1")), BATTLES["level-1"]
    battle = timeline.saved()
    setattr(timeline.state, field, value)
    saved = form.wrapped(battle._replace(snapshot=snapshot_of(timeline.state)))
    mouse = Mouse("level-1", storage=Shelf({form.name: json.dumps(saved)}))
    assert mouse.arcade.notices == ["Your saved battle cannot be opened: it has already ended."]
    assert (mouse.state()["screen"], mouse.state()["lives"]) == ("play", 20)


def test_a_reload_finds_the_battle_that_was_gone_on_to_from_a_door():
    mouse = Mouse("map/5")
    mouse.go("Start")
    assert mouse.arcade.location.fragment == f"{GAME}/map/5"

    mouse = Mouse("map/5")
    other = mouse.go("New map", "Start", "Start")["level"]
    mouse.arcade.hide_page()
    reloaded = Headless(mouse.arcade.location.fragment, storage=mouse.arcade.storage)
    reloaded.state()
    assert reloaded.click("Continue")["level"] == other != "map/5"
