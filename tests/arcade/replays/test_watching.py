"""The controls under a replay."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.engine.replay import read_replay
from game.engine.signals import Pointer, PointerUp, Window
from tests.arcade.replays.viewers import (
    DUCK,
    FEWEST_FRAMES,
    LEVEL_1,
    MATCH,
    PARRY,
    altered,
    labels,
    run_on_screen,
    until,
    watching,
    wind_to,
)
from tests.headless import HeadlessPad
from tests.pad_models import DUALSHOCK

pytestmark = pytest.mark.usefixtures("baked")


def ticks_in(arcade, frames):
    before = arcade.state()["replay"]["tick"]
    arcade.run_frames(frames - 1)
    return arcade.state()["replay"]["tick"] - before


@pytest.mark.parametrize(
    ("file", "result"), [(MATCH, "Rounds: "), (DUCK, "The end"), (LEVEL_1, "Won")]
)
def test_watched_to_its_end_it_is_the_run_that_was_recorded_and_earns_nothing(file, result):
    arcade = watching(file, **FEWEST_FRAMES)
    for _ in range(3):
        arcade.click("Faster")
    state = until(arcade, lambda state: state["replay"]["verdict"])
    assert result in state["replay"]["verdict"]
    assert run_on_screen(arcade).state_hash == read_replay(file.read_bytes()).state_hash
    assert arcade.storage.texts == {}


def test_the_speeds_run_from_a_quarter_to_eight_times():
    arcade = watching(MATCH)
    for _ in range(4):
        arcade.click("Slower")
    covered = []
    for _ in range(7):
        covered.append(ticks_in(arcade, 20))
        arcade.click("Faster")
    assert covered == [5, 10, 20, 40, 80, 160, 160]


def test_a_pause_holds_the_rules_the_picture_and_the_music():
    arcade = watching(MATCH)
    arcade.run_frames(200)
    assert "Play" in labels(arcade.press("Space"))
    arcade.run_frames(20)
    picture, notes = arcade.pixels(), len(arcade.audio.notes)
    assert ticks_in(arcade, 60) == 0
    assert (arcade.pixels(), len(arcade.audio.notes)) == (picture, notes)
    arcade.press("Space")
    assert ticks_in(arcade, 60) == 60
    assert len(arcade.audio.notes) > notes


def test_space_pauses_whatever_has_the_focus_and_so_does_enter_once_the_controls_are_away():
    arcade = watching(MATCH)
    arcade.click("Faster")
    assert [arcade.press("Space", " ")["replay"]["speed"] for _ in range(2)] == [0, 2]
    arcade.click("Faster")
    arcade.run_frames(200)
    assert arcade.press("Enter")["replay"]["speed"] == 0


def test_losing_the_focus_pauses_it():
    arcade = watching(MATCH)
    arcade.send(Window.LOST_FOCUS)
    assert arcade.state()["replay"]["speed"] == 0


def test_a_pad_alone_works_every_control_and_never_rumbles():
    arcade = watching(DUCK)
    pad = HeadlessPad(arcade, DUALSHOCK)
    pad.plug_in()
    assert pad.press("r1", "r1", "l1")["replay"]["speed"] == 2
    assert pad.press("up", "right", "right")["replay"]["tick"] > 600
    arcade.run_frames(200)
    assert pad.press("cross")["replay"]["speed"] == 0
    assert pad.choose("Restart")["replay"]["tick"] < 10
    pad.choose("Save")
    assert len(arcade.storage.files) == 1
    assert pad.press("circle")["screen"] == "title"
    assert arcade.rumbles == []


@settings(max_examples=8)
@given(st.sampled_from([MATCH, DUCK, LEVEL_1]), st.lists(st.floats(0, 1), max_size=3))
def test_winding_to_and_fro_changes_nothing_of_how_it_ends(file, shares):
    arcade = watching(file)
    for share in (*shares, 1):
        wind_to(arcade, share)
    assert run_on_screen(arcade).state_hash == read_replay(file.read_bytes()).state_hash


def test_winding_is_silent_and_a_slow_machine_takes_it_a_little_at_a_time():
    arcade = watching(DUCK)
    arcade.click("Pause")
    arcade.work_seconds, heard = 1, len(arcade.audio.effects)
    arcade.press("ArrowUp")
    assert arcade.press("ArrowRight")["replay"]["winding"]
    state = until(arcade, lambda state: not state["replay"]["winding"])
    assert 300 <= state["replay"]["tick"] < 310
    assert [voice.sound for voice in arcade.audio.effects[heard:]] == ["arcade/menu-move"]
    assert state["detail"] == "full"


def test_a_fight_joined_half_way_has_its_boss_bar():
    arcade, bar = watching(DUCK), (200, 511, 40, 10)
    arcade.click("Pause")
    arcade.run_frames(20)
    before_the_fight = arcade.pixels(bar)
    wind_to(arcade, 0.5)
    assert len({*zip(*[iter(arcade.pixels(bar))] * 3, strict=True)}) == 1
    assert arcade.pixels(bar) != before_the_fight


def test_play_at_the_end_starts_it_again():
    arcade = watching(PARRY)
    wind_to(arcade, 1)
    replay = arcade.click("Play")["replay"]
    assert (replay["tick"], replay["speed"], replay["verdict"]) == (0, 1, "")


def test_the_controls_slide_away_and_the_tap_that_brings_them_back_presses_nothing():
    arcade = watching(MATCH, **FEWEST_FRAMES)
    back = arcade.widget("Back")
    until(arcade, lambda state: labels(state) == ["Show the controls"])
    arcade.send(Pointer(back["x"] + 9, back["y"] + 9, pressed=True, finger=0), PointerUp(0))
    assert "Back" in labels(arcade.state())


def test_a_tap_on_the_picture_clears_them_away_even_at_the_end():
    arcade = watching(PARRY)
    wind_to(arcade, 1)
    arcade.run_frames(300)
    assert "Back" in labels(arcade.state())
    arcade.send(Pointer(480, 400, pressed=True, finger=0), PointerUp(0))
    arcade.run_frames(20)
    assert labels(arcade.state()) == ["Show the controls"]


def test_the_skip_keys_move_five_seconds_and_stop_at_the_start():
    arcade = watching(MATCH)
    start = arcade.click("Pause")["replay"]["tick"]
    skips = ("Skip on", "Skip on", "Skip back", "Skip back", "Skip back")
    ticks = [arcade.click(skip)["replay"]["tick"] - start for skip in skips]
    assert ticks == [300, 600, 300, 0, -start]


def test_one_that_ends_otherwise_than_it_was_recorded_says_so():
    arcade = watching(altered(MATCH, seed=99))
    assert "did not end as it was recorded" in wind_to(arcade, 1)["replay"]["verdict"]


def test_a_bad_command_ends_it_there_and_is_named():
    arcade = watching(altered(PARRY, commands=[[30, "r"], [5, "!"], [30, ""]]))
    replay = until(arcade, lambda state: state["replay"]["verdict"])["replay"]
    assert (replay["tick"], replay["ticks"]) == (30, 30)
    assert "not a set of buttons" in replay["verdict"]
