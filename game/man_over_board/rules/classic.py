"""Classic: he sinks steadily, each right key lifts him, and the floor ends the run."""

from game.engine.dice import Dice
from game.engine.replay import Outcome
from game.engine.run import Rulebook
from game.man_over_board.content.tuning import (
    FLOOR_DEPTH,
    POINTS_PER_HIT,
    RISE_PER_HIT,
    SINK_PER_TICK,
)
from game.man_over_board.rules.command import Command, decode, encode
from game.man_over_board.rules.events import Event, Hit, Miss, NewRow, Surfaced, TouchedFloor
from game.man_over_board.rules.script import new_script, turn_row
from game.man_over_board.rules.state import State


def begin(seed: int) -> State:
    return State(new_script(Dice(seed)))


def step(state: State, command: Command) -> list[Event]:
    if state.on_floor:
        return []
    was_under_water = not state.head_above_water
    state.ticks += 1

    # Keys come before sinking, so that one typed on the last tick still saves him.
    events = [event for key in command.typed for event in _type(state, key)]
    state.depth = min(FLOOR_DEPTH, state.depth + SINK_PER_TICK)

    if was_under_water and state.head_above_water:
        events.append(Surfaced())
    if state.on_floor:
        events.append(TouchedFloor())
    return events


def outcome(state: State) -> Outcome:
    return Outcome.LOST if state.on_floor else Outcome.UNFINISHED


def _type(state: State, key: str) -> list[Event]:
    script = state.script
    wanted = script.row[script.pointer]
    if key.lower() != wanted:
        state.misses += 1
        return [Miss()]

    events: list[Event] = [Hit(wanted, script.pointer)]
    state.hits += 1
    state.score += POINTS_PER_HIT
    state.depth = max(0, state.depth - RISE_PER_HIT)
    script.pointer += 1
    if script.pointer == len(script.row):
        turn_row(script)
        events.append(NewRow())
    if script.row[script.pointer] == " ":
        state.words_finished += 1
    return events


CLASSIC = Rulebook(
    game="man-over-board",
    revision=1,
    begin=begin,
    step=step,
    outcome=outcome,
    encode=encode,
    decode=decode,
)
