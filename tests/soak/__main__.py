"""Gives the arcade seeded random input, natively or in Chromium, or closes its tab at random."""

import argparse
import math
import os
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from playwright.sync_api import sync_playwright

from tests.browser.hosting import StaticHost
from tests.browser.player import chromium
from tests.soak import episode, in_browser
from tests.soak.census import every_screen
from tests.soak.closing import Closer
from tests.soak.report import total_of
from tests.soak.starts import STARTS
from web.bundler.paths import SITE

NATIVE_TICKS, BROWSER_TICKS = 1_000_000, 10_800


def arguments():
    parser = argparse.ArgumentParser("python -m tests.soak", description=__doc__)
    add = parser.add_argument
    add("--ticks", type=int, help=f"{NATIVE_TICKS:,} natively, and {BROWSER_TICKS:,} in a browser")
    add("--seed", type=int, default=1)
    add("--jobs", type=int, default=os.cpu_count(), help="processes, natively: one for each core")
    add("--browser", action="store_true", help="soak the built site in Chromium")
    add("--closings", type=int, metavar="N", help="end the built site's tab N times instead")
    add("--episode", type=int, help="run only the episode with this number")
    add("--episode-ticks", type=int, help="the length of each episode")
    return parser.parse_args()


def episodes(given, usual_ticks, usual_episode_ticks):
    ticks = given.episode_ticks or usual_episode_ticks
    count = math.ceil((given.ticks or usual_ticks) / ticks)
    return range(count) if given.episode is None else [given.episode], ticks


def natively(given):
    screens = every_screen()
    numbers, ticks = episodes(given, NATIVE_TICKS, episode.EPISODE_TICKS)
    with ProcessPoolExecutor(given.jobs) as pool:
        total = total_of(pool.map(partial(episode.run_episode, given.seed, ticks=ticks), numbers))
    rates = ", ".join(f"{share}% at {hertz} Hz" for hertz, share in episode.REFRESH_RATES.items())
    print(f"{total.ticks:,} ticks of random input in {total.episodes} episodes")
    print(f"Every tick is run, but not every one is drawn: episodes are {rates},")
    print("and at the lowest rate the drawing is clipped to one pixel")
    print(f"{len(total.screens)} of {len(screens)} screens visited")
    print(
        f"{total.moments_left} moments on {len(total.screens_left)} screens left for the front "
        "page by keys, a pad, a mouse and touch, each alone"
    )
    print(f"{total.replays} replays played back to their hashes")
    unvisited = sorted(screens - total.screens) if total.episodes >= len(STARTS) else []
    for name in unvisited:
        print(f"Never visited: {name}. Give it a start in tests/soak/starts.py.")
    return len(total.failures) + len(unvisited)


def in_chromium(given):
    numbers, ticks = episodes(given, BROWSER_TICKS, in_browser.EPISODE_TICKS)
    with chromium() as browser, StaticHost(SITE) as host:
        visit = partial(in_browser.run_episode, browser, host.url, given.seed, ticks=ticks)
        total = total_of(map(visit, numbers))
    print(f"{total.ticks:,} ticks of random input in {total.episodes} episodes, in Chromium")
    print(f"{len(total.screens)} screens visited: {', '.join(sorted(total.screens))}")
    print(f"{total.replays} replays played back natively to their hashes")
    return len(total.failures)


def closings(given):
    """The first failure ends it, since the profile can no longer be trusted."""
    print(f"To repeat this: python -m tests.soak --closings {given.closings} --seed {given.seed}")
    with (
        sync_playwright() as playwright,
        StaticHost(SITE) as host,
        tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile,
    ):
        closer = Closer(playwright.chromium, host.url, profile)
        for number, line in enumerate(closer.close_at_random(given.seed, given.closings), 1):
            print(f"{number}. {line}", flush=True)
    return 0


def main():
    os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
    given, began = arguments(), time.monotonic()
    if not SITE.is_dir():
        sys.exit("There is nothing built to soak. Run ./build.sh first.")
    failures = (closings if given.closings else in_chromium if given.browser else natively)(given)
    print(f"{failures} failures with seed {given.seed}, in {time.monotonic() - began:.0f} s")
    return bool(failures)


if __name__ == "__main__":
    sys.exit(main())
