"""All that a run of Man Over Board knows. The same seed and commands give the same state."""

from dataclasses import dataclass, field

from game.engine.dice import Dice
from game.man_over_board.content.tuning import FLOOR_DEPTH, HEAD_UNDER_DEPTH


@dataclass(slots=True)
class Script:
    """An endless line of words, shown one row at a time."""

    dice: Dice
    row: str = ""
    pointer: int = 0
    upcoming: str = ""
    """What follows the row, beginning with the rest of any word that the row cut."""
    unused_words: list[str] = field(default_factory=list)


@dataclass(slots=True)
class State:
    """One swimmer, from the surface down."""

    script: Script
    ticks: int = 0
    depth: int = 0
    score: int = 0
    hits: int = 0
    misses: int = 0
    words_finished: int = 0

    @property
    def depth_share(self) -> float:
        """0 at the surface and 1 on the floor."""
        return self.depth / FLOOR_DEPTH

    @property
    def head_above_water(self) -> bool:
        return self.depth < HEAD_UNDER_DEPTH

    @property
    def on_floor(self) -> bool:
        return self.depth >= FLOOR_DEPTH
