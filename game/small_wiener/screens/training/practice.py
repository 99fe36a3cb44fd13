"""A run with its view: what playing, watching and the moment after a trial have in common."""

import pygame

from game.engine.run import AnyRun
from game.engine.scene import Scene
from game.small_wiener.content.roles import ROLES
from game.small_wiener.rules.book import new_run
from game.small_wiener.rules.command import Command
from game.small_wiener.rules.setup import Setup
from game.small_wiener.screens.description import described
from game.small_wiener.screens.routes import Routes
from game.small_wiener.view.training import TrainingView


class Practice:
    """It can outlive the screen that began it."""

    def __init__(self, routes: Routes, setup: Setup) -> None:
        self.run = new_run(routes.services.next_seed(), setup)
        self.state = self.run.state
        self.view = TrainingView(routes.props, routes.captions, self.state)

    def advance(self, command: Command) -> None:
        self.view.update(command, self.run.advance(command))


class PracticeScreen(Scene):
    """Shows one, and describes it to `window.arcade`."""

    button_roles = ROLES

    def __init__(self, routes: Routes, practice: Practice) -> None:
        self._routes = routes
        self._props = routes.props
        self._practice = practice
        self._state = practice.state

    @property
    def needs_late_pack(self) -> bool:
        return True

    def draw(self, canvas: pygame.Surface) -> None:
        self._practice.view.draw(canvas, self._routes.desk.options.value)

    @property
    def run(self) -> AnyRun:
        return self._practice.run

    def describe(self) -> dict[str, object]:
        state, view = self._state, self._practice.view
        return {
            **described(state, view.world),
            "combo": view.combo.hits,
            "frame_meter": view.frame_meter.summary,
            "trial": state.setup.trial,
            "steps_done": state.trial_steps_done,
        }
