import pytest

from game.arcade.catalogue import GAMES
from game.engine.signals import Pointer, PointerUp
from tests.headless import GAME, Headless, HeadlessPad
from tests.pad_models import DUALSHOCK, XBOX, raw
from tests.steering import focused

pytestmark = pytest.mark.usefixtures("baked")

PROMPTS = (600, 470, 290, 36)


@pytest.fixture
def arcade():
    return Headless()


def test_it_shows_three_cabinets_and_three_buttons(arcade):
    labels = [widget["label"] for widget in arcade.state()["widgets"]]
    assert labels[:3] == ["Man Over Board", "Small Wiener", "Tower Defender"]
    assert labels[3:] == ["Settings", "Controls", "Replays"]


def test_a_coin_opens_the_game_once_however_often_it_is_pressed(arcade):
    for _ in range(3):
        arcade.press("Enter")
    arcade.run_frames(24)
    assert (arcade.state()["game"], arcade.audio.count("coin")) == (GAME, 1)


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.address)
def test_each_cabinet_opens_its_game_and_has_the_focus_afterwards(arcade, game):
    arcade.click(game.name)
    arcade.run_frames(60)
    opened = arcade.state()
    assert (opened["game"], opened["screen"]) == (game.address, "title")
    assert focused(arcade.click("Arcade")) == game.name


def test_games_are_prefetched_no_sooner_than_a_second_in(arcade):
    arcade.run_frames(65)
    assert arcade.prefetched == []
    arcade.run_frames(60)
    assert arcade.prefetched == [pack for game in GAMES for pack in (game.package, game.late_pack)]


def test_the_focus_wraps_along_the_cabinets_and_drops_to_the_buttons(arcade):
    assert focused(arcade.press("ArrowLeft")) == "Tower Defender"
    assert focused(arcade.press("ArrowDown")) == "Replays"
    assert focused(arcade.press("KeyA", "a")) == "Controls"
    assert focused(arcade.press("KeyA", "a")) == "Settings"
    assert focused(arcade.press("ArrowUp")) == "Man Over Board"


def test_the_music_takes_on_the_cabinet_in_focus():
    def instruments(*keys):
        arcade = Headless()
        for key in keys:
            arcade.press(key)
        arcade.run_frames(600)
        return {voice.sound for at, voice in arcade.audio.notes if at > 1}

    first, second = instruments(), instruments("ArrowRight")
    assert first & second
    assert first - second
    assert second - first


def test_a_screen_reader_hears_each_screen_and_each_move(arcade):
    arcade.state()
    arcade.press("ArrowDown")
    arcade.press("Enter")
    arcade.press("ArrowLeft")
    arcade.run_frames(30)
    assert arcade.announcements == [
        "Three Credits. Choose a game. Man Over Board: Type to swim. Stop and sink. No score yet.",
        "Settings.",
        "Settings. Music: 80%.",
        "Music: 70%.",
    ]


def test_prompts_differ_for_each_kind_of_device(arcade):
    def prompts():
        arcade.run_frames(20)
        return arcade.pixels(PROMPTS)

    arcade.click("Settings")
    arcade.steer_to("Mute")
    seen = [prompts()]
    for slot, model in enumerate([DUALSHOCK, XBOX, raw("snes")[0]]):
        HeadlessPad(arcade, model, slot).press("l1")
        seen.append(prompts())
    assert len(set(seen)) == len(seen)
    arcade.press("KeyP")
    assert prompts() == seen[0]


def test_a_double_click_does_not_press_what_appears_under_it():
    arcade = Headless(GAME)
    for label in ("1 Player", "Pause"):
        arcade.click(label)
    for _ in range(2):
        arcade.send(Pointer(200, 360, pressed=True), PointerUp())
        arcade.run_frames(10)
    arcade.run_frames(60)
    assert (arcade.state()["game"], arcade.audio.count("coin")) == ("launcher", 0)
