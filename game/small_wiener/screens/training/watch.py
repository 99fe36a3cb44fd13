"""A trial's recorded solution, played through the real rules."""

import pygame

from game.engine.input import Input
from game.engine.pacer import TICKS_PER_SECOND
from game.engine.scene import Scene, Widget
from game.small_wiener.content.solutions import SOLUTIONS
from game.small_wiener.content.trials import TRIALS
from game.small_wiener.rules.command import Command, commands_of
from game.small_wiener.rules.setup import Setup
from game.small_wiener.screens.desk import Pace
from game.small_wiener.screens.metronome import Metronome
from game.small_wiener.screens.routes import Routes
from game.small_wiener.screens.training.guide import STRIP_AT
from game.small_wiener.screens.training.practice import Practice, PracticeScreen

LINGERS_TICKS = TICKS_PER_SECOND
TAKE_OVER_AREA = pygame.Rect(0, 0, 420, 42).move_to(center=STRIP_AT)


class WatchScreen(PracticeScreen):
    """It earns no medal. Afterwards, or at any press, the trial is the player's."""

    screen = "solution"

    def __init__(self, routes: Routes, trial: str) -> None:
        super().__init__(routes, Practice(routes, Setup(trial=trial)))
        self._commands = iter([*commands_of(SOLUTIONS[trial]), *[Command()] * LINGERS_TICKS])
        self._metronome = Metronome()

    @property
    def heading(self) -> str:
        return f"Watching {TRIALS[self._state.setup.trial].label}"

    def update(self, given: Input) -> Scene:
        self._routes.jukebox.play("training")
        if given.players[0].pressed or given.nav or given.clicked_at:
            return self._hand_over()
        if self._metronome.buttons_due(given.players[0], self._routes.desk.pace or Pace.FULL):
            if (command := next(self._commands, None)) is None:
                return self._hand_over()
            self._practice.advance(command)
        return self

    def draw(self, canvas: pygame.Surface) -> None:
        options = self._routes.desk.options.value._replace(shows_inputs=True)
        self._practice.view.draw(canvas, options)
        self._routes.captions.draw_on_plate(
            canvas, "Watching. Press anything to try it yourself.", STRIP_AT
        )

    def widgets(self) -> list[Widget]:
        return [Widget("Try it yourself", TAKE_OVER_AREA)]

    def _hand_over(self) -> Scene:
        return self._routes.play(self._state.setup.trial)
