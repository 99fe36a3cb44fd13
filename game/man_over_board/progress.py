"""What this game remembers. The launcher imports this, and nothing else of the game."""

from typing import NamedTuple

from game.engine.saves import SaveFormat

HIGHEST_SCORE = 999_999_999


class Progress(NamedTuple):
    """Under the Classic rules."""

    best_score: int = 0


def better_of(one: Progress, other: Progress) -> Progress:
    return Progress(max(one.best_score, other.best_score))


def summary(progress: Progress) -> str:
    return f"Best score {progress.best_score:,}" if progress.best_score else "No score yet"


PROGRESS = SaveFormat(
    name="man-over-board",
    title="Man Over Board scores",
    version=1,
    blank=Progress(),
    read=lambda saved: Progress(saved.whole("best_score", 0, HIGHEST_SCORE)),
    write=Progress._asdict,
    merge=better_of,
)
