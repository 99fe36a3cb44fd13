"""Which speed, handicap or dive suits a typist, and how a run compares with their last few."""

from collections.abc import Sequence

from game.man_over_board.coach.figures import SHORTEST_MEASURE_SECONDS, Figures, pace_lately
from game.man_over_board.content.choices import HANDICAPS_WPM, Speed
from game.man_over_board.rules.state import Swimmer

LEAST_ACCURACY = 60
"""Rolling four buttons blindly gets two presses in five right."""

RUNS_COMPARED = 5

LEAD_FOR_A_DIVE = 1.5
"""Even typing must be about so many times the sea's pace to climb from the floor on one breath."""

_SPEED_FROM_WPM = {Speed.FIERCE: 85, Speed.BRISK: 42, Speed.GENTLE: 0}


def is_a_measure(figures: Figures) -> bool:
    return figures.seconds >= SHORTEST_MEASURE_SECONDS and figures.accuracy >= LEAST_ACCURACY


def speed_for(wpm: float) -> Speed:
    """The one that spends most of a run near this typist's limit."""
    return next(speed for speed, least in _SPEED_FROM_WPM.items() if wpm >= least)


def can_outswim_a_dive(swimmer: Swimmer, tick: int) -> bool:
    own_pace = max(swimmer.speed_over(tick), pace_lately(swimmer, tick))
    return own_pace >= LEAD_FOR_A_DIVE * swimmer.felt_pace


def handicap_for(wpm: float) -> int:
    return min(HANDICAPS_WPM, key=lambda handicap: abs(handicap - wpm))


def about_trend(wpm: float, earlier_wpms: Sequence[float]) -> str:
    """`earlier_wpms` ends with the latest."""
    if not (recent := earlier_wpms[-RUNS_COMPARED:]):
        return ""
    gain = round(wpm) - round(sum(recent) / len(recent))
    runs = "your last run" if len(recent) == 1 else f"your last {len(recent)} runs"
    if not gain:
        return f"As fast as {runs}."
    return f"{abs(gain)} WPM {'faster' if gain > 0 else 'slower'} than {runs}."
