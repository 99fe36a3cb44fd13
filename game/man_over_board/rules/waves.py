"""The waves that the players of a match send at each other."""

from game.man_over_board.content import tuning
from game.man_over_board.rules.state import State, Swimmer, Wave


def send(state: State, sender: int) -> None:
    """A quicker typist sends more waves, so the handicaps make each of theirs smaller."""
    rival, ticks, entrants = 1 - sender, state.round.ticks, state.setup.entrants
    measure = entrants[rival].handicap_wpm / entrants[sender].handicap_wpm
    strokes = tuning.WAVE_KEYS * measure * (1 + ticks / tuning.WAVE_GROWTH_TICKS)
    state.round.swimmers[rival].waves.append(Wave(ticks + tuning.WAVE_TRAVEL_TICKS, strokes))


def take_breaking(swimmer: Swimmer, tick: int) -> list[Wave]:
    breaking = [wave for wave in swimmer.waves if wave.breaks_at_tick <= tick]
    del swimmer.waves[: len(breaking)]
    return breaking
