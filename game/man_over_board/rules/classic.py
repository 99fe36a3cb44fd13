"""Classic: he sinks steadily, each right key lifts him alike, and the floor ends the round."""

from game.man_over_board.content import tuning
from game.man_over_board.content.choices import Speed
from game.man_over_board.rules.setup import Entrant, Setup
from game.man_over_board.rules.state import Swimmer

_PACE_PER_SINK = tuning.TICKS_PER_KEY_AT_1_WPM / tuning.RISE_PER_HIT


def pace_at(speed: Speed) -> float:
    return tuning.SINK_PER_TICK[speed] * _PACE_PER_SINK


def first_pace(setup: Setup, entrant: Entrant) -> float:
    if setup.is_match:
        return tuning.CLASSIC_MATCH_PACE * entrant.pace
    return pace_at(setup.speed)


def stroke(swimmer: Swimmer) -> None:
    swimmer.depth = max(0, swimmer.depth - tuning.RISE_PER_HIT)


def push_down(swimmer: Swimmer, strokes: float) -> None:
    swimmer.depth = min(tuning.FLOOR_DEPTH, swimmer.depth + strokes * tuning.RISE_PER_HIT)


def drift(_setup: Setup, swimmer: Swimmer, _ticks: int) -> None:
    swimmer.pace = swimmer.tide_pace
    swimmer.depth = min(tuning.FLOOR_DEPTH, swimmer.depth + swimmer.pace / _PACE_PER_SINK)
    swimmer.has_lost = swimmer.on_floor
