"""Man Over Board in Chromium, by real keys and clicks, on the built site under a sub-path."""

import pytest

from game.engine.replay import read_replay
from game.engine.run import play_back
from game.man_over_board.rules import RULEBOOK
from tests.browser.player import GAME

FIRST_ROW = "jacket bubble garden explore printer sea"
MUSTARD, CREAM = (248, 182, 48), (255, 244, 216)


def open_whole(player, host):
    """A run that outpaces its late pack waits for it and comes back paused, as on a slow line."""
    title = player.open(host.url + "?seed=7" + GAME)
    player.page.wait_for_function("arcadeBridge.fetch_pack('man_over_board.late') === 1")
    return title


@pytest.fixture
def playing(player, host):
    open_whole(player, host)
    player.click("1 Player")
    return player


def dispatch(player, *events):
    """For what Playwright's US keyboard cannot send. Gives whether each was left to the browser."""
    send = """(events) => events.map((init) => document.activeElement.dispatchEvent(
        new KeyboardEvent("keydown", {bubbles: true, cancelable: true, ...init})))"""
    return player.page.evaluate(send, list(events))


def test_load_click_type_score_stop_and_lose(player, host):
    title = open_whole(player, host)
    assert title["game"] == "man-over-board"
    assert [widget["label"] for widget in title["widgets"]][:2] == ["1 Player", "2 Player"]

    started = player.click("1 Player")
    assert (started["screen"], started["row"], started["score"]) == ("play", FIRST_ROW, 0)

    sunk = player.wait_until(lambda state: state["depth"] > 0.4)
    player.page.keyboard.type("jacket")
    risen = player.wait_ticks(10)
    assert (risen["hits"], risen["pointer"], risen["score"]) == (6, 6, 60)
    assert risen["depth"] < sunk["depth"]
    player.wait_ticks(15)
    assert player.picture().getpixel((34 + 6 * 20, 527)) == MUSTARD

    assert player.press("z")["misses"] == 1
    turned = player.type_right_keys(len(FIRST_ROW) - 6)
    assert (turned["pointer"], turned["row"][:7]) == (0, "l shoe ")

    over = player.wait_for_screen("results")
    assert (over["score"], over["air"], over["depth"]) == (turned["score"], 0, 1)
    assert over["tick"] - turned["tick"] < 30 * 60
    player.wait_ticks(70)
    assert player.picture().getpixel((60, 180)) == CREAM

    replay = read_replay(player.page.evaluate("arcade.replay()").encode())
    natively = play_back(RULEBOOK, replay)
    assert natively.state_hash() == replay.state_hash

    assert player.press("Enter")["screen"] == "play"
    assert player.problems == []
    assert [url for url in player.requests if not url.startswith(host.url)] == []


def test_typing_goes_by_the_letter_not_the_key(playing):
    dispatch(
        playing,
        {"code": "KeyC", "key": "j"},
        {"code": "ShiftLeft", "key": "Shift"},
        {"code": "KeyQ", "key": "A"},
        {"code": "BracketLeft", "key": "Dead"},
        {"code": "KeyC", "key": "c"},
    )
    state = playing.state()
    assert (state["hits"], state["misses"]) == (3, 0)


def test_a_slip_onto_tab_does_not_give_the_space_bar_to_the_page(playing):
    playing.type_right_keys(6)
    playing.page.keyboard.press("Tab")
    state = playing.type_right_keys(7)
    assert playing.page.evaluate("document.activeElement.id") == "canvas"
    assert (state["hits"], state["misses"]) == (13, 0)
    assert not playing.page.evaluate("document.fullscreenElement")


def test_a_held_key_types_once(playing):
    for _ in range(5):
        playing.page.keyboard.down("j")
    state = playing.state()
    assert (state["hits"], state["misses"]) == (1, 0)


def test_the_game_keeps_its_keys_and_leaves_the_browser_its_shortcuts(playing):
    ours = [{"key": key} for key in ("'", "/", "Backspace", " ", "ArrowDown")]
    assert dispatch(playing, {"key": "Tab"}, *ours) == [True, *[False] * 5]
    misses = playing.state()["misses"]
    theirs = [
        {"key": "j", "ctrlKey": True},
        {"key": "r", "metaKey": True},
        {"key": "ArrowLeft", "altKey": True},
        {"key": "F5"},
    ]
    assert dispatch(playing, *theirs) == [True] * 4
    state = playing.state()
    assert (state["hits"], state["misses"]) == (0, misses)
