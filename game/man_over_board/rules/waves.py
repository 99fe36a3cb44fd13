"""The waves that the players of a match send at each other, and the swells that one meets alone."""

from game.man_over_board.content import tuning
from game.man_over_board.rules import events
from game.man_over_board.rules.state import State, Swimmer, Wave


def send(state: State, sender: int) -> None:
    """A quicker typist sends more waves, so the handicaps make each of theirs smaller."""
    rival, ticks, entrants = 1 - sender, state.round.ticks, state.setup.entrants
    measure = entrants[rival].handicap_wpm / entrants[sender].handicap_wpm
    strokes = tuning.WAVE_KEYS * measure * (1 + ticks / tuning.WAVE_GROWTH_TICKS)
    state.round.swimmers[rival].waves.append(Wave(ticks + tuning.WAVE_TRAVEL_TICKS, strokes))


def raise_swell(state: State) -> list[events.Event]:
    current = state.round
    if current.stage not in tuning.TICKS_BETWEEN_SWELLS:
        return []
    current.ticks_to_swell -= 1
    if current.ticks_to_swell > 0:
        return []
    soonest, latest = tuning.TICKS_BETWEEN_SWELLS[current.stage]
    current.ticks_to_swell = soonest + state.dice.below(latest - soonest)
    (swimmer,) = current.swimmers
    strokes = tuning.SWELL_TICKS * swimmer.speed_over(current.ticks) / tuning.TICKS_PER_KEY_AT_1_WPM
    swimmer.waves.append(Wave(current.ticks + tuning.SWELL_TRAVEL_TICKS, strokes))
    return [events.By(0, events.SwellRose())]


def take_breaking(swimmer: Swimmer, tick: int) -> list[Wave]:
    breaking = [wave for wave in swimmer.waves if wave.breaks_at_tick <= tick]
    del swimmer.waves[: len(breaking)]
    return breaking
