"""Simulated pads, through the page's real polling of the Gamepad API."""

import pytest

from tests.browser.pads import SIMULATE, BrowserPad
from tests.browser.player import GAME
from tests.pad_models import DUALSHOCK, RAW, UNKNOWN, XBOX, chrome, old_firefox, raw
from tests.steering import focused


@pytest.fixture(autouse=True)
def _simulated(player):
    player.page.add_init_script(SIMULATE)


def test_a_pad_alone_changes_a_setting_reaches_play_and_comes_back(player, host):
    player.open(host.url)
    pad = BrowserPad(player, raw("classic")[0], slot=1)
    pad.choose("Settings")
    pad.press("left", "circle")
    pad.choose("Man Over Board")
    player.wait_for_title("man-over-board")
    assert pad.choose("1 Player")["screen"] == "play"
    assert pad.press("start")["screen"] == "paused"
    assert pad.choose("Quit")["game"] == "launcher"

    player.reload()
    pad.choose("Settings")
    assert player.value_of("Music") == "70%"
    assert player.problems == []


def test_every_button_of_every_layout_in_both_browsers_spellings(player, host):
    player.open(host.url + "#controls")
    player.click("Test buttons")
    models = [raw(kind, spelling)[-1] for kind in RAW for spelling in (chrome, old_firefox)]
    for model in (DUALSHOCK, XBOX, *models):
        pad = BrowserPad(player, model, slot=2)
        assert pad.plug_in()["buttons"] == [], model
        names = [name for name in model.names if name != "start"]
        assert [pad.hold(name)["buttons"] for name in names] == [[n] for n in names], model
        assert pad.hold("down", "right", "cross")["buttons"] == ["down", "right", "cross"], model
        assert pad.hold("start")["buttons"] == ["start"], model
        pad.pull_out()
        player.click("Test buttons")
    assert player.problems == []


def test_an_unknown_pad_is_set_up_by_itself_and_remembered(player, host):
    player.open(host.url)
    pad = BrowserPad(player, UNKNOWN)
    assert pad.press("cross")["screen"] == "pad-setup"
    pad.answer_the_set_up_screen()
    player.reload()
    assert pad.choose("Controls")["screen"] == "controls"


def test_two_pads_come_and_go_and_unplugging_pauses(player, host):
    player.open(host.url + GAME)
    first, second = BrowserPad(player, XBOX, slot=3), BrowserPad(player, DUALSHOCK, slot=0)
    assert first.press("cross")["screen"] == "play"
    assert second.hold("l1")["buttons"] == []
    assert first.hold("r1")["buttons"] == ["r1"]
    assert first.pull_out()["screen"] == "paused"
    assert "was unplugged" in player.notices()
    assert second.press("cross")["screen"] == "play"
    assert player.problems == []


def test_of_two_pads_that_appear_together_the_pressed_one_is_player_1(player, host):
    player.open(host.url)
    idle = {"id": XBOX.identity, "mapping": "standard", "down": [], "axes": [0, 0]}
    player.page.evaluate("(pads) => { simulatedPads = pads }", [idle, idle | {"down": [4]}])
    assert player.state()["buttons"] == ["l1"]


def test_a_press_between_two_frames_counts(player, host):
    player.open(host.url)
    BrowserPad(player, XBOX).plug_in()
    player.page.evaluate("""async () => {
      const frame = window.requestAnimationFrame;
      const next = await new Promise((held) => { window.requestAnimationFrame = held; });
      for (const down of [[15], []]) {
        simulatedPads[0].down = down;
        await new Promise((wake) => setTimeout(wake, 10));
      }
      window.requestAnimationFrame = frame;
      frame(next);
    }""")
    assert focused(player.state()) == "Small Wiener"


def test_rumble_reaches_a_motor_and_a_pad_without_one_is_fine(player, host):
    player.open(host.url + "#settings")
    for pad in (BrowserPad(player, XBOX, slot=1), BrowserPad(player, raw("snes")[0], slot=1)):
        pad.choose("Rumble")
        pad.press("cross")
    ((slot, kind, effect),) = player.page.evaluate("rumbles")
    assert (slot, kind, effect["duration"], player.problems) == (1, "dual-rumble", 250, [])


@pytest.mark.parametrize(
    "get_gamepads", ["undefined", "() => { throw new DOMException('No', 'SecurityError') }"]
)
def test_where_pads_are_forbidden_or_missing_the_keys_still_reach_play(player, host, get_gamepads):
    player.page.add_init_script(f"navigator.getGamepads = {get_gamepads}")
    player.open(host.url)
    player.press("Enter")
    player.wait_for_title("man-over-board")
    assert (player.press("Enter")["screen"], player.problems) == ("play", [])
