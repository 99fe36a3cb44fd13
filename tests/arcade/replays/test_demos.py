"""Each game's busiest stage, at its address and on a title that is left alone."""

import pytest

from game.arcade.cabinets import cabinet_of
from game.arcade.catalogue import GAMES
from game.engine.replay import read_replay
from game.engine.run import play_back
from game.engine.signals import FileGiven, Pointer
from tests.arcade.replays.viewers import FEWEST_FRAMES, labels, run_on_screen, until
from tests.bots.demos import file_of
from tests.headless import Headless, HeadlessPad
from tests.pad_models import DUALSHOCK

pytestmark = pytest.mark.usefixtures("baked")
every_game = pytest.mark.parametrize("game", GAMES, ids=lambda game: game.address)

IS_BUSIEST = {
    "man-over-board": lambda state: state["stage"] == "storm" and "rival" in state,
    "small-wiener": lambda state: (
        [(enemy["kind"], enemy["hp"] <= 420) for enemy in state["enemies"]] == [("duchess", True)]
    ),
    "tower-defender": lambda state: (
        (state["speed"], len(state["towers"])) == (4, 60) and state["peeps"] >= 300
    ),
}


def demo_of(address):
    arcade = Headless(f"{address}/demo", **FEWEST_FRAMES)
    until(arcade, lambda state: state["screen"] == "play")
    arcade.run_frames(1)
    return arcade


@every_game
def test_its_recording_still_ends_as_it_did(game):
    """If not, `python -m tests.bots.demos` records it again."""
    recording = read_replay(file_of(game.package).read_bytes())
    assert (
        play_back(cabinet_of(game).projector.rules, recording).state_hash() == recording.state_hash
    )


@every_game
def test_it_is_the_busiest_stage_from_first_to_last_and_loops_with_no_wait(game):
    arcade, seen = demo_of(game.address), []
    while len(seen) < 2 or seen[-1] > seen[-2]:
        state = arcade.state()
        assert state["screen"] == "play"
        assert IS_BUSIEST[game.address](state)
        seen.append(run_on_screen(arcade).ticks)
        arcade.run_frames(18)
    assert len(seen) > 10
    assert arcade.audio.effects
    assert arcade.audio.notes
    assert (arcade.storage.texts, arcade.notices) == ({}, [])


@pytest.mark.parametrize("device", ["key", "click", "pad"])
def test_anything_leaves_it_for_the_title(device):
    arcade = demo_of("man-over-board")
    pad = HeadlessPad(arcade, DUALSHOCK)
    (caption,) = labels(pad.plug_in())
    ways = {
        "key": lambda: arcade.press("KeyB"),
        "click": lambda: arcade.click(caption),
        "pad": lambda: pad.press("circle"),
    }
    assert ways[device]()["screen"] == "title"
    assert arcade.location.fragment == "man-over-board"


@every_game
def test_a_title_left_for_half_a_minute_plays_it_until_a_press_that_chooses_nothing(game):
    arcade = Headless(game.address, **FEWEST_FRAMES)
    title = arcade.press("ArrowDown")
    demo = until(arcade, lambda state: state["screen"] == "demo")
    assert 25 * 60 <= demo["tick"] - title["tick"] <= 35 * 60
    assert IS_BUSIEST[game.address](arcade.state())
    assert arcade.press("Enter")["widgets"] == title["widgets"]


def test_an_idle_demo_ends_by_itself_and_gives_a_dropped_word_list_to_the_title():
    arcade = Headless("man-over-board", **FEWEST_FRAMES)
    for screen in ("demo", "title", "demo"):
        until(arcade, lambda state, screen=screen: state["screen"] == screen)
    arcade.send(FileGiven("words.txt", b"one two three four five six"))
    assert arcade.state()["screen"] == "word-preview"


@pytest.mark.parametrize("reason", ["a moving mouse", "reduced motion", "no late pack"])
def test_there_is_no_idle_demo_with(reason):
    arcade = Headless(
        "man-over-board",
        late=["man_over_board.late"] * (reason == "no late pack"),
        prefers_reduced_motion=reason == "reduced motion",
        **FEWEST_FRAMES,
    )
    for x in range(2):
        arcade.send(*[Pointer(x, 0)] * (reason == "a moving mouse"))
        arcade.run_frames(180)
    assert arcade.state()["screen"] == "title"
