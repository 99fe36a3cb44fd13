"""The page around the game: loading, scaling, focus, addresses and pace."""

import json

import pytest
from playwright.sync_api import expect

from game.arcade.catalogue import GAMES
from tests.browser.hosting import StaticHost
from tests.browser.player import GAME
from tests.browser.test_play import open_whole

DOWNLOAD_PERCENT = 85
"""The rest of the bar is for starting Python."""

HIDE_TAB = """() => {
  Object.defineProperty(document, "hidden", {value: true});
  window.requestAnimationFrame = () => 0;
  document.dispatchEvent(new Event("visibilitychange"));
}"""

# Takes over the display, and shows so many frames of a monitor with this refresh rate.
SHOW_FRAMES = """async ([rate, frames]) => {
  const realFrame = window.requestAnimationFrame;
  // The game is not alone in asking for frames: a pack that arrives meanwhile asks for one too.
  const waiting = [];
  let now = await new Promise((resolve) => realFrame(resolve));
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  now = await new Promise((resolve) => realFrame(resolve));
  const show = () => {
    if (!waiting.length) throw new Error("Nothing has asked for a frame.");
    now += 1000 / rate;
    for (const callback of waiting.splice(0)) callback(now);
  };
  const tick = async () => {
    let state;
    arcade.state().then((answer) => { state = answer; });
    while (!state) { show(); await new Promise((resolve) => setTimeout(resolve)); }
    return [state.tick, now];
  };
  const [before, started] = await tick();
  for (let frame = 0; frame < frames; frame += 1) show();
  const [after, ended] = await tick();
  window.requestAnimationFrame = realFrame;
  for (const callback of waiting) realFrame(callback);
  return (after - before) / (ended - started) * 1000;
}"""


def test_the_loading_screen_shows_true_progress_and_then_goes(player, host):
    host.faults = {".wasm": "slow"}
    player.page.goto(host.url, wait_until="commit")
    bar = player.page.get_by_role("progressbar")
    manifest = json.loads(player.page.text_content("#manifest"))
    sizes = {name: file["bytes"] for name, file in manifest.items() if "bytes" in file}
    total = sum(sizes.values()) + sum(manifest["packs"][n]["bytes"] for n in ("arcade", "launcher"))
    arrived = sizes["interpreter"] / 2 + sum(
        sizes[n] for n in ("loader", "glue", "library", "game")
    )
    expected = int(DOWNLOAD_PERCENT * arrived / total)
    expect(bar).to_have_attribute("aria-valuenow", str(expected), timeout=30_000)
    assert player.state() == {"screen": "loading"}
    assert player.page.get_by_alt_text("Three Credits").is_visible()

    host.faults = {}
    player.wait_for_screen("title")
    bar.wait_for(state="hidden")


@pytest.mark.parametrize("address", ["", *(f"#{game.address}" for game in GAMES)])
def test_at_most_7_mb_arrive_before_the_title_takes_input(player, site, options, address):
    with StaticHost(site, compress=True) as host:
        player.open(host.url + address)
    # The size of Pyodide's own pygame-ce is not ours to hold down.
    ours = [size for name, size in host.sent if options.compiles_pygame or "pygame" not in name]
    assert 3_000_000 < sum(ours) <= 7_000_000
    assert len(host.sent) == len({name for name, _ in host.sent})


def test_a_host_that_knows_few_file_types_will_do(player, site):
    with StaticHost(site, knows_types=False) as host:
        assert player.open(host.url + "index.html#man-over-board")["screen"] == "title"
    assert player.problems == []


def test_the_picture_fits_any_window_and_clicks_land(player, host):
    open_whole(player, host)
    for width, height in ((1920, 1080), (2400, 700), (390, 844), (320, 200)):
        player.page.set_viewport_size({"width": width, "height": height})
        scale = min(width / 960, height / 540)
        centred = {
            "x": (width - 960 * scale) / 2,
            "y": (height - 540 * scale) / 2,
            "width": 960 * scale,
            "height": 540 * scale,
        }
        assert player.page.locator("#canvas").bounding_box() == pytest.approx(centred, abs=1)
        screens = [player.click(label)["screen"] for label in ("1 Player", "Pause", "Resume")]
        assert screens == ["play", "paused", "play"]
        player.click("Pause")
        player.click("Quit")
        player.wait_for_title("launcher")
        player.click("Man Over Board")
        player.wait_for_title("man-over-board")


def test_the_fullscreen_button_works_and_gives_the_keys_back(player, host):
    player.open(host.url + GAME)
    player.page.get_by_role("button", name="Fullscreen").click()
    player.page.wait_for_function("document.fullscreenElement")
    assert player.press("Space")["screen"] == "play"
    player.page.get_by_role("button", name="Fullscreen").click()
    player.page.wait_for_function("!document.fullscreenElement")
    player.wait_for_screen("paused")


def test_the_speed_is_the_same_at_30_60_and_144_hz(player, host):
    player.open(host.url + GAME)
    for rate in (30, 60, 144):
        assert player.page.evaluate(SHOW_FRAMES, [rate, 3 * rate]) == pytest.approx(60, abs=0.5)


def test_hiding_the_tab_pauses_play_and_the_page_still_answers(player, host):
    player.open(host.url + GAME)
    player.click("1 Player")
    player.page.evaluate(HIDE_TAB)
    paused = player.wait_for_screen("paused")
    assert player.wait_ticks(30)["depth"] == paused["depth"]


def test_in_a_frame_on_another_site_leaving_pauses_and_one_click_resumes(player, host, tmp_path):
    frame = f'<iframe src="{host.url}?seed=7{GAME}" width="800" height="450"></iframe>'
    (tmp_path / "index.html").write_text(f'<link rel="icon" href="data:,"><input><br>{frame}')
    with StaticHost(tmp_path) as portal:
        player.page.goto(portal.url)
    player.frame = player.page.frames[1]
    player.wait_for_screen("title")
    assert player.press("Enter")["screen"] == "play"

    player.page.keyboard.down("ArrowLeft")
    assert player.state()["buttons"] == ["left"]
    player.page.click("input")
    assert player.wait_for_screen("paused")["buttons"] == []

    assert player.click("Resume")["screen"] == "play"
    assert player.press("j")["hits"] == 1


def test_a_bad_address_is_named_as_text(player, host):
    player.open(host.url + "?seed=<b>x</b>#<img src=x>%")
    notice = player.page.get_by_role("status")
    assert "“<b>x</b>” is not a whole number" in notice.inner_text()
    assert "nothing at" in notice.inner_text()
    assert notice.locator("*").count() == 0


def test_changing_the_address_opens_it_without_a_reload(player, host):
    player.open(host.url + GAME)
    ticks = player.click("1 Player")["tick"]
    player.page.evaluate("location.hash = ''")
    assert player.wait_for_title("launcher")["tick"] > ticks


def test_the_fullscreen_button_leaves_the_picture_until_the_mouse_moves(player, host):
    player.open(host.url + GAME)
    has_opacity = (
        "wanted => getComputedStyle(document.querySelector('#fullscreen')).opacity === wanted"
    )
    player.page.wait_for_function(has_opacity, arg="0")
    player.page.mouse.move(300, 300)
    player.page.wait_for_function(has_opacity, arg="1")
