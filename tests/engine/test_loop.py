"""The showing scene is put away whenever the player may be leaving."""

import pytest

from game import app
from game.arcade.director import ArcadeDirector
from game.engine.scene import Scene
from game.engine.signals import Window
from tests.headless import Headless

pytestmark = pytest.mark.usefixtures("baked")


class Diarist(Scene):
    screen = "diarist"

    def __init__(self, name, diary):
        self.name, self.diary = name, diary
        diary.append(f"open {name}")

    def update(self, given):
        self.diary.append(f"tick {self.name}")
        return Diarist("next", self.diary) if given.typed else self

    def draw(self, canvas):
        pass

    def put_away(self):
        self.diary.append(f"put away {self.name}")


@pytest.fixture
def diary(monkeypatch):
    entries = []

    class Director(ArcadeDirector):
        def open(self, address, _showing):
            return Diarist(address.fragment, entries)

    monkeypatch.setattr(app, "ArcadeDirector", Director)
    return entries


def test_hiding_the_page_puts_the_scene_away_without_waiting_for_a_frame(diary):
    Headless("first").hide_page()
    assert diary == ["open first", "put away first"]


def test_only_the_scene_that_is_showing_is_put_away_and_play_can_go_on(diary):
    arcade = Headless("first")
    arcade.type("a")
    arcade.hide_page()
    arcade.state()
    assert [entry for entry in diary if entry.startswith("put away")] == ["put away next"]
    assert diary[-1] == "tick next"


def test_a_scene_is_put_away_before_another_address_is_opened(diary):
    Headless("first").navigate("second")
    assert diary[:3] == ["open first", "put away first", "open second"]


def test_closing_the_window_puts_the_scene_away_after_its_last_tick(diary):
    arcade = Headless("first")
    arcade.run_frames(3)
    arcade.send(Window.CLOSED)
    arcade.run_frames(1)
    assert diary[-2:] == ["tick first", "put away first"]
