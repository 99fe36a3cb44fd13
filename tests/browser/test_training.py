"""Small Wiener's training room, by real keys, a simulated pad and a touch screen."""

from game.engine.devices.touch_pad import BUTTONS_AT, D_PAD_AT
from game.engine.input import Button
from game.engine.replay import read_replay
from game.engine.run import play_back
from game.small_wiener.rules import RULEBOOK
from tests.browser.hosting import StaticHost
from tests.browser.pads import SIMULATE, BrowserPad
from tests.browser.player import Player
from tests.browser.touch import Fingers
from tests.pad_models import raw

TRAINING = "#small-wiener/training"


def is_beside_the_dummy(state):
    return state["enemies"][0]["x"] - state["x"] < 60


def test_keys_fight_and_the_run_replays_natively(player, host):
    assert player.open(host.url + TRAINING)["screen"] == "play"
    player.page.keyboard.down("ArrowRight")
    player.wait_until(is_beside_the_dummy)
    player.page.keyboard.up("ArrowRight")
    player.wait_until(lambda _: player.press("x")["meter"] >= 62)
    for key in ("z", "v", "x", "q", "c"):
        player.press(key)
        player.wait_ticks(8)
    paused = player.press("Escape")
    replay = read_replay(player.page.evaluate("window.arcade.replay()").encode())
    run = play_back(RULEBOOK, replay)
    assert (run.state_hash(), run.state.art.body.x) == (replay.state_hash, paused["x"])
    assert player.problems == []


def test_the_pause_icon_is_clear_of_the_fullscreen_button(player, host):
    player.open(host.url + TRAINING)
    player.wait_for_screen("play")
    assert player.click("Pause")["screen"] == "paused"


def test_a_snes_pad_clears_a_trial_whose_medal_outlasts_a_reload(player, host):
    player.page.add_init_script(SIMULATE)
    player.open(host.url + "#small-wiener")
    pad = BrowserPad(player, raw("snes")[0])
    pad.choose("Trials")
    pad.choose("5. Drop It")
    player.wait_for_screen("play")
    pad.hold("right")
    player.wait_until(is_beside_the_dummy)
    pad.press("triangle")
    player.wait_until(lambda state: state["steps_done"] == 1)
    pad.press("square")
    player.wait_for_screen("results")

    player.reload()
    player.click("Trials")
    assert player.value_of("5. Drop It") == "Cleared"


def test_thumbs_run_and_jump_on_the_touch_pad(phone, host):
    start = phone.open(host.url + TRAINING)
    fingers, right = Fingers(phone), (D_PAD_AT[0] + 60, D_PAD_AT[1])
    fingers.do("touchStart", {1: right})
    assert fingers.do("touchStart", {1: right, 2: BUTTONS_AT[Button.CROSS]}) == ["right", "cross"]
    phone.wait_until(lambda state: state["x"] > start["x"] + 40 and state["y"] < start["y"] - 40)
    fingers.do("touchEnd", {})
    assert phone.tap("Training menu")["screen"] == "training-menu"


def test_the_whole_game_is_at_most_4_mb_more(browser, site):
    with StaticHost(site, compress=True) as host, browser.new_context() as context:
        Player(context.new_page()).open(host.url + TRAINING)
    ours = {name: size for name, size in host.sent if name.startswith("small_wiener")}
    assert len(ours) == 2
    assert sum(ours.values()) <= 4_000_000
