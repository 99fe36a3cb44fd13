import pytest

from tests.headless import GAME, Headless

pytestmark = pytest.mark.usefixtures("baked")


def first_row(arcade):
    return arcade.click("1 Player")["row"]


def place(state):
    return state["game"], state["screen"]


@pytest.mark.parametrize(
    ("fragment", "opens"),
    [
        ("", ("launcher", "title")),
        ("settings", ("launcher", "settings")),
        ("controls", ("launcher", "controls")),
        ("man-over-board", (GAME, "title")),
        ("man-over-board/controls", (GAME, "controls")),
        ("Man-Over-Board/", (GAME, "title")),
        ("/man-over-board ", (GAME, "title")),
        ("tower-defender", ("tower-defender", "title")),
        ("tower-defender/settings", ("tower-defender", "settings")),
        ("tower-defender/level-1", ("tower-defender", "play")),
        ("Tower-Defender/Sandbox/", ("tower-defender", "play")),
        ("tower-defender/demo", ("tower-defender", "play")),
    ],
)
def test_each_address_opens_its_screen(fragment, opens):
    arcade = Headless(fragment)
    assert (place(arcade.state()), arcade.notices) == (opens, [])


@pytest.mark.parametrize(
    ("fragment", "game"),
    [
        ("pinball", "launcher"),
        ("man-over-board/cheats", GAME),
        ("tower-defender/level-0", "tower-defender"),
        ("x" * 100_000, "launcher"),
    ],
)
def test_an_unknown_address_is_named_briefly_and_the_nearest_title_opens(fragment, game):
    arcade = Headless(fragment)
    assert place(arcade.state()) == (game, "title")
    (notice,) = arcade.notices
    assert fragment[:20] in notice
    assert len(notice) < 150


def test_a_site_of_one_game_has_no_door_into_another():
    arcade = Headless("tower-defender/level-1", only_game=GAME)
    assert place(arcade.state()) == (GAME, "title")
    (notice,) = arcade.notices
    assert "nothing at “#tower-defender/level-1”" in notice


def test_changing_the_address_leaves_the_run_and_its_music():
    arcade = Headless(GAME)
    arcade.click("1 Player")
    assert place(arcade.navigate("")) == ("launcher", "title")
    to_come = [voice for at, voice in arcade.audio.notes if at > arcade.audio.clock]
    assert {voice.sound.partition("/")[0] for voice in to_come} == {"launcher"}


def test_the_address_follows_the_player():
    arcade = Headless()
    arcade.click("Settings")
    assert arcade.location.fragment == "settings"
    arcade.click("Back")
    assert arcade.location.fragment == ""
    arcade.click("Man Over Board")
    arcade.run_frames(30)
    assert arcade.location.fragment == GAME
    arcade.click("Arcade")
    assert arcade.location.fragment == ""


def test_back_and_forward_close_and_open_a_menu_over_the_same_run():
    arcade = Headless(GAME)
    arcade.click("1 Player")
    arcade.type("jack")
    assert arcade.navigate(f"{GAME}/settings")["screen"] == "settings"
    back = arcade.navigate(GAME)
    assert (back["screen"], back["score"]) == ("paused", 40)
    arcade.click("Controls")
    assert arcade.location.fragment == f"{GAME}/controls"
    assert arcade.navigate(GAME)["score"] == 40


def test_a_menu_opened_by_its_address_leaves_that_as_it_was_spelled():
    arcade = Headless("Settings/")
    assert (arcade.state()["screen"], arcade.location.fragment) == ("settings", "Settings/")


def test_a_site_of_one_game_has_no_way_to_a_launcher():
    arcade = Headless(only_game=GAME, late=["launcher"])
    assert place(arcade.press("Escape")) == (GAME, "title")
    assert arcade.click("Controls")["screen"] == "controls"
    for label in ("Back", "1 Player", "Pause"):
        arcade.click(label)
    assert place(arcade.click("Quit")) == (GAME, "title")
    assert (arcade.location.fragment, arcade.notices) == ("", [])


def test_a_slow_game_shows_its_progress_and_can_be_given_up():
    arcade = Headless(late=["man_over_board"])
    arcade.click("Man Over Board")
    arcade.run_frames(48 * 2)
    assert place(arcade.state()) == (GAME, "loading")
    empty = arcade.canvas.get_at((480 - 10, 330))
    arcade.progress["man_over_board"] = 0.5
    arcade.state()
    assert arcade.canvas.get_at((480 + 10, 330)) == empty != arcade.canvas.get_at((480 - 10, 330))
    assert place(arcade.press("Enter")) == (GAME, "loading")
    assert place(arcade.click("Back")) == ("launcher", "title")


@pytest.mark.parametrize("seed", ["0", "7", " 7 ", "4294967295"])
def test_a_seed_fixes_every_new_run(seed):
    arcade = Headless(GAME, seed=seed)
    row = first_row(arcade)
    arcade.click("Pause")
    assert arcade.click("Restart")["row"] == row == first_row(Headless(GAME, seed=seed.strip()))
    assert arcade.notices == []


def test_without_a_seed_runs_differ():
    assert first_row(Headless(GAME, seed="")) != first_row(Headless(GAME, seed=""))


@pytest.mark.parametrize("seed", ["seven", "-1", "1.5", "4294967296", "²", "9" * 10_000])
def test_a_bad_seed_is_named_once_and_the_game_still_plays(seed):
    arcade = Headless(seed=seed)
    arcade.navigate(GAME)
    assert first_row(arcade)
    (notice,) = arcade.notices
    assert seed[:20] in notice
    assert "0 to 4294967295" in notice
