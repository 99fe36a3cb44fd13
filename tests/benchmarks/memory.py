"""The page's memory through switches between games, and then through a long spell of play."""

import re
import time
from functools import partial
from itertools import cycle, islice
from pathlib import Path
from statistics import median
from typing import NamedTuple

from game.arcade.catalogue import GAMES
from tests.benchmarks import playing
from tests.benchmarks.bench import heading, report, require
from tests.benchmarks.plain_chromium import page_in_plain_chromium
from tests.benchmarks.probes import CATCH_PYTHON, LISTEN, require_sound

MOST_MEGABYTES = 400
MOST_GROWTH = 0.03
"""Flat means that the last third's median is no more than this above the middle third's."""

SWITCHES, SWITCH_SECONDS = 50, 1.5
STINT_SECONDS = 20
PLAYED = (playing.typing, playing.sparring, playing.defending, playing.walking)
WATCHED = tuple(partial(playing.watching_demo, game=game) for game in GAMES)


class Sample(NamedTuple):
    """No collection is forced first, since none is for a player."""

    page_mb: float
    """The proportional set of the page's process, which holds its workers too."""
    resident_mb: float
    """The same, but counting in full what it shares with Chromium's other processes."""
    wasm_mb: float
    js_mb: float
    dom_nodes: int


DETAILS = {
    "resident_mb": "Resident, with Chromium's shared code, MB",
    "wasm_mb": "WebAssembly heap, MB",
    "js_mb": "JavaScript heap, MB",
    "dom_nodes": "DOM nodes",
}


class Gauge:
    """Takes samples of one page."""

    def __init__(self, player):
        self._player = player
        self._browser_tools = player.page.context.browser.new_browser_cdp_session()
        self._page_tools = player.page.context.new_cdp_session(player.page)

    def sample(self):
        processes = self._browser_tools.send("SystemInfo.getProcessInfo")["processInfo"]
        renderers = [process for process in processes if process["type"] == "renderer"]
        busiest = max(renderers, key=lambda process: process["cpuTime"])
        sizes = Path(f"/proc/{busiest['id']}/smaps_rollup").read_text()
        kilobytes = dict(re.findall(r"(\w+): +(\d+) kB", sizes))
        return Sample(
            int(kilobytes["Pss"]) * 1024 / 1e6,
            int(kilobytes["Rss"]) * 1024 / 1e6,
            self._player.page.evaluate("pyodideApi.public_api._module.HEAP8.length") / 1e6,
            self._page_tools.send("Runtime.getHeapUsage")["usedSize"] / 1e6,
            self._page_tools.send("Memory.getDOMCounters")["nodes"],
        )


def switch_games(player, gauge, switches):
    """By way of the launcher, into a run that is played or, every other round, a demo."""
    samples, last_game = [], None
    for stint in islice(cycle((*PLAYED[:3], *WATCHED)), switches):
        playing.go_to(player, "")
        state = playing.states_over(stint(player), SWITCH_SECONDS)[0]
        require(state["game"] != last_game and state["screen"] == "play", "a switch went astray")
        last_game = state["game"]
        samples.append(gauge.sample())
    return samples


def play_on(player, gauge, minutes):
    samples, stints = [], cycle((*PLAYED, *WATCHED))
    until = time.monotonic() + minutes * 60
    while time.monotonic() < until or len(samples) < 3:
        states = playing.states_over(next(stints)(player), min(STINT_SECONDS, minutes * 5))
        in_play = sum(state["screen"] == "play" for state in states)
        require(in_play > len(states) / 2, f"{states[-1]['game']} was at {states[-1]['screen']}")
        samples.append(gauge.sample())
    return samples


def thirds(values):
    size = len(values) // 3
    return median(values[:size]), median(values[-2 * size : -size]), median(values[-size:])


def report_samples(samples):
    page = [sample.page_mb for sample in samples]
    first, middle, last = thirds(page)
    most, growth = max(page), last / middle - 1
    report("The page at its largest", f"{most:.0f} MB", most < MOST_MEGABYTES, "400 MB")
    report("Its median in each third, MB", f"{first:.0f}; {middle:.0f}; {last:.0f}")
    report("The last third against the middle", f"{growth:+.1%}", growth <= MOST_GROWTH, "+3%")
    for field, name in DETAILS.items():
        medians = thirds([getattr(sample, field) for sample in samples])
        report(name, "; ".join(f"{value:.0f}" for value in medians))


def run(bench):
    require(
        Path("/proc/self/smaps_rollup").exists(), "it reads a process's size from Linux's /proc"
    )
    scripts = (CATCH_PYTHON, LISTEN, playing.saving_in_the_hall())
    with bench.host() as host, page_in_plain_chromium(bench, host, scripts) as player:
        playing.start_sound(player)
        require_sound(player)
        gauge = Gauge(player)
        report(
            "The page at the launcher, with every game fetched", f"{gauge.sample().page_mb:.0f} MB"
        )

        switches = bench.samples(SWITCHES)
        heading(f"Through {switches} switches between games")
        report_samples(switch_games(player, gauge, switches))
        if bench.minutes:
            heading(f"Through {bench.minutes:g} minutes of play on the same page")
            report_samples(play_on(player, gauge, bench.minutes))
        playing.go_to(player, "")
        require_sound(player)
        require(not player.problems, f"the page complained: {player.problems[:3]}")
