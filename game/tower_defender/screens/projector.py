"""A recorded battle, on show."""

import math
from collections.abc import Sequence

import pygame

from game.engine.fields import Fields
from game.engine.replay import Outcome
from game.engine.run import Run
from game.kit.jukebox import Jukebox
from game.kit.pack import Pack
from game.kit.projector import Projector
from game.kit.prompts import Prompts
from game.kit.services import Feedback
from game.tower_defender.rules import RULEBOOK
from game.tower_defender.rules.commands import Command
from game.tower_defender.rules.events import Event
from game.tower_defender.rules.setup import read_setup
from game.tower_defender.rules.state import State
from game.tower_defender.screens.description import described
from game.tower_defender.view.battle import BattleView
from game.tower_defender.view.field.bosses import SLOW_SPEED
from game.tower_defender.view.hand import NOWHERE, SPEEDS, Hand
from game.tower_defender.view.props import Props
from game.tower_defender.view.songs import accompany

ORDER_TICKS = 20
"""An order takes none of the rules' time, so the first defence would otherwise go up in a blink."""


class BattleProjector(Projector[State, Command, Event]):
    """Nobody's hand is on the table."""

    rules = RULEBOOK
    demo_speed = SPEEDS[-1]
    quiet_y = 488

    def __init__(self, pack: Pack, prompts: Prompts, feedback: Feedback) -> None:
        self._props = Props(pack, prompts, feedback)
        self._jukebox = Jukebox(pack, "title")
        self._ticks = 0

    @staticmethod
    def name_of(state: State) -> str:
        return state.level.name

    @staticmethod
    def result_of(state: State) -> str:
        if state.outcome is Outcome.UNFINISHED:
            return f"Wave {state.wave}"
        return "Won" if state.outcome is Outcome.WON else f"Lost in wave {state.wave}"

    @staticmethod
    def is_busiest(_state: State) -> bool:
        """The recording begins with the road full."""
        return True

    def cut_to(self, run: Run[State, Command, Event]) -> None:
        self._state = state = run.state
        self._difficulty = read_setup(Fields(run.setup)).difficulty
        self._hand = Hand(state.board.sites[0], pointer=NOWHERE, is_absent=True)
        self._view = BattleView(self._props, state, self._hand)

    def show(self, _command: Command, events: Sequence[Event]) -> None:
        self._view.answer(events)

    def ticks_to_dwell(self) -> int:
        if self._view.field.bosses.has_the_stage and self._hand.speed <= SPEEDS[-1]:
            return math.ceil(self._hand.speed / SLOW_SPEED)
        return 1 if self._state.is_under_way else ORDER_TICKS

    def update(self, speed: float) -> None:
        accompany(self._jukebox, self._state, self._ticks, is_time_stopped=False)
        self._ticks += 1
        self._hand.speed = speed
        self._view.update()
        self._view.hud.arrange()

    def draw(self, canvas: pygame.Surface) -> None:
        self._view.draw(canvas)

    def describe(self) -> dict[str, object]:
        return described(self._state, self._difficulty, self._hand, self._view)
