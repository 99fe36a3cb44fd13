"""The built site in a stock Firefox. The tests share one, whose profile begins empty."""

import importlib
import json

import pytest
from PIL import ImageChops

from game.arcade.catalogue import GAMES
from game.engine.replay import read_replay
from game.engine.run import play_back
from tests.browser.firefox import launch_firefox
from tests.browser.hosting import StaticHost
from tests.browser.player import GAME
from tests.browser.test_sound import LISTEN

HAS_WHOLE_PACK = "arcadeBridge.fetch_pack('man_over_board.late') === 1"
LOADING_HAS_GONE = "getComputedStyle(loading).visibility === 'hidden'"
IS_KEPT_OFFLINE = "caches.match('index.html').then(Boolean)"

# Keys as the system hands them to Firefox, which sees them before and after the page does.
AT_THE_KEYBOARD = """(() => {
  gBrowser.selectedBrowser.focus();
  const keys = Cc["@mozilla.org/text-input-processor;1"].createInstance(Ci.nsITextInputProcessor);
  keys.beginInputTransactionForTests(window);
  for (const [key, code, does, text] of %s) {
    const event = new KeyboardEvent("", {key, code});
    if (does === "compose") {
      keys.setPendingCompositionString(text);
      keys.appendClauseToPendingComposition(text.length, keys.ATTR_RAW_CLAUSE);
      keys.flushPendingComposition(event);
    } else if (does === "commit") {
      keys.commitCompositionWith(text, event);
    } else {
      keys.keydown(event);
      keys.keyup(event);
    }
  }
})()"""


@pytest.fixture(scope="module")
def host(site):
    with StaticHost(site) as serving:
        yield serving


@pytest.fixture(scope="module")
def launched(tmp_path_factory):
    with launch_firefox(tmp_path_factory.mktemp("profile")) as firefox:
        firefox.send("script.addPreloadScript", functionDeclaration=f"() => {{{LISTEN}}}")
        yield firefox


@pytest.fixture
def firefox(launched):
    launched.resize(960, 540)
    launched.problems.clear()
    yield launched
    assert launched.problems == []


def go(firefox, host, address, screen):
    """Without loading the page again, if it is open."""
    firefox.visit(f"{host.url}?seed=7#")
    firefox.wait_until(lambda state: state.get("game") == "launcher")
    firefox.visit(f"{host.url}?seed=7{address}")
    wanted = (address[1:].split("/")[0], screen)
    return firefox.wait_until(lambda state: (state["game"], state["screen"]) == wanted)


def start_typing(firefox, host):
    go(firefox, host, GAME, "title")
    firefox.wait_until(lambda _: firefox.evaluate(HAS_WHOLE_PACK))
    firefox.click("1 Player")
    return firefox.wait_for_screen("play")


def share_changed(before, after):
    by_difference = ImageChops.difference(before, after).convert("L").histogram()
    return sum(by_difference[16:]) / sum(by_difference)


def run_so_far(firefox):
    return read_replay(firefox.evaluate("arcade.replay()").encode())


def assert_it_replays_natively(firefox):
    replay = run_so_far(firefox)
    rules = importlib.import_module(f"game.{replay.game.replace('-', '_')}.rules").RULEBOOK
    assert play_back(rules, replay).state_hash() == replay.state_hash


@pytest.mark.parametrize("game", [game.address for game in GAMES])
def test_a_demo_plays_on_a_first_visit_and_replays_natively(firefox, site, game):
    with StaticHost(site) as never_visited:
        firefox.visit(f"{never_visited.url}#{game}/demo")
        assert firefox.wait_for_screen("play")["game"] == game
        firefox.wait_until(lambda _: firefox.evaluate(LOADING_HAS_GONE))
        before, ticks_before = firefox.picture(), run_so_far(firefox).ticks
        assert len(before.getcolors(10**6)) > 1000
        assert firefox.wait_ticks(90)["screen"] == "play"
        firefox.wait_until(lambda _: run_so_far(firefox).ticks > ticks_before)
        firefox.wait_until(lambda _: share_changed(before, firefox.picture()) > 0.01)
        assert_it_replays_natively(firefox)
        firefox.press("Enter")
        firefox.wait_for_screen("title")


def test_an_error_in_the_console_would_be_noticed(firefox):
    firefox.evaluate("void setTimeout(() => { console.error('said'); throw new Error('thrown') })")
    firefox.evaluate("new Promise((done) => setTimeout(done, 200))")
    assert firefox.problems == ["said", "Error: thrown"]
    firefox.problems.clear()


def test_sound_waits_for_a_gesture_and_then_plays(firefox, host):
    firefox.visit("about:blank")
    firefox.open(f"{host.url}?seed=7")
    firefox.wait_ticks(30)
    assert firefox.evaluate("sources") == 0
    firefox.press("p")
    firefox.wait_until(lambda _: firefox.evaluate("sources > 12 && loudness() > 0.02"))


def test_keys_fight_in_small_wiener(firefox, host):
    go(firefox, host, "#small-wiener/training", "play")
    firefox.move_keys(("Down", "ArrowRight"))
    firefox.wait_until(lambda state: state["enemies"][0]["x"] - state["x"] < 60)
    meter = firefox.move_keys(("Up", "ArrowRight"))["meter"]
    firefox.wait_until(lambda _: firefox.press("x")["meter"] > meter)
    assert firefox.click("Pause")["screen"] == "paused"
    assert_it_replays_natively(firefox)


def test_clicks_build_in_tower_defender_and_a_key_calls_the_wave(firefox, host):
    site = go(firefox, host, "#tower-defender/level-1", "play")["cursor"]
    firefox.click("Bullet")
    assert len(firefox.click_at(site["x"], site["y"])["towers"]) == 1
    firefox.press("c")
    firefox.wait_until(lambda state: state["peeps"])
    assert_it_replays_natively(firefox)


def test_dead_keys_compose_and_no_key_opens_quick_find(firefox, host):
    start_typing(firefox, host)
    circumflex = [("Dead", "BracketLeft", "compose", "^"), ("î", "KeyI", "commit", "î")]
    keys = [("'", "Quote"), ("/", "Slash"), *circumflex, ("l", "KeyL"), *circumflex, (" ", "Space")]
    firefox.evaluate_in_window(AT_THE_KEYBOARD % json.dumps(keys))

    def typed():
        return "".join(ticks * keys for ticks, keys in run_so_far(firefox).commands)

    firefox.wait_until(lambda _: typed().endswith(" "))
    assert typed() == "'/îlî "
    assert not firefox.evaluate_in_window("gFindBarInitialized")


def test_a_link_is_copied_and_text_is_pasted(firefox, host):
    go(firefox, host, GAME, "title")
    firefox.click("Words")
    firefox.wait_for_screen("words")
    firefox.evaluate("arcadeBridge.copy_link('small-wiener')")
    firefox.wait_until(lambda _: "Link copied" in firefox.evaluate("notice.textContent"))
    assert firefox.evaluate("navigator.clipboard.readText()") == f"{host.url}#small-wiener"
    firefox.evaluate("navigator.clipboard.writeText('île sea anchor')")
    firefox.move_keys(("Down", "Control"), ("Down", "v"), ("Up", "v"), ("Up", "Control"))
    assert firefox.wait_for_screen("word-preview")["words"] == ["île", "sea", "anchor"]


def test_a_typed_score_outlasts_a_reload_with_the_network_down(firefox, host):
    row = start_typing(firefox, host)["row"]
    assert firefox.press(*row[:5])["score"] == 50
    assert_it_replays_natively(firefox)
    firefox.press("Escape")
    firefox.click("Quit")
    firefox.wait_until(lambda state: state["game"] == "launcher")
    firefox.wait_until(lambda _: firefox.evaluate(IS_KEPT_OFFLINE))
    host.down = True
    try:
        firefox.reload()
    finally:
        host.down = False
    assert firefox.value_of("Man Over Board").endswith("Best score 50")


@pytest.mark.parametrize(
    ("width", "height", "zoom"),
    [(960, 540, 1), (1366, 768, 0.5), (1280, 720, 3), (390, 844, 1), (2400, 500, 1.25)],
)
def test_the_picture_fills_the_window_at_any_zoom(firefox, host, width, height, zoom):
    go(firefox, host, GAME, "title")
    firefox.resize(width, height)
    firefox.evaluate_in_window(f"ZoomManager.zoom = {zoom}")
    try:
        firefox.wait_until(lambda _: abs(firefox.evaluate("innerWidth") * zoom - width) < 4)
        shown = firefox.evaluate("canvas.getBoundingClientRect()")
        assert min(shown["left"], shown["top"]) == pytest.approx(0, abs=0.5)
        centre = [(shown[a] + shown[b]) * zoom for a, b in (("left", "right"), ("top", "bottom"))]
        assert centre == pytest.approx([width, height], abs=2)
        firefox.click("Words")
        firefox.wait_for_screen("words")
    finally:
        firefox.evaluate_in_window("ZoomManager.zoom = 1")


def test_in_a_frame_on_another_site_a_click_starts_play_and_keys_follow(firefox, host, tmp_path):
    frame = f'<iframe src="{host.url}#small-wiener" width="640" height="400"></iframe>'
    (tmp_path / "index.html").write_text(f'<link rel="icon" href="data:,"><input><br>{frame}')
    with StaticHost(tmp_path) as portal:
        firefox.visit(portal.url)
    firefox.enter_frame()
    firefox.wait_for_screen("title")
    shown = firefox.evaluate("canvas.getBoundingClientRect()")
    assert [shown[key] for key in ("x", "y", "width", "height")] == [0, 20, 640, 360]
    firefox.click("Training")
    firefox.wait_for_screen("play")
    assert firefox.move_keys(("Down", "ArrowLeft"))["buttons"] == ["left"]
    assert firefox.move_keys(("Up", "ArrowLeft"))["buttons"] == []
