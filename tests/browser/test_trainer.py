"""Word lists, statistics, links, matches and the drawn keyboard, in Chromium."""

import pytest

from game.engine.replay import read_replay
from game.engine.run import play_back
from game.man_over_board.rules import RULEBOOK
from tests.browser.pads import SIMULATE, BrowserPad
from tests.browser.player import GAME, Player
from tests.man_over_board.test_figures import CASES, TARGET
from tests.pad_models import XBOX

PERMISSIONS = ["clipboard-read", "clipboard-write"]
DOUBLE_CLICK_TICKS = 25

# Timed by the game's own ticks and from inside the page, so that a slow machine changes nothing.
TYPE_BY_THE_SECOND = """async ([keys, counts]) => {
  const start = (await arcade.state()).tick;
  for (const [second, count] of counts.entries()) {
    while (second && (await arcade.state()).tick < start + 60 * second + 20);
    for (const key of keys.splice(0, count)) {
      document.activeElement.dispatchEvent(new KeyboardEvent("keydown", {key, bubbles: true}));
    }
  }
}"""


def go(player, *path):
    for label in path:
        player.wait_ticks(DOUBLE_CLICK_TICKS)
        state = player.click(label)
    return state


def open_list(player, content):
    with player.page.expect_file_chooser() as chooser:
        go(player, "Open File")
    chooser.value.set_files({"name": "list.txt", "mimeType": "text/plain", "buffer": content})
    return player.wait_for_screen("word-preview")


def paste_list(player, text):
    player.page.context.grant_permissions(PERMISSIONS)
    player.page.evaluate("(text) => navigator.clipboard.writeText(text)", text)
    player.press("ControlOrMeta+v")
    return player.wait_for_screen("word-preview")


def test_the_statistics_are_monkeytypes(player, host):
    player.open(host.url + GAME)
    go(player, "Classic", "Brisk", "Words", "In Order")
    paste_list(player, " ".join(TARGET))
    go(player, "Use Words")
    for keys, waits, in_each_second, expected in CASES:
        started = go(player, "Options", "Waits" if waits else "Moves On", "Back", "1 Player")
        assert started["row"].startswith("the sea is deep now the")
        player.page.evaluate(TYPE_BY_THE_SECOND, [list(keys), in_each_second])
        results = player.wait_for_screen("results")
        figures = [results[name] for name in ("wpm", "raw", "accuracy", "consistency")]
        assert figures == pytest.approx(expected, abs=0.005)
        go(player, "Title")
    assert player.problems == []


def test_a_windows_file_of_accented_words_is_typed_by_every_kind_of_keyboard(player, host):
    player.open(host.url + GAME)
    go(player, "Words", "In Order")
    preview = open_list(player, "Île;a\r\nSEA\r\nthe,s;½\r\n".encode("cp1252"))
    assert (preview["words"], len(preview["left_out"])) == (["île", "a", "sea", "the", "s"], 1)
    go(player, "Use Words", "1 Player")
    keyboard, devtools = player.page.keyboard, player.page.context.new_cdp_session(player.page)

    def strike(**fields):
        for kind in ("keyDown", "keyUp"):
            devtools.send("Input.dispatchKeyEvent", {"type": kind, **fields})

    def hits():
        state = player.state()
        assert state["misses"] == 0
        return state["hits"]

    strike(key="Dead", code="BracketLeft")
    strike(key="î", code="KeyI", text="î")
    keyboard.type("le")
    assert hits() == 3
    keyboard.type(" ")
    strike(key="a", code="KeyQ", text="a")
    assert hits() == 5
    keyboard.type(" SEA ")
    assert hits() == 10
    player.page.evaluate(TYPE_BY_THE_SECOND, [list("the "), [4]])
    assert hits() == 14
    strike(key="Unidentified", windowsVirtualKeyCode=229, text="s")
    assert hits() == 15


def test_a_copied_link_is_raced_in_another_browser(player, host, browser):
    player.page.context.grant_permissions(PERMISSIONS)
    player.open(host.url + GAME)
    row = go(player, "Classic", "Fierce", "1 Player")["row"]
    player.type_right_keys(12, delay_ms=40)
    player.wait_for_screen("results")
    go(player, "Copy Link")
    player.wait_until(lambda _: "Link copied" in player.notices())
    link = player.page.evaluate("navigator.clipboard.readText()")

    with browser.new_context() as context:
        friend = Player(context.new_page())
        assert friend.open(link)["screen"] == "challenge"
        assert friend.press("Enter")["row"] == row
        assert friend.wait_until(lambda state: state["ghost"]["score"] == 120)["score"] == 0
        assert friend.problems == []


def test_a_keyboard_beats_a_pad_and_the_match_replays_natively(player, host):
    player.page.add_init_script(SIMULATE)
    player.open(host.url + GAME)
    pad = BrowserPad(player, XBOX)
    pad.plug_in()
    go(player, "Classic", "2 Player")
    for stepper, seat in (("Player 1 seat", "Keyboard"), ("Player 2 seat", "Pad")):
        while player.value_of(stepper) != seat:
            player.choose(stepper)
    player.choose("Start")
    state = player.wait_until(lambda state: state["swimming"])
    assert pad.press(*state["rival"]["shapes"][:3])["rival"]["hits"] == 3
    while (state := player.wait_ticks(6))["screen"] == "play":
        if state["swimming"]:
            player.type_right_keys(1)
    assert state["wins"] == [2, 0]

    replay = read_replay(player.page.evaluate("arcade.replay()").encode())
    natively = play_back(RULEBOOK, replay)
    assert (natively.outcome, natively.state_hash()) == ("won", replay.state_hash)
    assert player.problems == []


def test_a_phone_types_accents_on_the_drawn_keyboard(phone, host):
    phone.open(host.url + GAME)
    paste_list(phone, "île")
    for label in ("Use Words", "1 Player"):
        phone.wait_ticks(DOUBLE_CLICK_TICKS)
        phone.tap(label)
    for label in ("î", "l", "e", "Space", "î", "x"):
        state = phone.tap(label)
    assert (state["hits"], state["misses"]) == (5, 1)
