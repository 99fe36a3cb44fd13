"""What a player has to show for their time, as numbers that play never lowers."""

from game.small_wiener.saves.slots import SLOTS
from game.tower_defender.saves.battles import BATTLES

_JOURNEY_SETS = ("found", "visited", "opened", "cleared", "met")


def achievements(saves):
    """From `audit.opened`. Nobody here erases a slot, rewinds or begins a battle again."""
    sea, castle = saves["man-over-board"], saves["small-wiener"]
    stars = saves["tower-defender"].stars
    found = {
        "best score": sea.best_score,
        **{f"best on {board}": score for board, score in sea.boards.items()},
        "runs logged": len(saves["man-over-board-logbook"].entries),
        "dinner": castle.has_finished,
        **{f"trial {name}": 1 for name in castle.trials},
        **{f"stars on {level}": count for level, count in stars.items()},
        **{f"bought {name}": 1 for name in saves["tower-defender-kit"].bought},
    }
    for slot in SLOTS:
        journey = saves[slot.name]
        found |= {f"{slot.name} {count}": getattr(journey, count) for count in ("exp", "ticks")}
        found |= {f"{slot.name} {k} {n}": 1 for k in _JOURNEY_SETS for n in getattr(journey, k)}
    for level, form in BATTLES.items():
        battle = saves[form.name]
        # A battle may go from its slot only once the stars that it won are safe.
        is_won = battle.saved_at_milliseconds and not battle.snapshot and level in stars
        if battle.snapshot or is_won:
            found[f"{level} kept or won"] = battle.saved_at_milliseconds
    return found


def losses(earlier, later):
    before, after = achievements(earlier), achievements(later)
    now = {name: after.get(name, 0) for name in before}
    return {name: (had, now[name]) for name, had in before.items() if now[name] < had}


def check_nothing_lost(earlier, later):
    assert not losses(earlier, later), f"Lost, as it was and as it is: {losses(earlier, later)}"
