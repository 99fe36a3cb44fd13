"""A recorded swim, on show."""

from collections.abc import Sequence

import pygame

from game.engine.run import Run
from game.kit.pack import Pack
from game.kit.projector import Projector
from game.kit.prompts import Prompts
from game.kit.services import Feedback
from game.man_over_board.content.layout import WORD_STRIP_Y
from game.man_over_board.content.stages import Stage
from game.man_over_board.rules import RULEBOOK
from game.man_over_board.rules.command import Command
from game.man_over_board.rules.events import Event, NewRound
from game.man_over_board.rules.state import State
from game.man_over_board.screens.description import described
from game.man_over_board.view.props import Props
from game.man_over_board.view.round import RoundView


class SwimProjector(Projector[State, Command, Event]):
    """A ghost is no part of the rules, so a race is shown without it."""

    rules = RULEBOOK
    quiet_y = WORD_STRIP_Y - 56

    def __init__(self, pack: Pack, prompts: Prompts, feedback: Feedback) -> None:
        self._props = Props(pack, prompts, feedback)

    @staticmethod
    def name_of(state: State) -> str:
        setup = state.setup
        return f"{setup.mode.label}, {'two players' if setup.is_match else setup.speed.label}"

    @staticmethod
    def result_of(state: State) -> str:
        if state.setup.is_match:
            return f"Rounds: {state.wins(0)} to {state.wins(1)}"
        return f"{state.round.swimmers[0].score:,} points"

    @staticmethod
    def is_busiest(state: State) -> bool:
        return state.round.stage is Stage.STORM

    def cut_to(self, run: Run[State, Command, Event]) -> None:
        self._state = run.state
        self._view = RoundView(self._props, run.state, None)

    def show(self, _command: Command, events: Sequence[Event]) -> None:
        if NewRound() in events:
            self._view = RoundView(self._props, self._state, None)
        self._view.update(events)

    def update(self, _speed: float) -> None:
        if not self._state.round.is_decided:
            self._props.music.keep_playing()

    def draw(self, canvas: pygame.Surface) -> None:
        self._view.draw(canvas)

    def describe(self) -> dict[str, object]:
        return described(self._state)
