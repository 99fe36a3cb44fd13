"""The kit, the records and the battles, when storage or a file is not as it should be."""

import json
from pathlib import Path

import pytest

from tests.headless import Shelf
from tests.tower_defender.career.shelves import (
    KIT,
    RECORDS,
    after_winning,
    export,
    give,
    let_it_run,
    poster_of,
    saved,
    shorten,
    stored,
)
from tests.tower_defender.screens.players import GAME, Keys, Mouse, labels, pass_ticks, shop

SAMPLE = (Path(__file__).parents[2] / "saves/tower-defender-career-format-1.json").read_bytes()
BATTLE = f"{GAME}-battle-level-1"


def left_in_wave_2(shelf):
    mouse = Mouse("level-1", storage=shelf)
    mouse.build("Bullet")
    mouse.go("Start", "Next wave", "Menu")
    return mouse


def with_battle_changed(change):
    shelf = left_in_wave_2(Shelf()).arcade.storage
    change(battle := stored(shelf, BATTLE))
    shelf.texts[BATTLE] = saved(**battle)
    return shelf


def test_the_sample_of_format_1_opens_whole():
    mouse, saves = Mouse(""), json.loads(SAMPLE)["saves"]
    assert give(mouse.arcade, SAMPLE).startswith("Imported")
    shelf = mouse.arcade.storage
    assert {KIT, RECORDS, f"{GAME}-battle-level-2"} <= set(saves)
    assert saves.items() <= json.loads(export(shelf))["saves"].items()

    keys = Keys("", storage=shelf)
    state = keys.go("Continue")
    assert (state["level"], state["difficulty"], state["wave"]) == ("level-2", "hard", 2)
    assert [tower["kind"] for tower in state["towers"]] == ["Bullet", "Saw"]
    assert shop(keys) == {"Bullet", "Missile", "Saw"}
    assert keys.go("Rewind", "Wave 1")["wave"] == 0
    assert Mouse("", storage=shelf).go("Workshop", "Bullet")["ranks"]["range"] == 2
    assert Keys("map/5", storage=shelf).arcade.notices == keys.arcade.notices == []


@pytest.mark.parametrize(
    ("key", "text", "named"),
    [
        (KIT, saved(bought=["Saw"])[:-4], "cut short"),
        (KIT, saved(ranks={"Bullet": {"range": -1}}), "range"),
        (KIT, saved().replace("1", "2"), "newer version"),
        (RECORDS, saved(waves={"hard": "9"}), "hard"),
        (RECORDS, saved().replace("1", "2"), "newer version"),
        (BATTLE, saved(checkpoints=[3]), "no JSON object"),
        (BATTLE, saved().replace("1", "2"), "newer version"),
    ],
)
def test_an_unreadable_save_is_named_once_kept_whole_and_play_goes_on(key, text, named):
    shelf = after_winning(2)
    shelf.texts[key] = text
    mouse = Mouse("", storage=shelf)
    mouse.go("Workshop", "Bullet", "Raise Range", "Back", "Levels", poster_of(1), "Start")
    mouse.go("Start", "Menu")
    (notice,) = mouse.arcade.notices
    assert (named in notice, shelf.texts[key]) == (True, text)
    assert json.loads(export(shelf))["set_aside"] == {key: text}
    assert Keys("", storage=shelf).go("Continue")["wave"] == 1
    assert Mouse("", storage=shelf).go("Workshop", "Bullet")["ranks"]["range"] == 1


def test_a_kit_from_a_version_with_other_towers_works_and_keeps_them():
    ranks = {"Catapult": {"range": 1}, "Bullet": {"range": 50}}
    shelf = after_winning(2, bought=["Catapult"], ranks=ranks, packed=["Catapult"], difficulty="?")
    mouse = Mouse("", storage=shelf)
    assert mouse.go("Workshop", "Bullet", "Raise Top level")["ranks"]["range"] == 3
    assert mouse.go("Back", "Levels", poster_of(2), "Start")["difficulty"] == "normal"
    kit = stored(shelf, KIT)
    assert (kit["bought"], kit["ranks"]["Catapult"]) == (["Catapult"], {"range": 1})


def test_a_damaged_moment_falls_back_to_the_start_of_its_wave():
    keys = Keys("level-1", storage=with_battle_changed(lambda saved: saved.update(snapshot="x")))
    (notice,) = keys.arcade.notices
    assert "It resumes before wave 2" in notice
    assert (keys.state()["wave"], len(keys.state()["towers"])) == (1, 1)


def test_a_damaged_checkpoint_is_refused_and_the_others_work():
    shelf = with_battle_changed(lambda saved: saved["checkpoints"][1].update(snapshot="x"))
    mouse = Mouse("level-1", storage=shelf)
    assert mouse.go("Rewind", "Wave 2", "Rewind")["screen"] == "rewind"
    assert mouse.go("Wave 1", "Rewind")["wave"] == 0


def test_an_emptied_checkpoint_does_not_pass_for_a_fresh_battle():
    shelf = with_battle_changed(lambda saved: saved["checkpoints"][1].update(snapshot=""))
    assert Mouse("level-1", storage=shelf).go("Rewind", "Wave 2", "Rewind")["screen"] == "rewind"


@pytest.mark.parametrize(
    "change",
    [
        {"snapshot": "x", "checkpoints": []},
        {"setup": {"level": "level-1", "difficulty": "nightmare"}},
        {"setup": {"level": "level-99"}},
        {"setup": {"level": "stampede"}},
        {"setup": {"level": "map/" + "9" * 40}},
        {"setup": {}},
    ],
    ids=lambda change: str(change)[:40],
)
def test_a_battle_that_cannot_be_opened_is_left_alone_and_blocks_nothing(change):
    shelf = with_battle_changed(lambda saved: saved.update(change))
    text, keys = shelf.texts[BATTLE], Keys("", storage=shelf)
    assert keys.press("cross").get("clock", 0) == 0
    assert keys.arcade.navigate(f"{GAME}/level-1")["towers"] == []
    keys.arcade.hide_page()
    assert shelf.texts[BATTLE] == text


@pytest.mark.parametrize("failing", ["read", "write"])
def test_blocked_or_full_storage_gives_one_notice_loses_nothing_and_catches_up(
    monkeypatch, failing
):
    shorten(monkeypatch, "level-1")
    shelf = Shelf()
    shelf.trouble[failing] = "the shelf is stuck"
    mouse = Mouse("level-1", storage=shelf)
    let_it_run(mouse)
    pass_ticks(mouse.arcade, 60)
    mouse.go("Next level")
    pass_ticks(mouse.arcade, 60)
    mouse.go("Buy Saw", "Continue", "Start", "Start", "Menu", "Title")
    assert mouse.go("Continue")["wave"] == 1
    assert ["the shelf is stuck" in notice for notice in mouse.arcade.notices] == [True]

    shelf.trouble.clear()
    mouse.go("Resume", "Menu")
    tomorrow = Keys("", storage=shelf)
    assert tomorrow.go("Continue")["level"] == "level-2"
    assert "Saw" in shop(tomorrow)
    assert stored(shelf, GAME)["stars"] == {"level-1": 3}


def test_an_export_carries_a_battle_and_its_past_to_another_browser():
    here, there = left_in_wave_2(after_winning(3)), Keys("")
    assert give(there.arcade, export(here.arcade.storage)).startswith("Imported")
    state = there.go("Continue")
    assert (state["clock"], state["towers"]) == (here.state()["clock"], here.state()["towers"])
    assert {"Wave 1", "Wave 2"} <= set(labels(there.go("Rewind")))


def test_an_older_file_does_not_revive_a_battle_that_has_been_won(monkeypatch):
    shorten(monkeypatch, "level-1")
    mouse = Mouse("level-1")
    mouse.build("Bullet")
    mouse.arcade.hide_page()
    older = export(mouse.arcade.storage)
    mouse.go("Resume")
    let_it_run(mouse)
    assert give(mouse.arcade, older).startswith("Imported")
    assert "Play" in labels(mouse.arcade.navigate(GAME))
