"""Whatever goes wrong, the player gets words and a way forward, never a black canvas."""

import time

import pytest
from playwright.sync_api import expect

from tests.browser.pads import SIMULATE, BrowserPad
from tests.browser.player import GAME
from tests.pad_models import raw


def error_shown(player):
    dialog = player.page.get_by_role("alertdialog")
    dialog.wait_for()
    assert player.state() == {"screen": "error"}
    return dialog.inner_text()


@pytest.mark.parametrize(
    ("file", "fault"),
    [
        ("pyodide.asm.wasm", "cut"),
        ("pyodide.asm.wasm", "garbled"),
        ("pyodide.asm.js", "missing"),
        ("library.bundle", "cut"),
        ("worker-", "missing"),
        (".apk", "garbled"),
        ("launcher-", "missing"),
        ("arcade-", "cut"),
    ],
)
def test_a_failed_download_is_named_and_retry_works(player, host, file, fault):
    host.faults = {file: fault}
    player.page.goto(host.url)
    message = error_shown(player)
    assert "did not finish downloading" in message
    assert file in message

    host.faults = {}
    with player.page.expect_navigation():
        player.page.keyboard.press("Enter")
    player.wait_for_screen("title")


def test_a_browser_without_webassembly_is_told_so(player, host):
    player.page.add_init_script("delete window.WebAssembly")
    player.page.goto(host.url)
    assert "needs WebAssembly" in error_shown(player)


@pytest.mark.usefixtures("online_only")
def test_a_game_that_fails_to_prefetch_says_nothing_until_it_is_chosen(player, host):
    host.faults = {"man_over_board-": "cut"}
    player.open(host.url)
    assert player.wait_ticks(150)["screen"] == "title"
    assert any(name.startswith("man_over_board-") for name, _ in host.sent)
    player.press("Enter")
    assert "man_over_board-" in error_shown(player)

    with player.page.expect_navigation():
        player.page.get_by_role("button", name="Back to the arcade").click()
    player.wait_for_title("launcher")
    player.wait_ticks(150)
    host.faults = {}
    player.press("Enter")
    player.wait_for_title("man-over-board")


@pytest.mark.usefixtures("online_only")
def test_a_download_that_was_given_up_on_may_fail_unnoticed(player, host):
    requests = []

    def hold_back(route):
        requests.append(route)

    player.page.route("**/man_over_board-*", hold_back)
    player.open(host.url)
    player.press("Enter")
    player.wait_for_screen("loading")
    player.press("Escape")
    player.wait_until(lambda _: requests)
    requests[0].abort()
    assert player.wait_ticks(60)["screen"] == "title"


def test_a_pad_alone_can_retry(player, host):
    player.page.add_init_script(SIMULATE)
    host.faults = {".wasm": "cut"}
    player.page.goto(host.url)
    error_shown(player)
    host.faults = {}
    pad = BrowserPad(player, raw("classic")[0])
    for name, focus in (("right", "Copy details"), ("right", "Retry")):
        pad.hold(name)
        expect(player.page.get_by_role("button", name=focus)).to_be_focused()
        pad.hold()
        player.page.evaluate("new Promise(requestAnimationFrame)")
    with player.page.expect_navigation():
        player.page.evaluate("simulatedPads[0].down = [2]")
    player.wait_for_title("launcher")


def test_an_exception_in_the_game_shows_details_to_copy_and_leaves_the_saves(player, host):
    player.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    player.open(host.url + GAME)
    player.click("1 Player")
    player.type_right_keys(4)
    player.press("Escape")
    player.page.evaluate("() => { arcadeBridge.poll = () => '[[\"nonsense\"]]' }")
    message = error_shown(player)
    assert "crashed" in message
    player.page.keyboard.type("on and on")
    assert 'File "game/engine/loop.py"' in message
    assert "self._host.poll()" in message
    assert "KeyError: 'nonsense'" in message

    player.page.get_by_role("button", name="Copy details").click()
    player.page.get_by_role("button", name="Copied").wait_for()
    assert "KeyError: 'nonsense'" in player.page.evaluate("navigator.clipboard.readText()")
    with player.page.expect_navigation():
        player.page.get_by_role("button", name="Back to the arcade").click()
    player.wait_for_title("launcher")
    assert player.value_of("Man Over Board").endswith("Best score 40")


def test_a_browser_without_sound_still_plays(player, host):
    player.page.add_init_script("delete window.AudioContext; delete window.OfflineAudioContext")
    player.open(host.url + GAME)
    player.click("1 Player")
    assert player.type_right_keys(3)["score"] == 30


def test_a_stalled_download_offers_a_retry(player, host):
    player.page.clock.install()
    host.faults = {".wasm": "slow"}
    player.page.goto(host.url, wait_until="commit")
    advice = player.page.get_by_text("This is taking a while")
    player.page.get_by_text("Loading").wait_for()
    assert not advice.is_visible()
    deadline = time.monotonic() + 30
    while not advice.is_visible() and time.monotonic() < deadline:
        player.page.clock.fast_forward(16_000)
    with player.page.expect_navigation(wait_until="commit"):
        player.page.keyboard.press("Enter")
    host.faults = {}
    player.wait_for_title("launcher")


@pytest.mark.usefixtures("online_only")
def test_the_late_part_of_a_game_that_is_cut_off_is_named_too(player, host):
    host.faults = {".late-": "cut"}
    assert player.open(host.url + GAME)["screen"] == "title"
    assert "man_over_board.late-" in error_shown(player)
