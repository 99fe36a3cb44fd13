"""Small Wiener's adventure, by real keys, a simulated pad and a touch screen."""

from game.engine.replay import read_replay
from game.engine.run import play_back
from game.small_wiener.content.stats import EXP_FOR_LEVEL
from game.small_wiener.rules import RULEBOOK
from game.small_wiener.saves.journey import Journey
from tests.browser.adventuring import resume
from tests.browser.pads import SIMULATE, BrowserPad
from tests.pad_models import raw

GAME = "#small-wiener"
IN_THE_HALL = Journey("hall", visited=frozenset({"hall"}), exp=EXP_FOR_LEVEL[1])


def test_a_snes_pad_reads_the_opening_sets_out_and_opens_the_map(player, host):
    player.page.add_init_script(SIMULATE)
    player.open(host.url + GAME)
    pad = BrowserPad(player, raw("snes")[0])
    pad.choose("Adventure")
    pad.choose("Slot 2")
    player.wait_for_screen("story")
    player.wait_until(lambda _: pad.press("cross")["screen"] == "play")
    start = player.state()
    pad.hold("right")
    player.wait_until(lambda state: state.get("x", 0) > 300)
    assert pad.press("select")["screen"] == "menu"
    assert (start["room"], player.value_of("Map")) == ("front-gate", "Open")
    assert player.problems == []


def test_a_room_and_a_point_outlast_a_reload_and_the_run_replays_natively(player, host):
    player.open(host.url + GAME)
    resume(player, IN_THE_HALL)
    player.click("Journal")
    player.wait_ticks(30)
    player.click("Stats")
    player.choose("Strength")
    player.click("Back")
    player.page.keyboard.down("ArrowLeft")
    player.wait_until(lambda state: state["room"] == "lodge")
    player.page.keyboard.up("ArrowLeft")
    paused = player.press("Escape")
    replay = read_replay(player.page.evaluate("window.arcade.replay()").encode())
    assert play_back(RULEBOOK, replay).state_hash() == replay.state_hash

    player.reload()
    player.choose("Adventure")
    player.choose("Slot 1")
    woken = player.wait_for_screen("play")
    assert (woken["room"], woken["points"]) == ("hall", [0, 0, 1, 0, 0])
    assert woken["complete"] == paused["complete"]
    assert player.problems == []


def test_touch_alone_reaches_the_castle_and_its_journal(phone, host):
    phone.open(host.url + GAME)
    phone.tap("Adventure")
    phone.tap("Slot 1")

    def has_read_on(state):
        if state["screen"] == "story" and state["widgets"]:
            phone.tap("Next")
        return state["screen"] == "play"

    phone.wait_until(has_read_on)
    assert phone.tap("Journal")["screen"] == "menu"
    assert phone.problems == []
