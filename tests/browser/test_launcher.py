"""The launcher in the page: history, background loading, screen readers and settings."""

import pytest

from tests.browser.player import GAME

WATCH_START = """addEventListener("arcadeready", () => { window.readyAt = performance.now(); });
const post = Worker.prototype.postMessage;
Worker.prototype.postMessage = function (asked, ...rest) {
  if (asked.file.url.includes("man_over_board")) window.fetchedAt = performance.now();
  return post.call(this, asked, ...rest);
};"""


def test_back_leads_to_the_launcher_and_forward_to_the_game(player, host):
    player.open(host.url + "?seed=7")
    player.press("Enter")
    player.wait_for_title("man-over-board")
    player.press("Enter")
    assert player.page.url == host.url + "?seed=7" + GAME
    player.page.go_back()
    player.wait_for_title("launcher")
    player.page.go_forward()
    player.wait_for_title("man-over-board")


def test_back_closes_settings_and_leaving_by_menu_piles_up_no_history(player, host):
    player.page.goto("data:text/html,elsewhere")
    player.open(host.url)
    player.click("Settings")
    player.page.go_back()
    player.wait_for_title("launcher")
    for label in ("Settings", "Back", "Controls", "Back", "Man Over Board"):
        player.click(label)
    player.wait_for_title("man-over-board")
    assert player.click("Arcade")["game"] == "launcher"
    player.page.wait_for_url(host.url)
    player.page.go_back()
    assert player.page.url == "data:text/html,elsewhere"


def test_back_from_a_menu_within_a_game_keeps_the_run(player, host):
    player.open(host.url)
    player.press("Enter")
    player.wait_for_title("man-over-board")
    player.press("Enter")
    player.type_right_keys(3)
    player.press("Escape")
    player.click("Settings")
    player.page.go_back()
    assert player.wait_for_screen("paused")["score"] == 30
    for label in ("Controls", "Back", "Quit"):
        player.click(label)
    player.page.wait_for_url(host.url)
    assert player.page.evaluate("navigation.currentEntry.index") == 0


@pytest.mark.usefixtures("online_only")
def test_quitting_a_game_that_was_linked_to_stays_on_the_site(player, host):
    player.open(host.url + GAME)
    assert not any("launcher-" in url for url in player.requests)
    player.press("Escape")
    player.wait_for_title("launcher")
    assert player.page.url == host.url
    player.page.go_back()
    player.wait_for_title("man-over-board")


@pytest.mark.usefixtures("online_only")
def test_a_game_is_fetched_once_and_no_sooner_than_a_second_after_the_launcher(player, host):
    player.page.add_init_script(WATCH_START)
    player.open(host.url)
    player.page.wait_for_function("window.fetchedAt")
    assert player.page.evaluate("fetchedAt - readyAt") >= 1000
    player.click("Man Over Board")
    player.wait_for_title("man-over-board")
    assert sum(name.startswith("man_over_board-") for name, _ in host.sent) == 1


def test_the_focus_is_announced(player, host):
    player.open(host.url)
    spoken = player.page.locator("[aria-live=polite]")
    assert "Choose a game. Man Over Board" in spoken.text_content()
    player.press("ArrowRight")
    assert spoken.text_content().startswith("Small Wiener: A short dog")


def test_flashes_start_off_for_a_player_who_prefers_reduced_motion(player, host):
    player.page.emulate_media(reduced_motion="reduce")
    player.open(host.url + "#settings")
    assert (player.value_of("Flashes"), player.value_of("Shake")) == ("Off", "Off")


def test_the_fullscreen_setting_works_and_waits_for_a_gesture_if_it_must(player, host):
    player.open(host.url + "#settings")
    player.choose("Fullscreen")
    player.page.wait_for_function("document.fullscreenElement")
    assert player.value_of("Fullscreen") == "On"
    player.press("Enter")
    player.page.wait_for_function("!document.fullscreenElement")

    player.page.evaluate(
        "Object.defineProperty(navigator.userActivation, 'isActive', {value: false})"
    )
    player.press("Enter")
    player.page.get_by_text("needs a key press, a click or a tap to go fullscreen").wait_for()
    player.press("KeyP")
    player.page.wait_for_function("document.fullscreenElement")
