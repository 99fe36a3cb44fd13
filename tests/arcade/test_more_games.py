import sys

import pytest

from game.arcade import addresses, router
from game.arcade.catalogue import GAMES, Listing
from game.arcade.content.hall import CABINET_XS, FLOOR_Y, MARQUEE_Y, SCREEN_Y
from game.arcade.launcher import hall, screen
from game.engine.signals import Pointer
from game.man_over_board import progress
from tests.arcade.replays.viewers import FEWEST_FRAMES
from tests.headless import Headless
from tests.steering import focused

pytestmark = pytest.mark.usefixtures("baked")

FIRST_THREE = [game.name for game in GAMES[:3]]
LAST_MARQUEE = (CABINET_XS[-1] - 90, FLOOR_Y + MARQUEE_Y - 26, 180, 52)
LAST_SCREEN = (CABINET_XS[-1] - 70, FLOOR_Y + SCREEN_Y - 50, 140, 100)


@pytest.fixture
def arcade_with(monkeypatch):
    """The stand-ins have drawn nothing for the hall, and their packs never come."""

    def listing(*names):
        more = [Listing(f"stand-in-{n}", "stand_in", name, "Soon.") for n, name in enumerate(names)]
        monkeypatch.setitem(sys.modules, "game.stand_in.progress", progress)
        for module in (addresses, router, hall, screen):
            monkeypatch.setattr(module, "GAMES", (*GAMES[:3], *more))
        return Headless(late=["stand_in"])

    return listing


def cabinets(state):
    return [widget["label"] for widget in state["widgets"] if widget["y"] < FLOOR_Y]


def test_the_row_slides_to_a_fourth_game_which_opens(arcade_with):
    arcade = arcade_with("Tap Dance")
    assert cabinets(arcade.state()) == FIRST_THREE
    for _ in range(3):
        state = arcade.press("ArrowRight")
    assert (cabinets(state), focused(state)) == ([*FIRST_THREE[1:], "Tap Dance"], "Tap Dance")
    arcade.press("Enter")
    arcade.run_frames(30)
    assert arcade.state()["game"] == "stand-in-0"


def test_the_focus_wraps_round_the_whole_row(arcade_with):
    arcade = arcade_with("Four", "Five")
    assert focused(arcade.press("ArrowLeft")) == "Five"
    assert cabinets(arcade.press("ArrowRight")) == FIRST_THREE


def test_a_mouse_reaches_every_cabinet_by_the_more_button(arcade_with):
    arcade = arcade_with("Four", "Five", "Six", "Seven")
    pages = []
    for _ in range(3):
        pages.append(cabinets(arcade.click("More")))
        arcade.run_frames(30)
    assert pages == [["Four", "Five", "Six"], ["Five", "Six", "Seven"], FIRST_THREE]


def test_pointing_at_the_edge_does_not_slide_the_row(arcade_with):
    arcade = arcade_with("Four")
    arcade.send(Pointer(958, 300, pressed=False))
    assert cabinets(arcade.state()) == FIRST_THREE


def test_a_plain_cabinet_has_its_name_on_the_marquee_and_a_moving_screen(arcade_with):
    marquees = set()
    for name in ("Tap", "Tap Dance", "The Remarkably Long Adventures of a Tap Dancer"):
        arcade = arcade_with(name)
        arcade.press("ArrowLeft")
        arcade.run_frames(30)
        marquees.add(arcade.pixels(LAST_MARQUEE))
    assert len(marquees) == 3
    before = arcade.pixels(LAST_SCREEN)
    arcade.run_frames(10)
    assert arcade.pixels(LAST_SCREEN) != before


def test_a_game_with_no_arrangement_has_the_first(arcade_with):
    def instruments(*keys):
        arcade = arcade_with("Four")
        for key in keys:
            arcade.press(key)
        arcade.run_frames(240)
        return {voice.sound for at, voice in arcade.audio.notes if at > 1}

    assert instruments(*["ArrowRight"] * 3) == instruments() != instruments("ArrowRight")


def test_a_game_with_no_demo_stays_on_its_title_when_left_alone(monkeypatch):
    monkeypatch.setattr(router, "GAMES", [GAMES[0]._replace(doors=())])
    arcade = Headless(GAMES[0].address, **FEWEST_FRAMES)
    arcade.run_frames(360)
    assert arcade.state()["screen"] == "title"
