"""From the door to the results, and back again."""

import json

import pytest

from game.engine.host import BAKED
from game.engine.input import Input
from game.engine.signals import KeyDown, KeyUp, Pointer, PointerUp, RightClick, Window
from game.kit.sprites import Pictures
from game.tower_defender.content.levels.parts import Group, wave
from game.tower_defender.content.peeps import FLYER, RUNNER, WALKER
from tests.headless import Headless, Shelf
from tests.tower_defender.career.shelves import shelf_with
from tests.tower_defender.screens.players import (
    GAME,
    Keys,
    Mouse,
    Pad,
    Touch,
    alter_level,
    cabinet_of,
    play_out,
    run_until,
    scene_of,
    table_of,
)

LATE = "tower_defender.late"
FEWEST_FRAMES = {"refresh_rate": 10}
SHORT_ROAD = "........ E>>>>>>K ........"
INTERRUPTIONS = {
    "escape": [KeyDown("Escape"), KeyUp("Escape")],
    "focus lost": [Window.LOST_FOCUS],
    "menu": [Pointer(890, 20, pressed=True), PointerUp()],
    "build": [Pointer(30, 480, pressed=True), Pointer(340, 220), PointerUp(), RightClick(9, 9)],
    "wave": [KeyDown("KeyC"), KeyUp("KeyC"), Pointer(60, 140)],
}


def finish(player):
    player.use("Start")
    player.use("4×")
    return play_out(player.arcade)


def skirmish(monkeypatch, *groups, lives=20):
    waves = (wave(0.1, *groups),)
    alter_level(monkeypatch, "level-1", map=SHORT_ROAD, waves=waves, lives=lives, credits=500)


def saved_stars(shelf):
    return cabinet_of(Headless(GAME, storage=shelf)).ledger.standing.progress.stars


def test_level_1_opens_with_nothing_to_dismiss_and_credits_for_two_bullets():
    mouse = Mouse("level-1")
    mouse.arcade.run_frames(60)
    state = mouse.state()
    assert (state["screen"], state["clock"], mouse.arcade.notices) == ("play", 0, [])
    assert state["credits"] >= 2 * mouse.price_on("Bullet")
    assert len(mouse.build("Bullet")["towers"]) == 1


def test_the_same_commands_at_every_speed_give_the_same_state_at_tick_3000():
    hashes = set()
    for speed in ("½×", "1×", "2×", "4×"):
        mouse = Mouse("level-1")
        mouse.build("Bullet")
        mouse.use(speed)
        mouse.use("Start")
        battle, table = scene_of(mouse.arcade), table_of(mouse.arcade)
        while table.state.tick < 3000:
            battle.update(Input())
        assert (table.state.tick, table.state.towers[0].dealt > 0) == (3000, True)
        hashes.add(table.run.state_hash())
    assert len(hashes) == 1


def test_a_loss_says_what_leaked_and_why_and_saves_no_stars(monkeypatch):
    skirmish(monkeypatch, Group(FLYER, 2), lives=2)
    shelf = shelf_with(bought=["Grenade"])
    mouse = Mouse("level-1", storage=shelf, **FEWEST_FRAMES)
    mouse.build("Grenade")
    state = finish(mouse)
    (leak,) = state["leaks"]
    assert leak.startswith("Flyer ×2, wave 1, 100% health left. Flew over")
    assert "Try Bullet" in leak
    assert any("The keep has fallen" in said for said in mouse.arcade.announcements)
    assert (state["stars"], saved_stars(mouse.arcade.storage)) == (0, {})


def test_a_win_with_leaks_lists_the_costliest_first(monkeypatch):
    skirmish(monkeypatch, Group(RUNNER, 1), Group(WALKER, 3, 20))
    state = finish(Mouse("level-1", **FEWEST_FRAMES))
    assert [leak.split(",")[0] for leak in state["leaks"]] == ["Walker ×3", "Runner ×1"]
    assert all("Untouched" in leak for leak in state["leaks"])
    assert state["stars"] == 2


def test_stars_survive_a_reload_and_a_worse_win(monkeypatch):
    skirmish(monkeypatch, Group(WALKER, 3))
    shelf = Shelf()
    mouse = Mouse("level-1", storage=shelf, **FEWEST_FRAMES)
    mouse.build("Bullet")
    state = finish(mouse)
    assert (state["stars"], state["leaks"]) == (3, [])
    assert finish(Mouse("level-1", storage=shelf, **FEWEST_FRAMES))["stars"] == 2
    assert saved_stars(shelf) == {"level-1": 3}


@pytest.mark.parametrize("device", [Mouse, Touch, Keys, Pad])
def test_the_results_lead_to_a_fresh_battle(monkeypatch, device):
    skirmish(monkeypatch, Group(WALKER, 1), lives=1)
    player = device("level-1", **FEWEST_FRAMES)
    player.use("Start")
    run_until(player.arcade, lambda state: state["screen"] == "results")
    state = player.use("Play again")
    assert (state["screen"], state["wave"], state["lives"]) == ("play", 0, 1)


@pytest.mark.parametrize("meanwhile", INTERRUPTIONS)
@pytest.mark.parametrize("door", ["", "/level-1"], ids=["title", "door"])
def test_nothing_late_is_drawn_until_it_has_come(monkeypatch, door, meanwhile):
    files = json.loads((BAKED / "tower_defender/pictures.json").read_text())["files"]
    assert "late.bgra" in files.values()
    arcade, read = Headless(GAME + door, late=[LATE]), Pictures._read

    def read_if_here(pictures, file, place):
        assert not (arcade.progress and file == "late.bgra")
        return read(pictures, file, place)

    monkeypatch.setattr(Pictures, "_read", read_if_here)
    if not door:
        arcade.press("Enter")
    for _ in range(3):
        arcade.send(*INTERRUPTIONS[meanwhile])
        assert arcade.state()["screen"] == "loading"
    arcade.progress.clear()
    arcade.run_frames(2)
    if arcade.state()["screen"] == "paused":
        arcade.choose("Resume")
    assert arcade.press("Digit1")["placing"]
