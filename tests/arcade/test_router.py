import pytest

from game.engine.host import Address
from game.engine.signals import Window
from tests.headless import Headless

pytestmark = pytest.mark.usefixtures("baked")


def first_row(arcade):
    return arcade.click("1 Player")["row"]


@pytest.mark.parametrize("fragment", ["", "man-over-board", "Man-Over-Board/", "/man-over-board "])
def test_these_addresses_open_the_title(fragment):
    arcade = Headless(fragment)
    state = arcade.state()
    assert (state["game"], state["screen"], arcade.notices) == ("man-over-board", "title", [])


@pytest.mark.parametrize("fragment", ["pinball", "man-over-board/cheats", "x" * 100_000])
def test_an_unknown_address_is_named_briefly_and_the_title_opens(fragment):
    arcade = Headless(fragment)
    assert arcade.state()["screen"] == "title"
    (notice,) = arcade.notices
    assert fragment[:20] in notice
    assert len(notice) < 150


def test_changing_the_address_leaves_the_run():
    arcade = Headless()
    arcade.click("1 Player")
    arcade.location = Address("man-over-board")
    arcade.send(Window.NAVIGATED)
    assert arcade.state()["screen"] == "title"


@pytest.mark.parametrize("seed", ["0", "7", " 7 ", "4294967295"])
def test_a_seed_fixes_every_new_run(seed):
    arcade = Headless(seed=seed)
    row = first_row(arcade)
    arcade.click("Pause")
    arcade.click("Quit")
    assert first_row(arcade) == row == first_row(Headless(seed=seed.strip()))
    assert arcade.notices == []


def test_without_a_seed_runs_differ():
    assert first_row(Headless(seed="")) != first_row(Headless(seed=""))


@pytest.mark.parametrize("seed", ["seven", "-1", "1.5", "4294967296", "²", "9" * 10_000])
def test_a_bad_seed_is_named_and_the_game_still_plays(seed):
    arcade = Headless(seed=seed)
    assert first_row(arcade)
    (notice,) = arcade.notices
    assert seed[:20] in notice
    assert "0 to 4294967295" in notice
