"""A page has the title before it has the night, the storm, the rival or the music."""

import json

import pytest

from game.engine.host import BAKED
from game.engine.signals import Pointer
from game.kit.sprites import Pictures
from tests.headless import GAME, Headless
from tests.man_over_board.watching import swim

pytestmark = pytest.mark.usefixtures("baked")

LATE = "man_over_board.late"


@pytest.fixture
def arcade():
    return Headless(GAME, late=[LATE])


def test_a_run_starts_at_once_is_held_if_it_must_be_and_comes_back_paused(arcade):
    assert arcade.click("1 Player")["screen"] == "play"
    arcade.type("jack")
    arcade.run_frames(600)
    assert arcade.state()["screen"] == "loading"
    arcade.progress.clear()
    state = arcade.state()
    assert (state["screen"], state["score"]) == ("paused", 40)
    assert state["air"] > 0.9


def test_someone_from_the_launcher_can_give_up_waiting_for_it():
    arcade = Headless(late=[LATE])
    arcade.choose("Man Over Board")
    arcade.run_frames(30)
    arcade.choose("2 Player")
    assert arcade.choose("Start")["screen"] == "loading"
    assert arcade.press("Escape")["game"] == "launcher"


def test_a_match_waits_for_it_and_then_counts_down(arcade):
    arcade.choose("2 Player")
    assert arcade.choose("Start")["screen"] == "loading"
    arcade.progress.clear()
    assert arcade.state()["screen"] == "play"


@pytest.mark.parametrize("finger", [-1, 0], ids=["mouse", "touch"])
def test_the_menus_and_the_first_two_seconds_draw_nothing_late(arcade, monkeypatch, finger):
    files = json.loads((BAKED / "man_over_board/pictures.json").read_text())["files"]
    files_read, read = set(), Pictures._read

    def spy(pictures, file, place):
        files_read.add(file)
        return read(pictures, file, place)

    monkeypatch.setattr(Pictures, "_read", spy)
    for label in ("2 Player", "Words", "Records", "Options"):
        arcade.choose(label)
        arcade.press("Escape")
    button = arcade.widget("1 Player")
    arcade.send(Pointer(button["x"] + 5, button["y"] + 5, True, finger))
    arcade.run_frames(70)
    assert swim(arcade, 16, every_ticks=3)["screen"] == "play"
    assert files["sea-night-boat"] == "late.bgra"
    assert files_read == {"sprites.bgra"}
