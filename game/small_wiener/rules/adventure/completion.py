"""How much of the castle a journey has seen, and what it should do next."""

from game.small_wiener.content.castle import CASTLE, FINALE
from game.small_wiener.content.prizes import PRIZES
from game.small_wiener.content.style import RANKS
from game.small_wiener.saves.journey import Journey

SECRETS = frozenset(prize.name for prize in PRIZES.values() if prize.is_secret)

_ERRANDS = {
    "mainspring": "the Mainspring from the Kitchens",
    "pendulum": "the Pendulum from the Baths",
}


def is_finished(journey: Journey) -> bool:
    return FINALE.name in journey.cleared


def percent_complete(journey: Journey) -> int:
    """Each room, each prize and the ending count for one."""
    done = len(journey.visited & CASTLE.keys()) + len(journey.found & PRIZES.keys())
    return 100 * (done + is_finished(journey)) // (len(CASTLE) + len(PRIZES) + 1)


def usual_rank(journey: Journey) -> int:
    """The style rank at the average kill."""
    return min(len(RANKS) - 1, round(journey.ranks_at_kills / max(1, journey.kills)))


def errand(journey: Journey) -> str:
    if "hall" not in journey.visited:
        return "Get into the castle."
    if wanted := [words for part, words in _ERRANDS.items() if part not in journey.found]:
        return f"Fetch {', and '.join(wanted)}."
    if "bell-hammer" not in journey.found:
        return "Fetch the Bell Hammer from the Rookery, right of the hall's top."
    if "going-train" not in journey.visited and not is_finished(journey):
        return "Climb the clock tower, left of the hall's top."
    return "Good dog." if is_finished(journey) else "Have a word with the Duchess, behind the dial."
