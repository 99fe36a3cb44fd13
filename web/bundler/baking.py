"""Brings `game/baked/` up to date."""

import sys

from assets.bakery.packs import stale_packs
from web.bundler.cache import cache_root
from web.bundler.paths import ROOT
from web.bundler.reporting import run, step


def bake() -> None:
    """In a process of its own, so that a running dev server bakes the art as it now stands."""
    if stale := [name for name, _ in stale_packs()]:
        with step(f"Baking {', '.join(stale)}"):
            run(sys.executable, "-m", "assets.bakery.packs", cache_root() / "bakery", cwd=ROOT)
