"""What one site holds: the whole arcade, or a single game that it opens straight into."""

from typing import NamedTuple

from game.arcade.catalogue import GAMES, LAUNCHER_PACK, SHARED_PACK, Listing


class Edition(NamedTuple):
    """Every edition has the same `.apk`. They differ in their page and their packs."""

    name: str
    """The stem of its files in `dist/`."""
    title: str
    description: str
    only: str
    """The address of its one game, or empty for the whole arcade."""
    pack_of_address: dict[str, str]

    @property
    def front_pack(self) -> str:
        return self.pack_of_address[""]

    @property
    def packs(self) -> list[str]:
        return list(dict.fromkeys([SHARED_PACK, *self.pack_of_address.values()]))

    @property
    def games(self) -> list[Listing]:
        return [game for game in GAMES if game.package in self.packs]


def _alone(game: Listing) -> Edition:
    packs = {"": game.package, game.address: game.package}
    return Edition(game.address, game.name, game.pitch, game.address, packs)


ARCADE = Edition(
    name="three-credits",
    title="Three Credits",
    description=f"An arcade in your browser. Play {', '.join(game.name for game in GAMES)}.",
    only="",
    pack_of_address={"": LAUNCHER_PACK} | {game.address: game.package for game in GAMES},
)

EDITIONS = (ARCADE, *map(_alone, GAMES))
