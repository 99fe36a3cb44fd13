"""All that a run of Man Over Board knows. The same seed, set-up and commands give the same state.

A run is rounds, and a round is swimmers: one round of one, or a match of up to three rounds of two.
"""

from dataclasses import dataclass, field
from typing import NamedTuple

from game.engine.dice import Dice
from game.engine.input import BACKSPACE
from game.man_over_board.content import tuning
from game.man_over_board.content.choices import Seat
from game.man_over_board.content.stages import Stage
from game.man_over_board.rules.script import Script
from game.man_over_board.rules.setup import Setup


class Keystroke(NamedTuple):
    """One key, as the statistics need it."""

    tick: int
    wanted: str
    typed: str
    right: bool
    begins_word: bool = False
    skips: bool = False
    """A space in the middle of a word, which gave up on the rest of it."""

    @property
    def is_miss(self) -> bool:
        return not self.right and self.typed != BACKSPACE


class Wave(NamedTuple):
    """On its way to the swimmer who holds it."""

    breaks_at_tick: int
    strokes: float


@dataclass(slots=True)
class Swimmer:
    """One player, for one round."""

    seat: Seat
    script: Script
    pointer_waits: bool
    tide_pace: float
    """What his sea's pace would be by the clock alone."""
    pace: float = tuning.WARM_UP.first_pace
    """The steady typing speed that would hold him level now."""

    depth: float = 0
    lift: float = 0
    """What his strokes have yet to raise him by. A wave makes it negative."""
    momentum: float = 0
    ticks_since_stroke: int = 0
    air_ticks: int = tuning.FULL_AIR_TICKS
    has_lost: bool = False

    score: int = 0
    hits: int = 0
    misses: int = 0
    strokes: int = 0
    """The hits that paid."""
    fluster: int = 0
    strokes_owed: int = 0
    words_finished: int = 0
    word_is_clean: bool = True
    streak: int = 0
    """Words in a row without a miss."""
    best_streak: int = 0
    keystrokes: list[Keystroke] = field(default_factory=list)

    pearl_points: int = 0
    """The worth of the pearl in his hand, which is his once he brings it up."""
    pearl_ticks: list[int] = field(default_factory=list)
    """When he picked each one up."""
    pearls_landed: int = 0
    waves: list[Wave] = field(default_factory=list)

    @property
    def depth_share(self) -> float:
        """0 at the surface and 1 on the floor."""
        return self.depth / tuning.FLOOR_DEPTH

    @property
    def felt_pace(self) -> float:
        return max(tuning.SLOWEST_FELT_PACE, self.pace)

    @property
    def air_share(self) -> float:
        return self.air_ticks / tuning.FULL_AIR_TICKS

    @property
    def head_above_water(self) -> bool:
        return self.depth < tuning.HEAD_UNDER_DEPTH

    @property
    def on_floor(self) -> bool:
        return self.depth >= tuning.FLOOR_DEPTH

    def speed_over(self, ticks: int) -> float:
        """In words a minute, over a round that has lasted so long."""
        return self.strokes * tuning.TICKS_PER_KEY_AT_1_WPM / max(ticks, tuning.SIZING_UP_TICKS)


@dataclass(slots=True)
class Clam:
    """It lies under the swimmer, and opens now and then."""

    dice: Dice
    ticks_left: int = tuning.FIRST_PEARL_TICKS
    """Until it next opens or shuts."""
    pearl_points: int = 0
    """0 while it is shut."""
    strokes_when_shut: int = 0


@dataclass(slots=True)
class Round:
    """It counts down, is swum until someone loses, and then shows their demise."""

    swimmers: list[Swimmer]
    clam: Clam | None
    countdown_ticks: int
    demise_ticks: int
    """How long the demise lasts, which in Classic for one is no time at all."""
    ticks: int = 0
    """Of swimming."""
    ticks_since_loss: int = 0
    stage: Stage = Stage.DUSK
    ticks_to_swell: int = tuning.FIRST_SWELL_TICKS

    @property
    def is_decided(self) -> bool:
        return any(swimmer.has_lost for swimmer in self.swimmers)

    @property
    def is_over(self) -> bool:
        return self.is_decided and self.ticks_since_loss >= self.demise_ticks

    @property
    def winner(self) -> int | None:
        """The player who is left afloat. Nobody is, if both go under on the same tick."""
        afloat = [player for player, him in enumerate(self.swimmers) if not him.has_lost]
        return afloat[0] if self.is_decided and afloat else None


@dataclass(slots=True)
class State:
    """The last round is the one being played."""

    setup: Setup
    dice: Dice
    rounds: list[Round] = field(default_factory=list)
    ticks: int = 0

    @property
    def round(self) -> Round:
        return self.rounds[-1]

    @property
    def is_over(self) -> bool:
        return self.round.is_over and self.is_last_round

    @property
    def is_last_round(self) -> bool:
        out_of_rounds = not self.setup.is_match or len(self.rounds) == tuning.MOST_ROUNDS
        return out_of_rounds or 2 * max(self.wins(0), self.wins(1)) > tuning.MOST_ROUNDS

    @property
    def winner(self) -> int | None:
        """Who has won more rounds, if either has."""
        lead = self.wins(0) - self.wins(1)
        return int(lead < 0) if lead else None

    def wins(self, player: int) -> int:
        return sum(played.winner == player for played in self.rounds)
