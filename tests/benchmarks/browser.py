"""Download size, start-up and frame cost, each beside its yardstick in the same run.

Run it with `./build.sh benchmark`. docs/performance.md explains the method.
"""

import os
import shutil
import statistics
import tempfile
from contextlib import contextmanager
from itertools import cycle, islice
from pathlib import Path

from tests.browser.hosting import StaticHost
from tests.browser.player import GAME, Player, chromium
from web.bundler import sources
from web.bundler.paths import SITE

START_UP_ROUNDS = 31
PLAY_SECONDS = 10
KEY_MILLISECONDS = 100
LOOK_MILLISECONDS = 800
STAMPEDE_PEEPS, STAMPEDE_GATHERS_SECONDS = 300, 15
FIGHTING_KEYS = "xxxxqxxzxvxc"

STOCK_PAGE = """<!doctype html><link rel="icon" href="data:,"><script type="module">
import { loadPyodide } from "./pyodide.mjs";
await loadPyodide();
console.log("ready", performance.now());
</script>"""

ANNOUNCE_TITLE = """(async () => {
  while (!(await window.arcade?.state())?.widgets?.length) {
    await new Promise((wake) => setTimeout(wake, 5));
  }
  console.log("ready", performance.now());
})()"""

TIME_FRAMES = """
window.frameCosts = [];
const request = window.requestAnimationFrame;
window.requestAnimationFrame = (callback) => request((now) => {
  const started = performance.now();
  callback(now);
  frameCosts.push(performance.now() - started);
});"""

COUNT_FRAMES = """(seconds) => new Promise((resolve) => {
  let frames = 0;
  const count = () => { frames += 1; requestAnimationFrame(count); };
  requestAnimationFrame(count);
  setTimeout(() => resolve(frames / seconds), seconds * 1000);
})"""


@contextmanager
def first_visit(browser):
    with browser.new_context(viewport={"width": 960, "height": 540}) as context:
        page = context.new_page()
        page.wait_for_timeout(500)  # Lets the last visit's process go and this one's start.
        yield page


def seconds_to_ready(browser, url, watcher=""):
    with first_visit(browser) as page:
        page.add_init_script(watcher)
        with page.expect_console_message(lambda said: said.text.startswith("ready")) as ready:
            page.goto(url, wait_until="commit")
        return float(ready.value.text.split()[1]) / 1000


def measure_start_up(browser, ours):
    with tempfile.TemporaryDirectory() as folder:
        shutil.copytree(sources.pyodide(), folder, dirs_exist_ok=True)
        Path(folder, "index.html").write_text(STOCK_PAGE)
        with StaticHost(Path(folder), compress=True) as stock:

            def one_round():
                ours.sent.clear()
                game = seconds_to_ready(browser, ours.url, ANNOUNCE_TITLE)
                return game, seconds_to_ready(browser, stock.url)

            one_round()  # The hosts gzip each file when it is first asked for.
            rounds = [one_round() for _ in range(START_UP_ROUNDS)]

    megabytes = sum(size for _, size in ours.sent) / 1e6
    game, pyodide = (statistics.median(times) for times in zip(*rounds, strict=True))
    ratios = sorted(game / pyodide for game, pyodide in rounds)
    report(
        "Downloaded before the launcher takes input", f"{megabytes:.2f} MB", megabytes <= 7, "7 MB"
    )
    report("Start-up", f"{game:.2f} s")
    report("Start-up of stock Pyodide alone", f"{pyodide:.2f} s")
    ratio = statistics.median(ratios)
    spread = f"{ratio:.2f} ({ratios[0]:.2f} to {ratios[-1]:.2f})"
    report("Start-up, as a share of stock Pyodide's", spread, ratio <= 0.5, "0.5")


def measure_frames(browser, ours):
    with first_visit(browser) as page:
        empty_rate = page.evaluate(COUNT_FRAMES, 3)
    with first_visit(browser) as page:
        page.add_init_script(TIME_FRAMES)
        player = Player(page)
        player.open(ours.url + "?seed=7" + GAME)
        player.wait_ticks(60)
        page.evaluate("frameCosts.length = 0")
        player.click("1 Player")
        starting = max(page.evaluate("frameCosts"))
        player.wait_until(lambda state: state["depth"] > 0.7)
        started = page.evaluate("frameCosts.length = 0, performance.now()")
        player.type_right_keys(PLAY_SECONDS * 1000 // KEY_MILLISECONDS, KEY_MILLISECONDS)
        costs, ended = page.evaluate("[frameCosts, performance.now()]")

    rate = len(costs) / (ended - started) * 1000
    report("Frames a second, on an empty page", f"{empty_rate:.1f}")
    report("Frames a second, in play", f"{rate:.1f}", rate >= 0.97 * empty_rate, "97% of that")
    report("Main-thread work a frame, median", f"{statistics.median(costs):.1f} ms")
    report("Main-thread work a frame, worst", f"{max(costs):.1f} ms")
    report("The frame that starts the first run", f"{starting:.0f} ms")


def measure_fight(browser, ours):
    with first_visit(browser) as page:
        empty_rate = page.evaluate(COUNT_FRAMES, 3)
    with first_visit(browser) as page:
        page.add_init_script(TIME_FRAMES)
        player = Player(page)
        player.open(ours.url + "#small-wiener/training")
        player.wait_ticks(60)
        started = page.evaluate("frameCosts.length = 0, performance.now()")
        page.keyboard.down("ArrowRight")
        for key in islice(cycle(FIGHTING_KEYS), PLAY_SECONDS * 1000 // KEY_MILLISECONDS):
            page.keyboard.press(key, delay=KEY_MILLISECONDS)
        costs, ended = page.evaluate("[frameCosts, performance.now()]")

    rate = len(costs) / (ended - started) * 1000
    target = f"97% of {empty_rate:.1f}"
    report("Frames a second, in Small Wiener", f"{rate:.1f}", rate >= 0.97 * empty_rate, target)
    spread = f"{statistics.median(costs):.1f} ms; {max(costs):.1f} ms"
    report("Work a frame there: median; worst", spread)


def measure_stampede(browser, ours):
    with first_visit(browser) as page:
        empty_rate = page.evaluate(COUNT_FRAMES, 3)
    with first_visit(browser) as page:
        page.add_init_script(TIME_FRAMES)
        player = Player(page)
        player.open(ours.url + "#tower-defender/demo")
        page.wait_for_timeout(STAMPEDE_GATHERS_SECONDS * 1000)
        before = player.wait_until(
            lambda state: state["peeps"] >= STAMPEDE_PEEPS and state["lives"] < 999
        )
        started = page.evaluate("frameCosts.length = 0, performance.now()")
        page.wait_for_timeout(PLAY_SECONDS * 1000)
        costs, ended = page.evaluate("[frameCosts, performance.now()]")
        after = player.state()

    seconds = (ended - started) / 1000
    rate, target = len(costs) / seconds, f"97% of {empty_rate:.1f}"
    report("Frames a second, in Tower Defender", f"{rate:.1f}", rate >= 0.97 * empty_rate, target)
    spread = f"{statistics.median(costs):.1f} ms; {max(costs):.1f} ms"
    report("Work a frame there: median; worst", spread)
    report(
        "Peeps there, before and after; towers",
        f"{before['peeps']}, {after['peeps']}; {len(after['towers'])}",
    )
    report(
        "Ticks of the rules a second there", f"{(after['clock'] - before['clock']) / seconds:.0f}"
    )


def measure_launcher(browser, ours):
    with first_visit(browser) as page:
        page.add_init_script(TIME_FRAMES)
        player = Player(page)
        player.open(ours.url)
        player.wait_ticks(240)

        def frame_costs(*keys):
            page.evaluate("frameCosts.length = 0")
            for key in keys:
                player.press(key)
                page.wait_for_timeout(LOOK_MILLISECONDS)
            return page.evaluate("frameCosts")

        frame_costs("KeyP")  # Starts the sound.
        browsing = frame_costs(*["ArrowRight"] * 6)
        settings = frame_costs("ArrowDown", "Enter", "Escape", "ArrowUp")
        game = frame_costs("Enter")

    spread = f"{statistics.median(browsing):.1f} ms; {max(browsing):.1f} ms"
    report("Work a frame in the launcher: median; worst", spread)
    report("The frame that first opens Settings", f"{max(settings):.0f} ms")
    report("The frame that first opens a game", f"{max(game):.0f} ms")


def report(name, figure, met=None, target=""):
    verdict = "" if met is None else f"{'meets' if met else 'MISSES'} the target of {target}"
    print(f"{name:46}{figure:22}{verdict}".rstrip(), flush=True)


def main():
    with chromium() as browser, StaticHost(SITE, compress=True) as ours:
        print(f"\nChromium {browser.version}, headless, on {os.cpu_count()} cores\n")
        measure_start_up(browser, ours)
        measure_launcher(browser, ours)
        measure_frames(browser, ours)
        measure_fight(browser, ours)
        measure_stampede(browser, ours)


if __name__ == "__main__":
    main()
