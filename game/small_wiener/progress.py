"""The trials cleared and the best times. The launcher imports only this of the game."""

from typing import NamedTuple

from game.engine.fields import Fields
from game.engine.saves import SaveFormat
from game.engine.wording import clock, counted
from game.small_wiener.saves.journey import Splits, read_splits, written_splits


class Progress(NamedTuple):
    """Trials go by name, so that their order can change. An assisted run sets no best."""

    trials: frozenset[str] = frozenset()
    has_finished: bool = False
    best_adventure: Splits = ()
    best_rush: Splits = ()


def joined(one: Progress, other: Progress) -> Progress:
    return Progress(
        one.trials | other.trials,
        one.has_finished or other.has_finished,
        _quicker(one.best_adventure, other.best_adventure),
        _quicker(one.best_rush, other.best_rush),
    )


def summary(progress: Progress) -> str:
    if progress.best_adventure:
        return f"Dinner in {clock(progress.best_adventure[-1][1])}"
    if progress.has_finished:
        return "Dinner was served"
    count = len(progress.trials)
    return f"{counted(count, 'trial')} cleared" if count else "Dinner is at six"


def _quicker(one: Splits, other: Splits) -> Splits:
    return min(filter(None, (one, other)), key=lambda splits: splits[-1][1], default=())


def _read(saved: Fields) -> Progress:
    return Progress(
        frozenset(saved.words("trials")),
        saved.flag("has_finished", default=False),
        read_splits(saved.table("best_adventure")),
        read_splits(saved.table("best_rush")),
    )


def _write(progress: Progress) -> dict[str, object]:
    return {
        "trials": sorted(progress.trials),
        "has_finished": progress.has_finished,
        "best_adventure": written_splits(progress.best_adventure),
        "best_rush": written_splits(progress.best_rush),
    }


PROGRESS = SaveFormat(
    name="small-wiener",
    title="Small Wiener records",
    version=2,
    blank=Progress(),
    read=_read,
    write=_write,
    merge=joined,
)
