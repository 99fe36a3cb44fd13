"""Opens the scene that an address names."""

import importlib
import os

from game.arcade.catalogue import FRONT_PAGE, GAMES, Listing
from game.arcade.loading import Loading
from game.engine.host import Address, Host
from game.engine.replay import LARGEST_SEED
from game.engine.scene import Scene
from game.kit.pack import Pack

LONGEST_QUOTE = 40


class AddressRouter:
    """An address that makes no sense gets a notice, and the nearest thing that does."""

    def __init__(self, host: Host) -> None:
        self._host = host
        self._listing = FRONT_PAGE
        self._fixed_seed: int | None = None

    @property
    def game(self) -> str:
        return self._listing.address

    def open(self, address: Address) -> Scene:
        self._listing = listing = self._find(address.fragment)
        self._fixed_seed = self._read_seed(address.seed)
        self._host.audio.stop_notes()

        def title() -> Scene:
            cabinet = importlib.import_module(f"game.{listing.package}.cabinet")
            pack = Pack(listing.package, self._host.audio)
            scene: Scene = cabinet.Cabinet(pack, self._next_seed).title()
            return scene

        return Loading(self._host, listing.package, then=title)

    def _find(self, fragment: str) -> Listing:
        name, _, place = fragment.strip().strip("/").lower().partition("/")
        listing = next((game for game in GAMES if game.address == name), None)
        if place or (name and not listing):
            self._host.notify(f"There is nothing at “#{_quoted(fragment)}”, so here is the title.")
        return listing or FRONT_PAGE

    def _read_seed(self, written: str) -> int | None:
        digits = written.strip()
        if not digits:
            return None
        short = len(digits) <= len(str(LARGEST_SEED))
        if short and digits.isdecimal() and int(digits) <= LARGEST_SEED:
            return int(digits)
        self._host.notify(
            f"The seed “{_quoted(written)}” is not a whole number from 0 to {LARGEST_SEED}, "
            "so runs will be random."
        )
        return None

    def _next_seed(self) -> int:
        # Not from `random`, which pygbag's stock runtime starts from the same seed every time.
        return int.from_bytes(os.urandom(4)) if self._fixed_seed is None else self._fixed_seed


def _quoted(text: str) -> str:
    return text if len(text) <= LONGEST_QUOTE else text[:LONGEST_QUOTE] + "…"
