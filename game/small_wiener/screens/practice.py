"""A run with its view: what playing, watching and the moment after a trial have in common."""

import pygame

from game.engine.replay import Replay
from game.engine.scene import Scene
from game.small_wiener.content.actions import Action
from game.small_wiener.content.roles import ROLES
from game.small_wiener.rules.book import new_run
from game.small_wiener.rules.command import Command
from game.small_wiener.rules.setup import Setup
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

    def replay(self) -> Replay:
        return self._practice.run.replay()

    def describe(self) -> dict[str, object]:
        state, art, view = self._state, self._state.art, self._practice.view
        doing = "" if art.action is Action.FREE else art.action
        enemies = [
            {
                "kind": enemy.kind.name,
                "x": enemy.body.x,
                "y": enemy.body.y,
                "move": enemy.move.name if enemy.phase else "",
                "phase": enemy.phase or "",
            }
            for enemy in state.enemies
        ]
        return {
            "room": state.room.name,
            "x": art.body.x,
            "y": art.body.y,
            "hp": art.hp,
            "meter": art.meter,
            "move": art.attack.name if art.phase else doing,
            "phase": art.phase or "",
            "gait": "" if doing else art.gait,
            "facing": art.body.facing,
            "locked": art.target is not None,
            "combo": view.combo.hits,
            "frame_meter": view.frame_meter.summary,
            "callouts": view.world.effects.callouts,
            "enemies": enemies,
            "trial": state.setup.trial,
            "steps_done": state.trial_steps_done,
        }
