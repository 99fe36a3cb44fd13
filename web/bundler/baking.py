"""Brings `game/baked/` up to date."""

from assets.bakery.packs import bake_pack, stale_packs
from web.bundler.cache import cache_root, exclusive
from web.bundler.paths import BUILD
from web.bundler.reporting import step


def bake() -> None:
    with exclusive(BUILD / "bake.lock"):
        for name, stamp in stale_packs():
            with step(f"Baking {name}"):
                bake_pack(name, stamp, cache_root() / "bakery")


if __name__ == "__main__":
    bake()
