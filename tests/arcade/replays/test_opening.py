"""The ways to a replay: from a pause, from results, from the list and from a file."""

import pytest

from game.engine.replay import read_replay
from game.engine.signals import PASTED
from tests.arcade.replays.viewers import (
    DUCK,
    FEWEST_FRAMES,
    LEVEL_1,
    MATCH,
    TESTS,
    altered,
    drop,
    labels,
    run_on_screen,
    until,
    watching,
    wind_to,
)
from tests.headless import Headless
from tests.steering import focused

pytestmark = pytest.mark.usefixtures("baked")

OPENINGS = {
    "man-over-board": ("man-over-board", ["Enter"]),
    "training": ("small-wiener/training", ["KeyX"]),
    "battle": ("tower-defender/level-1", ["KeyP", "KeyC"]),
}


def in_play(name="training", arcade=None):
    fragment, keys = OPENINGS[name]
    arcade = arcade or Headless(**FEWEST_FRAMES)
    arcade.navigate(fragment)
    for key in keys:
        arcade.press(key)
    arcade.run_frames(25)
    return arcade


@pytest.mark.parametrize("name", OPENINGS)
def test_a_paused_run_is_watched_saved_and_then_played_on(name):
    arcade = in_play(name)
    arcade.press("Escape")
    played, stored = run_on_screen(arcade), dict(arcade.storage.texts)
    assert arcade.choose("Watch replay")["replay"]["ticks"] == played.ticks > 120
    assert wind_to(arcade, 1)["replay"]["verdict"].startswith("The end")
    arcade.click("Save")
    ((file_name, text),) = arcade.storage.files.items()
    assert file_name.startswith(played.game)
    assert file_name.endswith(".replay")
    assert read_replay(text.encode()) == played

    assert arcade.press("Escape")["screen"] == "paused"
    assert (run_on_screen(arcade), arcade.storage.texts) == (played, stored)
    assert arcade.choose("Resume")["screen"] == "play"


def test_right_leads_from_any_choice_of_the_pause_to_the_replay_and_left_leads_back():
    arcade = in_play()
    arcade.press("Escape")
    arcade.steer_to("Controls")
    assert [focused(arcade.press(f"Arrow{way}")) for way in ("Right", "Right", "Left", "Left")] == [
        *["Watch replay"] * 2,
        *["Controls"] * 2,
    ]


def test_game_over_offers_the_replay_and_comes_back_to_the_score():
    arcade = in_play("man-over-board")
    until(arcade, lambda state: state["screen"] == "results")
    arcade.run_frames(12)
    assert arcade.choose("Watch Replay")["screen"] == "replay"
    assert wind_to(arcade, 1)["replay"]["verdict"].endswith("0 points")
    assert arcade.press("Escape")["screen"] == "results"


def test_the_list_has_this_visits_last_five_runs_but_no_demo_replay_or_false_start():
    arcade = Headless(**FEWEST_FRAMES)
    for name in ["training"] * 4 + ["battle", "man-over-board"]:
        in_play(name, arcade)
    arcade.navigate("small-wiener/training")
    arcade.navigate("tower-defender/demo")
    arcade.run_frames(10)
    drop(arcade, MATCH)
    arcade.run_frames(25)
    arcade.navigate("")
    state = arcade.choose("Replays")
    games = ["Man Over Board", "Tower Defender", *["Small Wiener"] * 3]
    assert labels(state) == [*games, "Open a file", "Back"]
    assert arcade.location.fragment == "replays"
    assert arcade.value_of("Tower Defender").startswith("Button Meadow. Wave 1. 0:0")
    assert arcade.choose("Tower Defender")["replay"]["game"] == "tower-defender"
    assert arcade.press("Escape")["screen"] == "replays"


def test_a_site_with_one_game_has_the_list_under_settings_and_refuses_other_games():
    arcade = Headless(only_game="small-wiener")
    arcade.choose("Settings")
    assert arcade.click("Replays")["screen"] == "replays"
    assert drop(arcade, MATCH)["screen"] == "replays"
    assert arcade.notices == [
        "“mine.replay” was not opened. This replay is of Man Over Board, which is not here."
    ]
    assert drop(arcade, DUCK)["screen"] == "replay"


def test_a_file_of_another_game_pauses_play_waits_for_its_pack_and_leads_back():
    arcade = in_play()
    arcade.progress["tower_defender.late"] = 0.5
    assert drop(arcade, LEVEL_1)["screen"] == "loading"
    arcade.progress.clear()
    assert arcade.state()["level"] == "level-1"
    drop(arcade, altered(MATCH, rules_revision=0))
    drop(arcade, MATCH)
    state = arcade.press("Escape")
    assert (state["screen"], state["room"]) == ("paused", "training")


def test_the_browsers_back_during_that_wait_closes_a_panel_and_keeps_the_run():
    arcade = in_play()
    arcade.press("Escape")
    arcade.choose("Settings")
    arcade.progress["tower_defender.late"] = 0.5
    drop(arcade, LEVEL_1)
    assert arcade.navigate("small-wiener")["screen"] == "paused"


def test_one_that_is_refused_leaves_the_one_that_is_being_watched():
    arcade = watching(MATCH)
    state = drop(arcade, altered(LEVEL_1, setup={"level": "nowhere"}))
    assert state["replay"]["game"] == "man-over-board"
    assert "cannot be set up" in arcade.notices[0]


def test_a_file_that_comes_while_the_page_loads_is_kept_until_it_has():
    arcade = Headless(late=["launcher"])
    assert drop(arcade, MATCH)["screen"] == "loading"
    arcade.progress.clear()
    assert arcade.state()["screen"] == "replay"


@pytest.mark.parametrize(
    ("name", "encoding"),
    [("a.replay", "utf-8-sig"), ("A.REPLAY.txt", "utf-16"), ("a.json", "utf-8"), (PASTED, "utf-8")],
)
def test_it_opens_however_it_was_saved_even_where_word_lists_are_taken(name, encoding):
    arcade = Headless("man-over-board")
    drop(arcade, f"{MATCH.read_text()}\r\n".encode(encoding), name)
    assert wind_to(arcade, 1)["replay"]["verdict"].startswith("The end")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "not a replay"),
        (MATCH.read_bytes()[:200], "cut short"),
        (altered(MATCH, game="pinball"), "“pinball”"),
        (altered(MATCH, format=99), "format 99"),
        (altered(MATCH, setup={"entrants": []}), "neither one player nor two"),
        (altered(MATCH, commands=[[10**7, ""]]), "6 hours"),
        (b" " * 8_000_001, "8 MB"),
    ],
    ids=range(7),
)
def test_a_bad_one_is_refused_with_its_cause_and_the_run_is_still_there(content, cause):
    arcade = in_play()
    ticks = run_on_screen(arcade).ticks
    assert drop(arcade, content)["screen"] in {"play", "paused"}
    assert [cause in notice for notice in arcade.notices] == [True]
    assert run_on_screen(arcade).ticks >= ticks


@pytest.mark.parametrize(
    ("content", "age"),
    [
        (TESTS / "saves/tower-defender-revision-1.replay", "older"),
        (altered(LEVEL_1, rules_revision=999), "newer"),
    ],
    ids=["older", "newer"],
)
def test_one_made_under_other_rules_shows_its_recorded_result_and_says_why(content, age):
    arcade = watching(content)
    state = arcade.state()
    assert (state["screen"], state["replay"]["outcome"]) == ("recorded", "won")
    assert f"won. This replay was made under {age} rules" in " ".join(arcade.announcements)
    assert arcade.press("Enter")["screen"] == "title"
