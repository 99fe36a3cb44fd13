"""Deep Breath: he has inertia, the sea pulls ever harder, and he loses when his air runs out.

The difficulty is one number, his `pace`. How fast he sinks follows from it, and a stroke is sized
so that even typing at exactly that pace holds him level. So the game can tell a player, in their
own measure, how fast the sea is.
"""

from game.engine.pacer import TICKS_PER_SECOND
from game.man_over_board.content import tuning
from game.man_over_board.rules.setup import Entrant, Setup
from game.man_over_board.rules.state import Swimmer

_LN_2 = 0.6931
"""Growing by this share over a time, a little each tick, doubles a number."""


def first_pace(setup: Setup, entrant: Entrant) -> float:
    return _tide(setup).first_pace * (entrant.pace if setup.is_match else 1)


def stroke(_setup: Setup, swimmer: Swimmer) -> None:
    swimmer.lift += _next_stroke(swimmer)
    swimmer.momentum = _next_momentum(swimmer)
    swimmer.ticks_since_stroke = 0


def stumble(_setup: Setup, swimmer: Swimmer) -> None:
    swimmer.lift -= tuning.BUTTON_MISS_STROKES * _next_stroke(swimmer)


def push_down(_setup: Setup, swimmer: Swimmer, strokes: float) -> None:
    swimmer.lift -= strokes * _even_stroke(swimmer.felt_pace)


def drift(setup: Setup, swimmer: Swimmer, ticks: int) -> None:
    _quicken(setup, swimmer, ticks)

    rise = swimmer.lift * tuning.LIFT_SHARE_PER_TICK
    swimmer.lift -= rise
    sink = _sink_per_tick(swimmer.pace, swimmer.ticks_since_stroke)
    swimmer.ticks_since_stroke += 1
    swimmer.depth = max(0, min(tuning.FLOOR_DEPTH, swimmer.depth + sink - rise))

    breath = tuning.AIR_REFILL_PER_TICK if swimmer.head_above_water else -1
    swimmer.air_ticks = min(tuning.FULL_AIR_TICKS, swimmer.air_ticks + breath)
    swimmer.has_lost = swimmer.air_ticks == 0


def _quicken(setup: Setup, swimmer: Swimmer, ticks: int) -> None:
    swimmer.tide_pace *= _growth_per_tick(_tide(setup))
    own = min(tuning.FASTEST_MET_WPM, swimmer.speed_over(ticks)) - tuning.LEEWAY_WPM
    lead = 0 if setup.is_match else max(0, own - swimmer.tide_pace)
    share = tuning.MEETS_SHARE + tuning.MEETS_SHARE_PER_MINUTE * ticks / (60 * TICKS_PER_SECOND)
    sought = swimmer.tide_pace + min(tuning.MOST_MEETS_SHARE, share) * lead
    swimmer.pace = max(swimmer.pace, min(sought, swimmer.pace * _growth_per_tick(tuning.WARM_UP)))


def _tide(setup: Setup) -> tuning.Tide:
    return tuning.MATCH_TIDE if setup.is_match else tuning.TIDES[setup.speed]


def _growth_per_tick(tide: tuning.Tide) -> float:
    return 1 + _LN_2 / (tide.doubling_seconds * TICKS_PER_SECOND)


def _ticks_per_key(pace: float) -> float:
    return tuning.TICKS_PER_KEY_AT_1_WPM / pace


def _sink_per_tick(pace: float, ticks_since_stroke: float) -> float:
    plunge = min(ticks_since_stroke, tuning.LONGEST_PLUNGE_TICKS) / tuning.PLUNGE_TICKS
    return (tuning.LEAST_SINK_PER_TICK + tuning.SINK_PER_TICK_PER_WPM * pace) * (1 + plunge)


def _even_stroke(pace: float) -> float:
    """As far as he sinks between two keys at this pace."""
    gap = _ticks_per_key(pace)
    return gap * _sink_per_tick(pace, (gap - 1) / 2)


def _next_momentum(swimmer: Swimmer) -> float:
    kept = tuning.MOMENTUM_TICKS / (tuning.MOMENTUM_TICKS + swimmer.ticks_since_stroke)
    return 1 + kept * swimmer.momentum


def _next_stroke(swimmer: Swimmer) -> float:
    even_momentum = 1 + tuning.MOMENTUM_TICKS / _ticks_per_key(swimmer.felt_pace)
    return _even_stroke(swimmer.felt_pace) * _power(_next_momentum(swimmer)) / _power(even_momentum)


def _power(momentum: float) -> float:
    """1 for a lone key, and more for each that follows quickly."""
    return 1 + tuning.MOST_MOMENTUM_BONUS * (momentum - 1) / (momentum + 1)
