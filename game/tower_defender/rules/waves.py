"""The timetable of peeps."""

from collections.abc import Iterable
from operator import attrgetter

from game.engine.pacer import TICKS_PER_SECOND
from game.engine.replay import Outcome
from game.tower_defender.content import tuning
from game.tower_defender.content.levels.parts import Group
from game.tower_defender.content.peeps import PEEPS, PeepKind
from game.tower_defender.rules.commands import CallWave, Command, Wait
from game.tower_defender.rules.events import Refused, WaveBegan
from game.tower_defender.rules.marching import let_out
from game.tower_defender.rules.state import NEVER, Arrival, Leak, Peep, State

CROWDED = f"{tuning.MOST_PEEPS_SENT} peeps is the limit"

NO_WAVE = 0
"""For a peep that was sent in the sandbox."""


def has_waves_to_come(state: State) -> bool:
    return state.wave < len(state.level.waves)


def ticks_to_next_wave(state: State) -> int | None:
    """None for the first, which waits to be called, and after the last."""
    return None if state.next_wave_tick == NEVER else state.next_wave_tick - state.tick


def early_bonus(state: State) -> int:
    return (ticks_to_next_wave(state) or 0) // TICKS_PER_SECOND * tuning.EARLY_CREDITS_PER_SECOND


def wave_reached(state: State) -> int:
    """The earliest that was not beaten, so that calling waves early sets no record."""
    fatal = () if state.lives else state.leaks[-1:]
    unbeaten: tuple[Peep | Arrival | Leak, ...] = (*state.peeps(), *state.arrivals, *fatal)
    return min((each.wave for each in unbeaten), default=state.wave)


def toughness_now(state: State) -> float:
    return state.level.waves[max(0, state.wave - 1)].toughness


def why_not_call(state: State) -> str:
    if not has_waves_to_come(state):
        return "That was the last wave"
    is_crowded = ticks_to_next_wave(state) and _room(state) <= 0
    return CROWDED if is_crowded else ""


def would_begin_a_wave(state: State, command: Command) -> bool:
    if state.outcome is not Outcome.UNFINISHED:
        return False
    if isinstance(command, Wait):
        return state.tick + 1 >= state.next_wave_tick and has_waves_to_come(state)
    return isinstance(command, CallWave) and not why_not_call(state)


def call_wave(state: State) -> None:
    if reason := why_not_call(state):
        state.events.append(Refused(reason))
        return
    bonus, wave = early_bonus(state), state.level.waves[state.wave]
    state.credits += bonus
    state.wave += 1
    state.next_wave_tick = state.tick + wave.ticks if has_waves_to_come(state) else NEVER
    _queue(state, wave.groups, state.wave)
    state.events.append(WaveBegan(state.wave, bonus, wave.has_boss))


def party_size(kind: PeepKind) -> int:
    return max(1, tuning.PARTY_SIZE // kind.lives)


def send(state: State, name: str) -> None:
    room = _room(state)
    if not state.level.is_sandbox or name not in PEEPS:
        state.events.append(Refused("That peep cannot be sent here"))
    elif room <= 0:
        state.events.append(Refused(CROWDED))
    else:
        kind = PEEPS[name]
        gap_ticks = round(tuning.PARTY_GAP_TILES * TICKS_PER_SECOND / kind.tiles_per_second)
        _queue(state, [Group(kind, min(room, party_size(kind)), gap_ticks)], NO_WAVE)


def keep_timetable(state: State) -> None:
    if state.tick >= state.next_wave_tick:
        call_wave(state)
    while state.arrivals and state.arrivals[-1].tick <= state.tick:
        _, kind, lane, wave, toughness = state.arrivals.pop()
        let_out(state, kind, lane, wave, toughness)


def _room(state: State) -> int:
    return tuning.MOST_PEEPS_SENT - state.peep_count() - len(state.arrivals)


def _queue(state: State, groups: Iterable[Group], wave: int) -> None:
    toughness, lanes = toughness_now(state), len(state.lanes)
    for kind, size, gap_ticks, delay_ticks in groups:
        for place in range(size):
            tick = state.tick + delay_ticks + place * gap_ticks
            state.arrivals.append(Arrival(tick, kind, place % lanes, wave, toughness))
    state.arrivals.sort(key=attrgetter("tick"), reverse=True)
