"""Plays in a browser with a profile on disk, ends the tab at a random moment, and comes back."""

import os
import random
import signal
import time
from contextlib import suppress
from enum import StrEnum
from itertools import cycle, islice

from game.engine.signals import FileGiven
from tests.browser.player import Player
from tests.soak import audit, shelves
from tests.soak.achievements import check_nothing_lost, losses
from tests.soak.acts import Upset
from tests.soak.browser_rig import BrowserRig, stocking
from tests.soak.clutter import TESTS
from tests.soak.hands import Keys, stroke
from tests.soak.in_browser import WINDOW, click_once_listed
from web.browsers import chromium_on_path

GAMES = {
    "man-over-board": ("1 Player",),
    "small-wiener": ("Adventure", "Slot 1"),
    "tower-defender/level-1": (),
}
"""Each address, with the clicks that lead from it into play."""

LONGEST_PLAY_TICKS = 90
LONGEST_LAST_MOMENT_SECONDS = 0.05


class Ending(StrEnum):
    TAB_CLOSED = "the tab is closed"
    RENDERER_KILLED = "its renderer is killed"
    BROWSER_CLOSED = "the browser is closed"
    BROWSER_KILLED = "the browser is killed"


class Closer:
    """It signals only the processes that its own browser names."""

    def __init__(self, chromium, url, profile):
        self._chromium, self._url, self._profile = chromium, url, profile
        self._context = None

    def close_at_random(self, seed, count):
        """Gives a line about each closing. Twelve in a row pair each game with each ending."""
        dice = random.Random(seed)
        try:
            self._stock_the_profile()
            on_disk = self._open("")
            for address, ending in islice(zip(cycle(GAMES), cycle(Ending)), count):
                seen = self._play(dice, address)
                self._end(dice, ending)
                is_read_from_disk, found = not self._context, self._open(address)
                # Chromium's main process holds localStorage, and writes it out some time later.
                check_nothing_lost(on_disk if ending is Ending.BROWSER_KILLED else seen, found)
                on_disk = found if is_read_from_disk else on_disk
                unwritten = ", ".join(losses(seen, found))
                yield f"{address}: {ending}" + f", before it had written {unwritten}" * bool(
                    unwritten
                )
        finally:
            self._close_the_browser()

    def _stock_the_profile(self):
        page = self._launch().new_page()
        page.goto(f"{self._url}favicon.png")
        page.evaluate(f"() => {{ {stocking(shelves.in_the_room('hall'))} }}")
        self._close_the_browser()

    def _launch(self):
        self._context = self._context or self._chromium.launch_persistent_context(
            self._profile, executable_path=chromium_on_path(), **WINDOW
        )
        return self._context

    def _open(self, address):
        self._player = player = Player(self._launch().new_page())
        self._rig = BrowserRig(player)
        player.open(f"{self._url}#{address}")
        assert not player.notices(), player.notices()
        return audit.check_saves(self._rig.saves())

    def _play(self, dice, address):
        player, keys = self._player, Keys(dice)
        player.page.evaluate("(address) => { location.hash = address }", address)
        for label in GAMES[address]:
            click_once_listed(player, label)
        state = player.wait_until(lambda s: s["screen"] == "play" and address.startswith(s["game"]))
        last_tick = state["tick"] + dice.randint(1, LONGEST_PLAY_TICKS)
        while (state := player.state())["tick"] < last_tick:
            if "row" in state:
                self._rig.do(keys.type(state["row"][state["pointer"] :][:8]))
            else:
                self._rig.do(keys.hold([dice.choice(["left", "right"]), "cross"], 5))
        self._rig.do([Upset.PAGE_HIDDEN] * (dice.random() < 0.7))
        assert not player.problems, player.problems
        return audit.check_saves(self._rig.saves())

    def _end(self, dice, ending):
        """Most often a save has just been set off, by a pause or by an import of several keys."""
        session = self._context.browser.new_browser_cdp_session()
        processes = session.send("SystemInfo.getProcessInfo")["processInfo"]
        sample = TESTS / "saves/tower-defender-career-format-1.json"
        dropped = FileGiven(sample.name, sample.read_bytes())
        self._rig.do(dice.choice([[], stroke("Escape"), stroke("Escape"), [dropped]]))
        time.sleep(dice.uniform(0, LONGEST_LAST_MOMENT_SECONDS))
        page = self._player.page
        match ending:
            case Ending.TAB_CLOSED:
                page.close()
            case Ending.RENDERER_KILLED:
                with page.expect_event("crash"):
                    _kill(each for each in processes if each["type"] == "renderer")
                page.close()
            case Ending.BROWSER_CLOSED:
                self._close_the_browser()
            case Ending.BROWSER_KILLED:
                with self._context.expect_event("close"):
                    _kill(processes)
                self._context = None

    def _close_the_browser(self):
        if self._context:
            self._context.close()
        self._context = None


def _kill(processes):
    for process in processes:
        with suppress(ProcessLookupError):
            os.kill(process["id"], signal.SIGKILL)
