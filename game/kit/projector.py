"""How a game shows a run that nobody is playing: a replay, or its demo."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import ClassVar, Generic

import pygame

from game.engine.run import Command, Event, Rulebook, Run, State
from game.kit.pack import Pack
from game.kit.prompts import Prompts
from game.kit.services import Feedback


class Projector(ABC, Generic[State, Command, Event]):
    """The arcade runs the rules and works the controls. This has no saves, so it earns nothing."""

    rules: Rulebook[State, Command, Event]

    demo_speed: ClassVar[float] = 1

    quiet_y: ClassVar[int]
    """The middle of the band, about a hundred pixels high, where controls would hide least."""

    @abstractmethod
    def __init__(self, pack: Pack, prompts: Prompts, feedback: Feedback) -> None: ...

    @staticmethod
    @abstractmethod
    def name_of(state: State) -> str:
        """A few words for what was played."""

    @staticmethod
    @abstractmethod
    def result_of(state: State) -> str:
        """Two or three words for how it stands."""

    @staticmethod
    @abstractmethod
    def is_busiest(state: State) -> bool:
        """The demo's recording is shown from the first tick of which this holds."""

    @abstractmethod
    def cut_to(self, run: Run[State, Command, Event]) -> None:
        """Starts a fresh picture, at whatever tick the run has reached. It is called first."""

    @abstractmethod
    def show(self, command: Command, events: Sequence[Event]) -> None:
        """Follows one tick of the rules."""

    @abstractmethod
    def update(self, speed: float) -> None:
        """Sixty times a second, however many ticks were shown, and never while paused."""

    @abstractmethod
    def draw(self, canvas: pygame.Surface) -> None: ...

    @abstractmethod
    def describe(self) -> dict[str, object]:
        """The same keys for `window.arcade.state()` as in play."""

    def ticks_to_dwell(self) -> int:
        """How long to stay on the tick that was just shown, at the usual speed."""
        return 1
