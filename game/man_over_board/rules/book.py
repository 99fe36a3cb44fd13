"""The rules in the form that the engine runs, records and plays back."""

import dataclasses

from game.engine.fields import Fields
from game.engine.replay import Outcome
from game.engine.run import Rulebook, Run
from game.man_over_board.rules import format_1
from game.man_over_board.rules.command import Command, decode, encode
from game.man_over_board.rules.events import Event
from game.man_over_board.rules.setup import Setup
from game.man_over_board.rules.state import State
from game.man_over_board.rules.step import begin, step


def _begin(seed: int, written: dict[str, object]) -> State:
    return begin(seed, Setup.read(Fields(written)) if written else format_1.SETUP)


def _outcome(state: State) -> Outcome:
    """For player 1."""
    if not state.is_over:
        return Outcome.UNFINISHED
    return Outcome.WON if state.winner == 0 else Outcome.LOST


def _hashed(state: State) -> object:
    return format_1.hashed(state) if state.setup == format_1.SETUP else dataclasses.asdict(state)


RULEBOOK = Rulebook(
    game="man-over-board",
    revision=1,
    begin=_begin,
    step=step,
    outcome=_outcome,
    encode=encode,
    decode=decode,
    hashed=_hashed,
)


def new_run(seed: int, setup: Setup) -> Run[State, Command, Event]:
    return Run(RULEBOOK, seed, setup.written())
