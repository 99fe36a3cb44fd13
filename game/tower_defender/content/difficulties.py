"""How hard a level can be made. Only the peeps' toughness differs."""

from enum import StrEnum, auto


class Difficulty(StrEnum):
    """From the gentlest."""

    EASY = auto()
    NORMAL = auto()
    HARD = auto()


TOUGHNESS = {Difficulty.EASY: 0.7, Difficulty.NORMAL: 1, Difficulty.HARD: 1.6}
