"""A recorded adventure, boss rush or spell of training, on show."""

from collections.abc import Sequence

import pygame

from game.engine.replay import Outcome
from game.engine.run import Run
from game.kit.jukebox import Jukebox
from game.kit.pack import Pack
from game.kit.projector import Projector
from game.kit.prompts import Prompts
from game.kit.services import Feedback
from game.small_wiener.content.bosses import BOSSES
from game.small_wiener.content.trials import TRIALS
from game.small_wiener.rules import RULEBOOK
from game.small_wiener.rules.adventure.completion import percent_complete
from game.small_wiener.rules.command import Command
from game.small_wiener.rules.state import Event, State
from game.small_wiener.saves.options import Options
from game.small_wiener.screens.description import described
from game.small_wiener.view.adventure import AdventureView
from game.small_wiener.view.captions import Captions
from game.small_wiener.view.props import Props
from game.small_wiener.view.songs import song_for
from game.small_wiener.view.training import TrainingView


class CastleProjector(Projector[State, Command, Event]):
    """Talk, prize cards and the journal are no part of the rules, so none is shown."""

    rules = RULEBOOK
    quiet_y = 144

    def __init__(self, pack: Pack, prompts: Prompts, feedback: Feedback) -> None:
        self._props = Props(pack, prompts, feedback)
        self._captions = Captions(self._props)
        self._jukebox = Jukebox(pack, "training")

    @staticmethod
    def name_of(state: State) -> str:
        if state.quest:
            return "Boss rush" if state.quest.is_rush else "Adventure"
        trial = TRIALS.get(state.setup.trial)
        return f"Trial: {trial.label}" if trial else "Training"

    @staticmethod
    def result_of(state: State) -> str:
        outcome, quest = RULEBOOK.outcome(state), state.quest
        if outcome is not Outcome.UNFINISHED:
            return outcome.capitalize()
        if quest and quest.is_rush:
            return f"{len(BOSSES.keys() & dict(quest.journey.splits))} of {len(BOSSES)} bosses"
        if quest:
            return f"{percent_complete(quest.journey)}% complete"
        return "Not cleared" if state.setup.trial else "Practice"

    @staticmethod
    def is_busiest(state: State) -> bool:
        return any(enemy.kind.is_boss and not enemy.kind.becomes for enemy in state.enemies)

    def cut_to(self, run: Run[State, Command, Event]) -> None:
        self._state = state = run.state
        self._view = (
            AdventureView(self._props, self._captions, state, state.quest)
            if state.quest
            else TrainingView(self._props, self._captions, state)
        )

    def show(self, command: Command, events: Sequence[Event]) -> None:
        if isinstance(self._view, AdventureView):
            self._view.update(events)
        else:
            self._view.update(command, events)

    def update(self, _speed: float) -> None:
        self._jukebox.play(song_for(self._state))

    def draw(self, canvas: pygame.Surface) -> None:
        if isinstance(self._view, AdventureView):
            self._view.draw(canvas)
            self._view.draw_names(canvas)
        else:
            self._view.draw(canvas, Options())

    def describe(self) -> dict[str, object]:
        return described(self._state, self._view.world)
