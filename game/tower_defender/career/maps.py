"""The addresses of generated maps. A day's map is the one whose seed is its date."""

from datetime import date

from game.tower_defender.rules.generation import MAP

DAILY = "daily"
DAILY_YEARS = range(2020, 2200)


def daily_address(day: date) -> str:
    return f"{MAP}/{day:%Y%m%d}"


def day_of(address: str) -> date | None:
    mode, _, seed = address.partition("/")
    try:
        day = date(int(seed[:-4]), int(seed[-4:-2]), int(seed[-2:]))
    except (ValueError, OverflowError):
        return None
    return day if mode == MAP and day.year in DAILY_YEARS else None


def slot_of(address: str) -> str:
    """The save in which its unfinished battle is kept."""
    return DAILY if day_of(address) else address.partition("/")[0]
