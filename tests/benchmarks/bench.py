"""What every benchmark is given, and how it reports."""

from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import Browser

from tests.browser.hosting import StaticHost
from tests.browser.player import Player

QUICK_SHARE = 0.2
SETTLING_MILLISECONDS = 500
"""Lets the last visit's process go and the next one's start."""


class NotMeasuredError(Exception):
    """The page was not doing what the figure would have claimed."""


class Bench(NamedTuple):
    """A browser, the built site, and how much trouble to take."""

    browser: Browser
    site: Path
    is_quick: bool
    minutes: float

    def samples(self, usual):
        """Of rounds, seconds or ticks."""
        return max(1, round(usual * QUICK_SHARE)) if self.is_quick else usual

    def host(self, line=None):
        return StaticHost(self.site, compress=True, etags=True, line=line)

    @contextmanager
    def first_visit(self, *scripts, player_class=Player):
        """A blank tab in a profile that has seen nothing. `scripts` run before each page's own."""
        with self.browser.new_context(viewport={"width": 960, "height": 540}) as context:
            for script in scripts:
                context.add_init_script(script)
            player = player_class(context.new_page())
            player.page.wait_for_timeout(SETTLING_MILLISECONDS)
            yield player


def require(holds, otherwise):
    if not holds:
        raise NotMeasuredError(otherwise)


def heading(words):
    print(f"\n{words}", flush=True)


def report(name, figure, met=None, target=""):
    verdict = "" if met is None else f"{'meets' if met else 'MISSES'} the target of {target}"
    print(f"  {name:50} {figure:30} {verdict}".rstrip(), flush=True)
