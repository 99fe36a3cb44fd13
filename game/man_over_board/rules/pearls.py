"""The clam and its pearls. One counts only when he has dived for it and come up again."""

from game.man_over_board.content import tuning
from game.man_over_board.rules import events
from game.man_over_board.rules.keys import multiplier
from game.man_over_board.rules.state import Clam, State, Swimmer


def tend(state: State, clam: Clam) -> list[events.Event]:
    (swimmer,) = state.round.swimmers
    if swimmer.pearl_points:
        return _land(state, swimmer) if swimmer.head_above_water else []
    if clam.pearl_points and swimmer.depth >= tuning.PEARL_DEPTH:
        swimmer.pearl_points = clam.pearl_points
        swimmer.pearl_ticks.append(state.round.ticks)
        _shut(clam, swimmer)
        return [events.By(0, events.TookPearl())]

    clam.ticks_left -= 1
    is_diving = clam.pearl_points and swimmer.ticks_since_stroke > tuning.DIVE_BEGINS_TICKS
    if clam.ticks_left > 0 or is_diving:
        return []
    if clam.pearl_points:
        _shut(clam, swimmer)
        return [events.ClamShut()]
    if swimmer.depth >= tuning.PEARL_DEPTH:
        return []  # Lying in wait is not diving.
    grown = tuning.PEARL_POINTS_PER_HIT * (swimmer.strokes - clam.strokes_when_shut)
    points = tuning.PEARL_POINTS[state.round.stage] + grown
    clam.pearl_points = points - points % tuning.PEARL_POINTS_STEP
    clam.ticks_left = tuning.CLAM_OPEN_TICKS
    return [events.ClamOpened()]


def _shut(clam: Clam, swimmer: Swimmer) -> None:
    shortest, longest = tuning.CLAM_SHUT_TICKS
    clam.ticks_left = shortest + clam.dice.below(longest - shortest)
    clam.pearl_points, clam.strokes_when_shut = 0, swimmer.strokes


def _land(state: State, swimmer: Swimmer) -> list[events.Event]:
    points = swimmer.pearl_points * multiplier(state.setup, swimmer)
    swimmer.score += points
    swimmer.pearl_points = 0
    swimmer.pearls_landed += 1
    return [events.By(0, events.LandedPearl(points))]
