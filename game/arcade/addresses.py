"""Makes sense of an address. One that has none gets a notice, and the nearest thing that does."""

from collections.abc import Callable

from game.arcade.catalogue import CABINETS, GAMES
from game.engine.fields import quoted
from game.engine.replay import LARGEST_SEED

LAUNCHER = ""
SETTINGS = "settings"
CONTROLS = "controls"


def place_of(fragment: str, only_game: str, notify: Callable[[str], None]) -> str:
    """A playable game's address, or one of the three above."""
    name, _, within = fragment.strip().strip("/").lower().partition("/")
    places = [only_game] if only_game else [SETTINGS, CONTROLS, *(game.address for game in GAMES)]
    place = name if name in places else only_game or LAUNCHER
    unbuilt = next((game for game in CABINETS if game.address == name and game not in GAMES), None)
    if unbuilt and not only_game:
        notify(f"{unbuilt.name} is coming soon, so here is the arcade.")
    elif within or (name and name != place):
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
