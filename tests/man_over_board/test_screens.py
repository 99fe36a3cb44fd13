import random

import pygame
import pytest

from game.engine.devices.keyboard import MENU_KEYS
from game.engine.replay import read_replay
from game.engine.run import play_back
from game.engine.signals import KeyDown, KeyUp, Pointer, Window
from game.man_over_board.content import palette
from game.man_over_board.content.layout import WORD_STRIP_Y
from game.man_over_board.rules import RULEBOOK
from tests.headless import GAME, Headless
from tests.man_over_board.watching import has_colour, sink
from tests.steering import focused

pytestmark = pytest.mark.usefixtures("baked")


@pytest.fixture
def arcade():
    return Headless(GAME)


@pytest.fixture
def playing(arcade):
    arcade.click("1 Player")
    return arcade


@pytest.fixture
def classic(arcade):
    arcade.click("Classic")
    arcade.click("1 Player")
    return arcade


def test_the_buttons_appear_only_once_loading_ends():
    arcade = Headless(GAME, late=["man_over_board"])
    assert (arcade.state()["screen"], arcade.state()["widgets"]) == ("loading", [])
    arcade.progress.clear()
    labels = [widget["label"] for widget in arcade.state()["widgets"]]
    assert labels[:2] == ["1 Player", "2 Player"]


def test_one_player_starts_at_once_at_the_surface(arcade):
    state = arcade.click("1 Player")
    assert (state["screen"], state["depth"], state["pointer"]) == ("play", 0, 0)
    assert arcade.state()["depth"] > 0


def test_the_mode_and_speed_are_chosen_on_the_title_and_remembered(arcade):
    assert arcade.value_of("Deep Breath") == arcade.value_of("Gentle") == "Chosen"
    arcade.click("Classic")
    arcade.choose("Fierce")
    tomorrow = Headless(GAME, storage=arcade.storage)
    assert tomorrow.click("1 Player")["mode"] == "classic"
    tomorrow.run_frames(99)
    assert tomorrow.state()["depth"] == pytest.approx(100 * 28 / 4800)


def test_the_prompt_for_space_goes_when_the_run_is_paused(playing):
    pointer = playing.type(playing.state()["row"].split()[0])["pointer"]
    lower_half_of_key = pygame.Rect(34 + 20 * pointer - 25, WORD_STRIP_Y + 1, 50, 10)
    playing.run_frames(30)
    assert has_colour(playing, palette.CREAM, lower_half_of_key)
    playing.press("Escape")
    playing.run_frames(30)
    assert not has_colour(playing, palette.CREAM, lower_half_of_key)


def test_the_demise_plays_before_the_window_and_all_within_30_seconds(playing):
    while playing.state()["air"]:
        pass
    pictures = set()
    while (state := playing.state())["screen"] == "play":
        pictures.add(playing.pixels((400, 330, 100, 130)))
    assert len(pictures) > 100
    assert [playing.audio.count(sound) for sound in ("drown", "thud", "game-over")] == [1, 1, 1]
    assert state["tick"] < 30 * 60


def test_in_classic_the_window_comes_as_he_touches_the_floor(classic):
    while (state := classic.state())["depth"] < 1:
        pass
    assert state["screen"] == "results"


def test_the_air_meter_is_across_from_the_score_and_empties(playing):
    tube = pygame.Rect(800, 34, 80, 16)
    playing.run_frames(20)
    assert not has_colour(playing, palette.ABYSS, tube)
    playing.run_frames(800)
    assert has_colour(playing, palette.ABYSS, tube)
    assert playing.audio.count("heartbeat") > 3


def test_the_music_quickens_with_the_sea_and_is_calm_again_on_the_title(arcade):
    def opening_bars_last():
        """From the top of the tune, which a restart and an ending both go back to."""
        arcade.audio.notes.clear()
        arcade.run_frames(60)
        return arcade.audio.notes[11][0] - arcade.audio.notes[0][0]

    def notes_while_typing(seconds):
        arcade.audio.notes.clear()
        for _ in range(6 * seconds):
            arcade.run_frames(8)
            state = arcade.state()
            arcade.type(state["row"][state["pointer"] :][:2])
        return len(arcade.audio.notes)

    calm = opening_bars_last()
    arcade.click("Classic")
    arcade.click("1 Player")
    steady = notes_while_typing(20)
    arcade = Headless(GAME)
    opening_bars_last()
    arcade.click("Fierce")
    arcade.click("1 Player")
    assert notes_while_typing(20) > 1.15 * steady
    sink(arcade)
    arcade.click("Title")
    assert opening_bars_last() == pytest.approx(calm)


def test_a_pointer_that_moves_on_marks_letters_by_colour_and_shape(arcade):
    for label in ("Options", "Moves On", "Back", "1 Player"):
        arcade.click(label)
    assert (arcade.type("jxc")["pointer"], arcade.state()["misses"]) == (3, 1)
    arcade.run_frames(20)
    right, wrong = (pygame.Rect(24 + 20 * n, WORD_STRIP_Y + 16, 20, 50) for n in (0, 1))
    assert has_colour(arcade, palette.CORAL, wrong, share=0.02)
    assert not has_colour(arcade, palette.CORAL, right, share=0.02)

    arcade.send(KeyDown("Backspace"), KeyDown("Backspace"), KeyDown("KeyA", "a"))
    assert (arcade.state()["pointer"], arcade.state()["score"]) == (2, 30)


def test_a_phone_types_on_the_drawn_keyboard_with_two_thumbs_at_once(arcade):
    def tap(*labels):
        for finger, widget in enumerate(map(arcade.widget, labels)):
            touches.append(Pointer(widget["x"] + 9, widget["y"] + 9, True, finger))
        arcade.send(*touches)
        touches.clear()
        return arcade.state()

    touches = []
    tap("1 Player")
    assert tap("j", "a")["hits"] == 2
    assert [widget["label"] for widget in arcade.type("c")["widgets"]] == ["Pause"]


def test_arrows_and_the_pointer_both_move_the_focus(arcade):
    first = arcade.state()["widgets"][0]
    assert focused(arcade.press("ArrowRight")) == "2 Player"
    arcade.send(Pointer(first["x"] + 5, first["y"] + 5))
    assert focused(arcade.state()) == "1 Player"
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
    playing.run_frames(70)
    before = playing.audio.count("splash")
    playing.type("j")
    playing.run_frames(10)
    assert playing.audio.count("splash") == before + 1


@pytest.mark.parametrize("mode", ["Deep Breath", "Classic"])
def test_the_end_stops_the_tune_and_freezes_the_picture_under_the_window(arcade, mode):
    playing = arcade
    playing.click(mode)
    playing.click("1 Player")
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
    assert playing.press("Backspace")["screen"] == "results"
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
    arcade.click("Classic")
    arcade.click("1 Player")
    arcade.run_frames(5 * rate)
    assert arcade.state()["depth"] == pytest.approx(0.5, abs=0.01)


def test_a_run_on_screen_replays_without_one(playing):
    playing.type("jackXet")
    playing.press("Escape")
    playing.press("Escape")
    shown = sink(playing)
    replay = read_replay(playing.ask("replay").encode())
    run = play_back(RULEBOOK, replay)
    (him,) = run.state.round.swimmers
    assert (him.score, him.misses) == (shown["score"], shown["misses"]) == (60, 1)
    assert run.state_hash() == replay.state_hash


@pytest.mark.parametrize("seed", range(3))
def test_random_input_visits_every_screen_without_an_exception(arcade, seed):
    monkey, seen = random.Random(seed), set()
    for _ in range(300):
        code = monkey.choice(list(MENU_KEYS))
        point = Pointer(monkey.uniform(-9, 970), monkey.uniform(-9, 550), monkey.random() < 0.5)
        letter = KeyDown("KeyA", monkey.choice("aeiou é😀"))
        arcade.send(*monkey.sample([KeyDown(code), KeyUp(code), point, letter], k=2))
        if monkey.random() < 0.03:
            arcade.send(Window.LOST_FOCUS)
        if arcade.state()["game"] == "launcher":
            arcade.navigate(GAME)
        seen.add(arcade.state()["screen"])
        if "play" not in seen and monkey.random() < 0.02:
            arcade.navigate("")
            arcade.navigate(GAME)
            seen.add(arcade.press("Enter")["screen"])
        if "results" not in seen and arcade.state()["screen"] == "play":
            seen.add(sink(arcade)["screen"])
    assert len(seen) > 4
