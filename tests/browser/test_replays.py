"""A run leaves the browser as a file, and comes back to be watched."""

import pytest
from playwright.sync_api import expect

from game.engine.replay import read_replay
from game.engine.run import play_back
from game.small_wiener.rules import RULEBOOK
from tests.arcade.replays.viewers import LEVEL_1, TESTS
from tests.browser.test_runtime import CATCH_PYTHON

BREAK_THE_SWORD = """
from game.small_wiener.view.combo_counter import ComboCounter
def update(self, state):
    assert not state.art.phase, "He dropped his sword"
ComboCounter.update = update"""


def downloaded(player, act, folder):
    with player.page.expect_download() as download:
        act()
    file = folder / download.value.suggested_filename
    download.value.save_as(file)
    return file


def open_file(player, file):
    player.wait_for_screen("replays")
    with player.page.expect_file_chooser() as chooser:
        player.click("Open a file")
    chooser.value.set_files(file)
    return player.wait_until(lambda state: "replay" in state)


def test_a_run_is_saved_from_its_pause_and_opened_on_another_visit(player, host, tmp_path):
    player.open(host.url + "#small-wiener/training")
    player.wait_for_screen("play")
    for key in "xxzx":
        player.page.keyboard.press(key, delay=200)
    played = player.press("Escape")
    player.choose("Watch replay")
    file = downloaded(player, lambda: player.click("Save"), tmp_path)
    assert file.suffix == ".replay"
    replay = read_replay(file.read_bytes())
    assert play_back(RULEBOOK, replay).state_hash() == replay.state_hash

    player.page.evaluate("location.hash = 'replays'")
    player.reload()
    open_file(player, file)
    ended = player.wait_until(lambda state: state["replay"]["verdict"])
    assert ended["replay"]["verdict"].startswith("The end")
    assert (ended["x"], ended["y"]) == (played["x"], played["y"])
    assert player.problems == []


def test_a_file_of_megabytes_opens_and_a_mouse_drags_it_to_its_end(player, host, tmp_path):
    padded = tmp_path / "long.replay"
    padded.write_bytes(b" " * 2_000_000 + LEVEL_1.read_bytes())
    player.open(host.url + "#replays")
    open_file(player, padded)
    x, y = player.point_of("Position")
    player.page.mouse.move(x, y)
    player.page.mouse.down()
    player.page.mouse.move(950, y, steps=4)
    player.page.mouse.up()
    assert "Won" in player.wait_until(lambda s: s["replay"]["verdict"])["replay"]["verdict"]

    player.click("Back")
    older = open_file(player, TESTS / "saves/tower-defender-revision-1.replay")
    assert (older["screen"], older["replay"]["outcome"]) == ("recorded", "won")
    assert player.problems == []


@pytest.mark.usefixtures("online_only")
def test_the_crash_screen_gives_the_replay_that_crashes_it_again(player, host, tmp_path):
    def break_the_sword():
        player.wait_for_screen("play")
        player.page.evaluate("(code) => pyodideApi.public_api.runPython(code)", BREAK_THE_SWORD)

    page = player.page
    page.add_init_script(CATCH_PYTHON)
    player.open(host.url + "#small-wiener/training")
    break_the_sword()
    page.keyboard.press("x")
    file = downloaded(player, page.get_by_role("button", name="Save replay").click, tmp_path)
    assert page.evaluate("arcade.replay()") == file.read_text()

    player.reload()
    break_the_sword()
    page.locator("input[type=file]").set_input_files(file)
    expect(page.get_by_role("alertdialog")).to_contain_text("He dropped his sword", timeout=60_000)
    assert "replays/watch.py" in page.get_by_role("alertdialog").inner_text()
