"""Makes sense of an address. One that has none gets a notice, and the nearest thing that does."""

from collections.abc import Callable
from typing import NamedTuple

from game.arcade.catalogue import GAMES
from game.engine.dice import LARGEST_SEED
from game.engine.fields import quoted

FRONT_PAGE = ""
SETTINGS = "settings"
CONTROLS = "controls"
REPLAYS = "replays"


class Place(NamedTuple):
    """A game or the front page, and the shared menu that is open over it, if one is."""

    game: str = FRONT_PAGE
    panel: str = ""
    inside: str = ""
    """One of the game's doors and what follows it, with its capitals."""

    @property
    def fragment(self) -> str:
        return "/".join(filter(None, self))


def place_of(fragment: str, only_game: str, notify: Callable[[str], None]) -> Place:
    wanted = fragment.strip().strip("/").lower()
    name, _, rest = wanted.partition("/")
    playable = [only_game] if only_game else [game.address for game in GAMES]
    doors = next((game.doors for game in GAMES if game.address == name), ())
    if name in playable and rest.partition("/")[0] in doors:
        return Place(name, inside=fragment.strip().strip("/").partition("/")[2])
    game, panel = (name, rest) if name in playable else (FRONT_PAGE, wanted)
    place = Place(game, panel if panel in {SETTINGS, CONTROLS, REPLAYS} else "")
    if place.fragment != wanted:
        notify(f"There is nothing at “#{quoted(fragment)}”, so here is the nearest thing.")
    return place


def seed_of(written: str, notify: Callable[[str], None]) -> int | None:
    digits = written.strip()
    if not digits:
        return None
    short = len(digits) <= len(str(LARGEST_SEED))
    if short and digits.isdecimal() and int(digits) <= LARGEST_SEED:
        return int(digits)
    notify(
        f"The seed “{quoted(written)}” is not a whole number from 0 to {LARGEST_SEED}, "
        "so runs will be random."
    )
    return None
