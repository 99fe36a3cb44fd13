"""A finished run, to race. It holds his track and not his keys, so it needs no rules."""

from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from game.man_over_board.rules.setup import Setup
from game.man_over_board.rules.state import Round

DEPTH_STEPS = 60
SAMPLE_TICKS = 15
COUNTS_EVERY = 2
"""His place and score change smoothly, so they are kept at only every other sample."""

MOST_SAMPLES = 1200
"""A longer run is sampled more thinly, so that no link grows past what can be sent."""


class Moment(NamedTuple):
    """One sample of a run."""

    depth_share: float
    position: int
    """How many characters are behind the pointer."""
    score: int
    pace: float = 0


class Ghost(NamedTuple):
    """The three tracks begin at tick 0."""

    seed: int
    setup: Setup
    ticks: int
    score: int
    wpm: int
    sample_ticks: int
    depths: tuple[int, ...]
    """From 0 to `DEPTH_STEPS`."""
    positions: tuple[int, ...]
    scores: tuple[int, ...]

    def at(self, tick: int) -> Moment:
        samples = min(tick, self.ticks) / self.sample_ticks
        return Moment(
            _between(self.depths, samples) / DEPTH_STEPS,
            round(_between(self.positions, samples / COUNTS_EVERY)),
            self.score
            if tick >= self.ticks
            else round(_between(self.scores, samples / COUNTS_EVERY)),
        )


class Trail:
    """Samples a run for one, as it goes, for its ghost and its graph."""

    def __init__(self) -> None:
        self.moments: list[Moment] = []

    def follow(self, current: Round) -> None:
        if current.ticks >= len(self.moments) * SAMPLE_TICKS:
            swimmer = current.swimmers[0]
            position = swimmer.script.position
            self.moments.append(
                Moment(swimmer.depth_share, position, swimmer.score, swimmer.felt_pace)
            )

    def ghost(self, seed: int, setup: Setup, finished: Round, wpm: float) -> Ghost:
        thinning = len(self.moments) // MOST_SAMPLES + 1
        kept = self.moments[::thinning]
        counted = kept[::COUNTS_EVERY]
        return Ghost(
            seed,
            setup,
            finished.ticks,
            finished.swimmers[0].score,
            round(wpm),
            SAMPLE_TICKS * thinning,
            depths=tuple(round(moment.depth_share * DEPTH_STEPS) for moment in kept),
            positions=tuple(accumulate((moment.position for moment in counted), max)),
            scores=tuple(moment.score for moment in counted),
        )


def _between(track: Sequence[int], samples: float) -> float:
    index, share = divmod(samples, 1)
    before, after = (track[min(len(track) - 1, int(index) + step)] for step in (0, 1))
    return before + (after - before) * share
