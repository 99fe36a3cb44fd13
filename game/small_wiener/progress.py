"""The trials that have been cleared. The launcher imports only this of the game."""

from typing import NamedTuple

from game.engine.fields import Fields
from game.engine.saves import SaveFormat


class Progress(NamedTuple):
    """Trials go by name, so that their order can change."""

    trials: frozenset[str] = frozenset()


def joined(one: Progress, other: Progress) -> Progress:
    return Progress(one.trials | other.trials)


def summary(progress: Progress) -> str:
    count = len(progress.trials)
    return f"{count} trial{'s' * (count > 1)} cleared" if count else "Training is open"


def _read(saved: Fields) -> Progress:
    return Progress(frozenset(saved.words("trials")))


PROGRESS = SaveFormat(
    name="small-wiener",
    title="Small Wiener trials",
    version=1,
    blank=Progress(),
    read=_read,
    write=lambda progress: {"trials": sorted(progress.trials)},
    merge=joined,
)
