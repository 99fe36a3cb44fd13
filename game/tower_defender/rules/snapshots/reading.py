"""A saved battle's map and timetable, and the order in which the rest is put back."""

from dataclasses import replace

from game.engine.fields import UnreadableError
from game.engine.replay import Outcome
from game.tower_defender.content.levels.parts import COLUMNS, ROWS, Level
from game.tower_defender.content.peeps import PEEPS, PeepKind
from game.tower_defender.rules.board import MapError, board_of
from game.tower_defender.rules.snapshots.peeps import read_arrivals, read_peeps
from game.tower_defender.rules.snapshots.records import LARGEST_AMOUNT, MOST_ROWS, Record
from game.tower_defender.rules.snapshots.remotes import read_remotes
from game.tower_defender.rules.snapshots.towers import read_towers, take_aim_again
from game.tower_defender.rules.state import NEVER, Cause, Leak, State
from game.tower_defender.rules.step import begin
from game.tower_defender.rules.waves import has_waves_to_come

MARKS = frozenset(".EK><^v+~Tbtsp_")
LATEST_TICK = NEVER // 2

MOST_TOUCHES = 1_000_000
"""Every aura, shot and cloud might touch every peep on one tick. This bounds what that costs."""


def read_state(level: Level, saved: Record) -> State:
    state = begin(_on_saved_map(level, saved))
    state.credits = saved.count("credits", LARGEST_AMOUNT)
    state.lives = min(saved.count("lives"), level.lives)
    state.tick = saved.count("tick", LATEST_TICK)
    state.outcome = saved.one_of("outcome", Outcome.UNFINISHED)
    state.numbers_given = saved.count("numbers_given")
    state.arrivals = read_arrivals(state, saved)
    state.leaks = [_leak(row) for row in saved.rows("leaks") if row.word("kind") in PEEPS]
    towers = read_towers(state, saved)
    peeps = read_peeps(state, saved, towers)
    take_aim_again(state, saved, peeps)
    read_remotes(state, saved, towers, peeps)
    _check_crowding(state)
    _resume_timetable(state, saved)
    return state


def _on_saved_map(level: Level, saved: Record) -> Level:
    if saved.data.get("map") == level.map.split():
        return level
    rows = saved.words("map")
    if len(rows) != ROWS or any(len(row) != COLUMNS for row in rows):
        raise UnreadableError(f"its map is not {COLUMNS} tiles by {ROWS}")
    if not all(MARKS.issuperset(row) for row in rows):
        raise UnreadableError("its map has a mark that means nothing")
    text = "\n".join(rows)
    try:
        board = board_of(text)
    except MapError as error:
        raise UnreadableError(f"its map makes no sense ({str(error).rstrip('.')})") from error
    if not board.sites:
        raise UnreadableError("its map has nowhere to build")
    return replace(level, map=text)


def _leak(row: Record) -> Leak:
    share, cause = row.number("health_share", most=1), row.one_of("cause", Cause.OUTLASTED)
    return Leak(PEEPS[row.word("kind")], row.count("wave"), share, cause)


def _check_crowding(state: State) -> None:
    kinds = [peep.kind for peep in state.peeps()] + [each.kind for each in state.arrivals]
    auras = sum(bool(kind.aura) for kind in kinds)
    touches = len(kinds) * (auras + len(state.missiles) + len(state.parcels) + len(state.clouds))
    if touches > MOST_TOUCHES or sum(map(_with_its_young, kinds)) > MOST_ROWS:
        raise UnreadableError("it is more crowded than any battle can be")


def _with_its_young(kind: PeepKind) -> int:
    return 1 + sum(map(_with_its_young, kind.litter))


def _resume_timetable(state: State, saved: Record) -> None:
    """The level may now have more waves than it had, or fewer."""
    waves, due_tick = state.level.waves, saved.count("next_wave_tick")
    state.wave = min(saved.count("wave"), len(waves))
    if state.wave and not state.is_under_way:
        state.tick = 1  # All of its first wave is no more, and nothing else would start the clock.
    if state.wave and has_waves_to_come(state):
        if due_tick == NEVER:
            due_tick = state.tick + waves[state.wave - 1].ticks
        state.next_wave_tick = max(due_tick, state.tick + 1)
