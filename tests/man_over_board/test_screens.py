import random

import pygame
import pytest

from game.engine.devices.keyboard import MENU_KEYS
from game.engine.replay import read_replay
from game.engine.run import play_back
from game.engine.signals import KeyDown, KeyUp, Pointer, Window
from game.man_over_board.content import palette
from game.man_over_board.rules.classic import CLASSIC
from game.man_over_board.view.row import SPACE_KEY_Y, column_x
from tests.headless import GAME, Headless

pytestmark = pytest.mark.usefixtures("baked")


@pytest.fixture
def arcade():
    return Headless(GAME)


@pytest.fixture
def playing(arcade):
    arcade.click("1 Player")
    return arcade


def sink(arcade):
    while (state := arcade.state())["screen"] == "play":
        pass
    return state


def focused(state):
    return [widget["label"] for widget in state["widgets"] if widget["focused"]]


def test_the_buttons_appear_only_once_loading_ends():
    arcade = Headless(GAME, late=["man_over_board"])
    assert (arcade.state()["screen"], arcade.state()["widgets"]) == ("loading", [])
    arcade.progress.clear()
    labels = [widget["label"] for widget in arcade.state()["widgets"]]
    assert labels == ["1 Player", "2 Player", "Arcade", "Settings"]


def test_one_player_starts_at_once_at_the_surface(arcade):
    state = arcade.click("1 Player")
    assert (state["screen"], state["depth"], state["pointer"]) == ("play", 0, 0)
    assert arcade.state()["depth"] > 0


def test_two_players_is_refused_aloud_and_on_screen(arcade):
    assert arcade.click("2 Player")["screen"] == "title"
    arcade.run_frames(30)
    paper = pygame.mask.from_threshold(arcade.canvas, palette.CREAM, (6, 6, 6))
    assert paper.overlap_area(pygame.Mask((480, 30), fill=True), (240, 435)) > 480 * 30 / 2
    assert arcade.audio.count("menu-refuse") == 1


def test_the_prompt_for_space_goes_when_the_run_ends(playing):
    pointer = playing.type(playing.state()["row"].split()[0])["pointer"]
    key = pygame.Rect(0, 0, 50, 20).move_to(center=(column_x(pointer), SPACE_KEY_Y))

    def is_prompted():
        playing.run_frames(30)
        cap = pygame.mask.from_threshold(playing.canvas.subsurface(key), palette.CREAM, (6, 6, 6))
        return cap.count() > key.width * key.height / 4

    assert is_prompted()
    sink(playing)
    assert not is_prompted()


def test_arrows_and_the_pointer_both_move_the_focus(arcade):
    first = arcade.state()["widgets"][0]
    assert focused(arcade.press("ArrowDown")) == ["2 Player"]
    arcade.send(Pointer(first["x"] + 5, first["y"] + 5))
    assert focused(arcade.state()) == ["1 Player"]
    assert arcade.over_widget


def test_the_space_that_starts_a_run_is_not_a_miss(arcade):
    arcade.state()
    assert arcade.type(" ")["screen"] == "play"
    assert arcade.state()["misses"] == 0


def test_keys_sound_and_each_word_climbs_in_pitch(playing):
    playing.type("jacket b!")
    rates = [voice.rate for voice in playing.audio.effects if voice.sound.endswith("bwoop")]
    assert len(rates) == 8
    assert rates[:6] == sorted(rates[:6])
    assert rates[7] < rates[1]
    assert playing.audio.count("miss") == 1


def test_he_splashes_when_his_head_comes_up(playing):
    playing.run_frames(50)
    before = playing.audio.count("splash")
    playing.type("j")
    assert playing.audio.count("splash") == before + 1


def test_the_floor_stops_the_tune_and_freezes_the_picture_under_the_window(playing):
    playing.type("jack")
    state = sink(playing)
    assert (state["screen"], state["score"], state["depth"]) == ("results", 40, 1)
    assert playing.audio.count("game-over") == 1
    notes_heard = len(playing.audio.notes)
    playing.run_frames(300)
    frozen = playing.pixels()
    assert playing.type("et")["score"] == 40
    assert playing.pixels() == frozen
    assert len(playing.audio.notes) == notes_heard > 0


def test_typing_on_after_the_end_never_dismisses_the_score(playing):
    sink(playing)
    assert playing.press("Enter")["screen"] == "results"
    playing.run_frames(90)
    assert playing.type("still typing ")["screen"] == "results"
    again = playing.press("Enter")
    assert (again["screen"], again["score"], again["depth"]) == ("play", 0, 0)


@pytest.mark.parametrize("signal", [Window.LOST_FOCUS, KeyDown("Escape")])
def test_a_pause_holds_the_run_and_the_tune(playing, signal):
    playing.send(signal)
    paused = playing.state()
    notes = len(playing.audio.notes)
    playing.run_frames(600)
    later = playing.type("j")
    assert (later["screen"], later["depth"], later["hits"]) == ("paused", paused["depth"], 0)
    assert len(playing.audio.notes) == notes
    assert playing.press("Enter")["screen"] == "play"
    assert playing.type("j")["hits"] == 1


def test_on_a_menu_the_click_that_returns_focus_also_acts(arcade):
    button = arcade.state()["widgets"][0]
    arcade.send(Window.LOST_FOCUS, Pointer(button["x"] + 5, button["y"] + 5, pressed=True))
    assert arcade.state()["screen"] == "play"

    resume = arcade.click("Pause")["widgets"][0]
    arcade.send(Window.LOST_FOCUS, Pointer(resume["x"] + 5, resume["y"] + 5, pressed=True))
    assert arcade.state()["screen"] == "play"


def test_the_keyboard_alone_reaches_every_screen_and_comes_back(arcade):
    arcade.state()
    assert arcade.press("Enter")["screen"] == "play"
    assert arcade.press("Escape")["screen"] == "paused"
    assert arcade.choose("Restart")["screen"] == "play"
    sink(arcade)
    arcade.run_frames(60)
    assert arcade.press("Escape")["screen"] == "title"
    assert arcade.press("Escape")["game"] == "launcher"


@pytest.mark.parametrize("rate", [30, 60, 144])
def test_he_sinks_at_the_same_speed_on_any_display(rate):
    arcade = Headless(GAME, refresh_rate=rate)
    arcade.click("1 Player")
    arcade.run_frames(5 * rate)
    assert arcade.state()["depth"] == pytest.approx(0.5, abs=0.01)


def test_a_run_on_screen_replays_without_one(playing):
    playing.type("jackXet")
    playing.press("Escape")
    playing.press("Escape")
    shown = sink(playing)
    replay = read_replay(playing.ask("replay").encode())
    run = play_back(CLASSIC, replay)
    assert (run.state.score, run.state.misses) == (shown["score"], shown["misses"]) == (60, 1)
    assert run.state_hash() == replay.state_hash


@pytest.mark.parametrize("seed", range(3))
def test_random_input_visits_every_screen_without_an_exception(arcade, seed):
    monkey, seen = random.Random(seed), set()
    for _ in range(250):
        code = monkey.choice(list(MENU_KEYS))
        point = Pointer(monkey.uniform(-9, 970), monkey.uniform(-9, 550), monkey.random() < 0.5)
        letter = KeyDown("KeyA", monkey.choice("aeiou é😀"))
        arcade.send(*monkey.sample([KeyDown(code), KeyUp(code), point, letter], k=2))
        if monkey.random() < 0.03:
            arcade.send(Window.LOST_FOCUS)
        if arcade.state()["game"] == "launcher":
            arcade.navigate(GAME)
        seen.add(arcade.state()["screen"])
        if "results" not in seen and arcade.state()["screen"] == "play":
            seen.add(sink(arcade)["screen"])
    assert seen >= {"title", "play", "paused", "results"}
