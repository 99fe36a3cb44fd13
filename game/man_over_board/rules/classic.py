"""Classic: he sinks steadily, each right key lifts him alike, and the floor ends the round."""

import math

from game.man_over_board.content import tuning
from game.man_over_board.content.choices import Speed
from game.man_over_board.rules.setup import Entrant, Setup
from game.man_over_board.rules.state import Swimmer


def pace_at(speed: Speed) -> float:
    return tuning.SINK_PER_TICK[speed] * tuning.TICKS_PER_KEY_AT_1_WPM / tuning.RISE_PER_HIT


def first_pace(setup: Setup, entrant: Entrant) -> float:
    return tuning.CLASSIC_MATCH_PACE * entrant.pace if setup.is_match else pace_at(setup.speed)


def stroke(setup: Setup, swimmer: Swimmer) -> None:
    swimmer.depth = max(0, swimmer.depth - _rise(setup, swimmer))


def stumble(setup: Setup, swimmer: Swimmer) -> None:
    push_down(setup, swimmer, tuning.BUTTON_MISS_STROKES)


def push_down(setup: Setup, swimmer: Swimmer, strokes: float) -> None:
    """Much of a large wave comes as an undertow, or it would put him on the floor at once."""
    push = strokes * _rise(setup, swimmer)
    at_once = min(push, tuning.MOST_PUSH_AT_ONCE)
    swimmer.depth = min(tuning.FLOOR_DEPTH, swimmer.depth + at_once)
    swimmer.lift -= push - at_once


def drift(setup: Setup, swimmer: Swimmer, _ticks: int) -> None:
    swimmer.pace = swimmer.tide_pace
    undertow = -swimmer.lift / tuning.UNDERTOW_TICKS
    swimmer.lift += undertow
    sink = swimmer.pace * _rise(setup, swimmer) / tuning.TICKS_PER_KEY_AT_1_WPM
    swimmer.depth = min(tuning.FLOOR_DEPTH, swimmer.depth + sink + undertow)
    swimmer.has_lost = swimmer.on_floor


def _rise(setup: Setup, swimmer: Swimmer) -> float:
    """In a match the faster player's strokes are smaller, or one pause would sink them."""
    if not setup.is_match:
        return tuning.RISE_PER_HIT
    return tuning.RISE_PER_HIT * math.sqrt(pace_at(Speed.GENTLE) / swimmer.tide_pace)
