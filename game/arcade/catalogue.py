"""The games, by their names in the address. The build reads this to know which packs to ship."""

from typing import NamedTuple


class Listing(NamedTuple):
    """A game, named but not imported: the first screen pays for no game that it does not show."""

    address: str
    package: str
    """The folder under `game/`, `assets/` and `game/baked/` alike."""


GAMES = (Listing("man-over-board", "man_over_board"),)

PACKS = ("arcade", *(game.package for game in GAMES))

FRONT_PAGE = GAMES[0]
"""What an address that names no game opens."""
