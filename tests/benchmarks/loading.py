"""Bytes and time to a working launcher, on a first and a repeat visit, against stock Pyodide."""

import shutil
import tempfile
from pathlib import Path
from statistics import median
from typing import NamedTuple

from game.arcade.catalogue import GAMES
from tests.benchmarks import playing
from tests.benchmarks.bench import SETTLING_MILLISECONDS, heading, report, require
from tests.browser.hosting import Line, StaticHost
from tests.browser.player import NO_SERVICE_WORKER, PATIENCE_SECONDS
from web.bundler import sources

LOOPBACK_ROUNDS, LINE_ROUNDS, REPEAT_ROUNDS = 21, 7, 3
LINE_MEGABITS = 50
AFTERMATH_MILLISECONDS = 2500
"""Long enough for the service worker to start on whatever it means to fetch."""

STOCK_PAGE = """<!doctype html><link rel="icon" href="data:,"><script type="module">
import { loadPyodide } from "./pyodide.mjs";
await loadPyodide();
console.log("ready", performance.now());
</script>"""

ANNOUNCE_READY = """(async () => {
  let state;
  while (!(state = await window.arcade?.state())?.widgets?.length) {
    await new Promise((wake) => setTimeout(wake, 5));
  }
  console.log("ready", performance.now(), state.game, state.widgets.length);
})()"""


class Visit(NamedTuple):
    """Up to the moment at which the page was ready."""

    seconds: float
    sent: list[tuple[str, int]]


def megabytes(sent):
    return sum(size for _, size in sent) / 1e6


def visit(page, host, *, is_ours=True):
    host.sent.clear()
    with page.expect_console_message(
        lambda said: said.text.startswith("ready"), timeout=PATIENCE_SECONDS * 1000
    ) as ready:
        page.goto(host.url, wait_until="commit")
    _, milliseconds, *shown = ready.value.text.split()
    if is_ours:
        require(shown[0] == "launcher" and int(shown[1]) >= len(GAMES), f"it opened at {shown}")
    return Visit(float(milliseconds) / 1000, list(host.sent))


def first_visit(bench, host, *, is_ours=True):
    with bench.first_visit(ANNOUNCE_READY if is_ours else "") as player:
        return visit(player.page, host, is_ours=is_ours)


def repeat_visit(bench, host):
    """Gives it with all that the first visit went on to fetch, and all that it fetched itself."""
    with bench.first_visit(ANNOUNCE_READY) as player:
        visit(player.page, host)
        playing.wait_for_offline_copy(player)
        kept = list(host.sent)
        page = player.page.context.new_page()
        player.page.close()
        page.wait_for_timeout(SETTLING_MILLISECONDS)
        again = visit(page, host)
        page.wait_for_timeout(AFTERMATH_MILLISECONDS)
        return again, kept, list(host.sent)


def measure_line(bench, stock_site, rounds, megabits=None):
    line = Line(megabits) if megabits else None
    with bench.host(line) as ours, StaticHost(stock_site, compress=True, line=line) as stock:

        def one_round():
            return first_visit(bench, ours), first_visit(bench, stock, is_ours=False)

        one_round()  # The hosts gzip each file when it is first asked for.
        pairs = [one_round() for _ in range(bench.samples(rounds))]
        repeats = [repeat_visit(bench, ours) for _ in range(bench.samples(REPEAT_ROUNDS))]

    if megabits:
        fastest = max(megabytes(one.sent) * 8 / one.seconds for pair in pairs for one in pair)
        require(fastest <= megabits, f"a visit got {fastest:.0f} Mbit/s")
    report_first_visits(pairs)
    report_repeat_visits(repeats, median(ours.seconds for ours, _ in pairs))


def report_first_visits(pairs):
    ours, stock = zip(*pairs, strict=True)
    size = median(megabytes(one.sent) for one in ours)
    report("Downloaded before the launcher takes input", f"{size:.2f} MB", size <= 7, "7 MB")
    report("Downloaded by stock Pyodide alone", f"{megabytes(stock[0].sent):.2f} MB")
    report("Start-up", f"{median(one.seconds for one in ours):.2f} s")
    report("Start-up of stock Pyodide alone", f"{median(one.seconds for one in stock):.2f} s")
    ratios = [one.seconds / other.seconds for one, other in pairs]
    spread = f"{median(ratios):.2f} ({min(ratios):.2f} to {max(ratios):.2f})"
    report("Start-up, as a share of stock Pyodide's", spread, median(ratios) <= 0.5, "0.5")


def report_repeat_visits(repeats, first_seconds):
    visits, kept, fetched = zip(*repeats, strict=True)
    report("In all, once the offline copy is kept", f"{median(map(megabytes, kept)):.2f} MB")
    again = sorted({name for sent in fetched for name, _ in sent})
    report(
        "Downloaded again on a repeat visit", ", ".join(again) or "nothing", not again, "nothing"
    )
    seconds = median(one.seconds for one in visits)
    figure = f"{seconds / first_seconds:.2f} ({seconds:.2f} s)"
    report(
        "Its start-up, as a share of a first visit's", figure, seconds < first_seconds, "under 1"
    )


def measure_games(bench):
    """With no offline copy, which would fetch every game at once."""
    with bench.host() as host:
        launchers = dict(first_visit(bench, host).sent)
        for game in GAMES:
            with bench.first_visit(NO_SERVICE_WORKER) as player:
                host.sent.clear()
                player.open(f"{host.url}#{game.address}")
                playing.wait_for_packs(player, game)
            further = [(name, size) for name, size in host.sent if name not in launchers]
            bundles = [name for name, _ in further if name.startswith(game.package)]
            require(len(bundles) == 2, f"{game.name} came as {bundles}")
            size = megabytes(further)
            report(game.name, f"{size:.2f} MB", size <= 4, "4 MB")


def run(bench):
    with tempfile.TemporaryDirectory() as folder:
        stock_site = shutil.copytree(sources.pyodide(), Path(folder, "stock"))
        (stock_site / "index.html").write_text(STOCK_PAGE)
        heading("On loopback")
        measure_line(bench, stock_site, LOOPBACK_ROUNDS)
        heading(f"At {LINE_MEGABITS} Mbit/s")
        measure_line(bench, stock_site, LINE_ROUNDS, LINE_MEGABITS)
    heading("Downloaded besides for all of each game")
    measure_games(bench)
