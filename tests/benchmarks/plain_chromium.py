"""A page that weighs what a player's does.

While Playwright is attached, the page keeps a copy of every download for the developer tools. So
this starts Chromium apart from it, and attaches only once all has been fetched.
"""

import json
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
QUIET_SECONDS = 6
"""With no request for so long, the page has fetched all that it will."""


@contextmanager
def _plain_chromium(executable, url, scripts):
    """Gives the address to attach at."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        extension = _extension_running(scripts, Path(profile, "probes"))
        folders = (f"--user-data-dir={profile}", f"--load-extension={extension}")
        command = [executable, *SWITCHES, *folders, url]
        with subprocess.Popen(command, stderr=subprocess.DEVNULL) as process:
            try:
                yield f"http://127.0.0.1:{_port_in(Path(profile, 'DevToolsActivePort'))}"
            finally:
                process.terminate()


def _extension_running(scripts, folder):
    """With nothing attached, only an extension can run a script before the page's own."""
    entry = {"matches": ["http://127.0.0.1/*"], "run_at": "document_start", "world": "MAIN"}
    manifest = {"manifest_version": 3, "name": "Probes", "version": "1"}
    folder.mkdir()
    (folder / "probes.js").write_text("\n".join(f"{{ {script} }}" for script in scripts))
    (folder / "manifest.json").write_text(
        json.dumps(manifest | {"content_scripts": [entry | {"js": ["probes.js"]}]})
    )
    return folder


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


def _wait_for_quiet(host):
    sent = None
    while sent != len(host.sent):
        sent = len(host.sent)
        time.sleep(QUIET_SECONDS)


@contextmanager
def page_in_plain_chromium(bench, host, scripts):
    chromium = bench.browser.browser_type
    with _plain_chromium(chromium_on_path() or chromium.executable_path, host.url, scripts) as at:
        _wait_for_quiet(host)
        with _attached(chromium, at) as player:
            for game in GAMES:
                playing.wait_for_packs(player, game)
            playing.wait_for_offline_copy(player)
            yield player
