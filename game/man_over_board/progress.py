"""The best scores. The launcher imports only this of the game; `saves/` has the rest."""

from collections.abc import Mapping
from typing import NamedTuple

from game.engine.fields import Fields
from game.engine.saves import SaveFormat

HIGHEST_SCORE = 999_999_999
LONGEST_TICKS = 999_999_999

FORMAT_1_BOARD = "classic/gentle/keyboard"
"""Format 1 holds one score, from when these were the only rules."""

_NO_BOARDS: Mapping[str, int] = {}


class Progress(NamedTuple):
    """Small, because it is written every second while a best score grows."""

    best_score: int = 0
    """Of any run."""
    boards: Mapping[str, int] = _NO_BOARDS
    """The best under each set of rules, by the name of its `Board`."""


def joined(one: Progress, other: Progress) -> Progress:
    names = sorted({*one.boards, *other.boards})
    boards = {name: max(one.boards.get(name, 0), other.boards.get(name, 0)) for name in names}
    return Progress(max(one.best_score, other.best_score), boards)


def summary(progress: Progress) -> str:
    return f"Best score {progress.best_score:,}" if progress.best_score else "No score yet"


def _read(saved: Fields) -> Progress:
    best, boards = saved.whole("best_score", 0, HIGHEST_SCORE), saved.table("boards")
    if "boards" not in saved.data:
        return Progress(best, {FORMAT_1_BOARD: best})
    return Progress(best, {name: boards.whole(name, 0, HIGHEST_SCORE) for name in boards.data})


PROGRESS = SaveFormat(
    name="man-over-board",
    title="Man Over Board scores",
    version=2,
    blank=Progress(),
    read=_read,
    write=Progress._asdict,
    merge=joined,
)
