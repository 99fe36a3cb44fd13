"""Tower Defender's battle, by a real mouse, a touch screen, real keys and a simulated pad."""

from game.engine.replay import read_replay
from game.engine.run import play_back
from game.tower_defender.content.towers import TOWERS
from game.tower_defender.rules import RULEBOOK
from game.tower_defender.screens.battle.actions import PONDER_TICKS
from tests.browser.hosting import StaticHost
from tests.browser.pads import SIMULATE, BrowserPad
from tests.browser.player import Player
from tests.browser.touch import Fingers
from tests.pad_models import raw
from tests.tower_defender.screens.players import built, centre, place

LEVEL_1, SANDBOX, DEMO = (f"#tower-defender/{door}" for door in ("level-1", "sandbox", "demo"))
SPECIALISATION = TOWERS["Bullet"].specialisations[1].name


def assert_it_replays_natively(player):
    replay = read_replay(player.page.evaluate("window.arcade.replay()").encode())
    assert play_back(RULEBOOK, replay).state_hash() == replay.state_hash
    assert player.problems == []


def test_a_mouse_clicks_drags_cancels_and_specialises(player, host):
    state, mouse = player.open(host.url + SANDBOX), player.page.mouse
    first, second = place(state["cursor"]), place(state["sites"][0])
    mouse.click(*player.point_of("Bullet"), delay=0)
    mouse.click(*first, delay=0)
    for at in (second, place(state["sites"][1])):
        mouse.move(*player.point_of("Saw"))
        mouse.down()
        mouse.move(*at, steps=3)
        if at != second:
            mouse.click(*at, button="right")
        mouse.up()
    state = player.state()
    assert (built(state), state["placing"]) == ([("Bullet", first), ("Saw", second)], "")

    mouse.click(*first)
    player.click("Upgrade")
    player.click("Upgrade")
    mouse.move(*player.point_of(SPECIALISATION))
    assert player.state()["card"]["title"] == SPECIALISATION
    player.wait_ticks(PONDER_TICKS)
    assert player.click(SPECIALISATION)["towers"][0]["specialisation"] == SPECIALISATION
    assert player.click("Menu")["screen"] == "paused"
    assert_it_replays_natively(player)


def test_a_finger_taps_and_drags_clear_of_the_fullscreen_button(phone, host):
    state, fingers = phone.open(host.url + LEVEL_1), Fingers(phone)
    first, second = place(state["cursor"]), place(state["sites"][0])
    phone.tap("Bullet")
    fingers.do("touchStart", {1: first})
    fingers.do("touchEnd", {})
    fingers.do("touchStart", {1: centre(phone.widget("Bullet"))})
    fingers.do("touchMove", {1: second})
    fingers.do("touchEnd", {})
    assert built(phone.state()) == [("Bullet", first), ("Bullet", second)]

    shown, button = (phone.page.locator(name).bounding_box() for name in ("#canvas", "#fullscreen"))
    scale = shown["width"] / 960
    left, bottom = button["x"] - shown["x"], button["y"] + button["height"] - shown["y"]
    for widget in phone.state()["widgets"]:
        assert (widget["x"] + widget["w"]) * scale <= left or widget["y"] * scale >= bottom, widget
    assert phone.tap("Menu")["screen"] == "paused"
    assert phone.problems == []


def test_a_finger_looks_at_a_specialisation_and_then_buys_it(phone, host):
    site, fingers = place(phone.open(host.url + SANDBOX)["cursor"]), Fingers(phone)
    phone.tap("Bullet")
    for _ in ("build", "select"):
        fingers.do("touchStart", {1: site})
        fingers.do("touchEnd", {})
    for label in ("Upgrade", "Upgrade", SPECIALISATION):
        phone.tap(label)
    state = phone.wait_ticks(PONDER_TICKS)
    assert (state["card"]["title"], state["towers"][0]["specialisation"]) == (SPECIALISATION, "")
    assert phone.tap(SPECIALISATION)["towers"][0]["specialisation"] == SPECIALISATION


def test_keys_play_to_the_results_and_the_run_replays_natively(player, host):
    player.open(host.url + LEVEL_1)
    player.press("1")
    assert player.press("Escape")["screen"] == "play"
    player.press("1")
    assert len(player.press("Enter")["towers"]) == 1
    for key in "ee" + "c" * 10:
        player.press(key)
    assert player.wait_for_screen("results")["leaks"]
    player.wait_ticks(20)
    assert_it_replays_natively(player)


def test_a_snes_pad_builds_upgrades_and_calls_a_wave(player, host):
    player.page.add_init_script(SIMULATE)
    player.open(host.url + LEVEL_1)
    pad = BrowserPad(player, raw("snes")[0])
    pad.plug_in()
    state = pad.press("cross", "cross", "square", "triangle", "r1")
    assert ([tower["level"] for tower in state["towers"]], state["speed"]) == ([2], 2)
    player.wait_until(lambda state: state["towers"][0]["dealt"])
    assert pad.press("start")["screen"] == "paused"
    assert_it_replays_natively(player)


def test_the_demo_fires_every_tower_and_the_whole_game_is_at_most_4_mb_more(browser, site):
    with StaticHost(site, compress=True) as host, browser.new_context() as context:
        player = Player(context.new_page())
        player.open(host.url + DEMO)
        began = player.wait_for_screen("play")["clock"]
        state = player.wait_until(lambda state: state["clock"] > began + 1500)
        assert {tower["kind"] for tower in state["towers"]} == set(TOWERS)
        assert_it_replays_natively(player)
        assert player.press("Enter")["screen"] == "title"
    ours = {name: size for name, size in host.sent if name.startswith("tower_defender")}
    assert len(ours) == 2
    assert sum(ours.values()) <= 4_000_000
