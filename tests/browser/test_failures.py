"""Whatever goes wrong, the player gets words and a way forward, never a black canvas."""

import pytest

from tests.browser.player import GAME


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


def test_an_exception_in_the_game_shows_its_traceback(player, host):
    player.open(host.url + GAME)
    player.page.evaluate("() => { arcadeBridge.poll = () => '[[\"nonsense\"]]' }")
    message = error_shown(player)
    assert "crashed" in message
    assert 'File "game/engine/loop.py"' in message
    assert "self._host.poll()" in message
    assert "KeyError: 'nonsense'" in message


def test_a_browser_without_sound_still_plays(player, host):
    player.page.add_init_script("delete window.AudioContext; delete window.OfflineAudioContext")
    player.open(host.url + GAME)
    player.click("1 Player")
    assert player.type_right_keys(3)["score"] == 30
