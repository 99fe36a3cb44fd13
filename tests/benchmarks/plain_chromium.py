"""A page that weighs what a player's does.

While Playwright is attached, the page keeps a copy of every download for the developer tools. So
this starts Chromium apart from it, lets go once all has been fetched, and attaches afresh.
"""

import subprocess
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

from game.arcade.catalogue import GAMES
from tests.benchmarks import playing
from tests.benchmarks.bench import require
from tests.browser.player import PATIENCE_SECONDS, Player
from web.browsers import chromium_on_path

SWITCHES = (
    *("--headless", "--no-sandbox", "--mute-audio", "--no-first-run", "--disable-dev-shm-usage"),
    *("--disable-background-networking", "--disable-component-update", "--disable-sync"),
    "--remote-debugging-port=0",
)


@contextmanager
def _plain_chromium(executable):
    """Gives the address to attach at."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        command = [executable, *SWITCHES, f"--user-data-dir={profile}", "about:blank"]
        with subprocess.Popen(command, stderr=subprocess.DEVNULL) as process:
            try:
                yield f"http://127.0.0.1:{_port_in(Path(profile, 'DevToolsActivePort'))}"
            finally:
                process.terminate()


def _port_in(file):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (file.exists() and (lines := file.read_text().split())):
        require(time.monotonic() < deadline, "Chromium did not start")
        time.sleep(0.1)
    return lines[0]


@contextmanager
def _attached(chromium, address):
    browser = chromium.connect_over_cdp(address)
    try:
        page = browser.contexts[0].pages[0]
        page.set_viewport_size({"width": 960, "height": 540})
        yield Player(page)
    finally:
        browser.close()  # This only lets go of it.


@contextmanager
def page_in_plain_chromium(bench, url, scripts):
    chromium = bench.browser.browser_type
    with _plain_chromium(chromium_on_path() or chromium.executable_path) as address:
        with _attached(chromium, address) as player:
            for script in scripts:
                player.page.add_init_script(script)
            player.open(url)
            for game in GAMES:
                playing.wait_for_packs(player, game)
            playing.wait_for_offline_copy(player)
        with _attached(chromium, address) as player:
            yield player
