"""The end of a battle."""

from functools import partial

import pygame

from game.engine.geometry import CENTRE_X
from game.engine.input import Input
from game.engine.replay import Replay
from game.engine.scene import Scene, Widget
from game.kit.menu import Action, Menu
from game.kit.stills import blurred_still_of
from game.tower_defender.content.levels.sandbox import SANDBOX
from game.tower_defender.content.palette import INK
from game.tower_defender.content.roles import ROLES
from game.tower_defender.rules.state import State
from game.tower_defender.screens.routes import Routes
from game.tower_defender.view.buttons import button
from game.tower_defender.view.verdict import Verdict

BUTTONS_Y, BUTTON_PITCH, BUTTON_SIZE = 472, 200, (184, 44)


class ResultsScreen(Scene):
    """To `window.arcade` it describes the battle that has ended."""

    screen = "results"
    button_roles = ROLES

    def __init__(self, routes: Routes, battle: Scene, state: State) -> None:
        props = routes.props
        self._battle = battle
        self._still = blurred_still_of(battle, INK)
        self._verdict = Verdict(props, state)
        actions: dict[str, Action] = {"Play again": partial(routes.battle, state.level)}
        if not state.level.is_sandbox:
            actions["Sandbox"] = partial(routes.battle, SANDBOX)
        actions["Title"] = routes.title
        first_x = CENTRE_X - BUTTON_PITCH * (len(actions) - 1) // 2
        items = [
            button(props, label, (first_x + place * BUTTON_PITCH, BUTTONS_Y), BUTTON_SIZE, act)
            for place, (label, act) in enumerate(actions.items())
        ]
        self._menu = Menu(items, props.on_move, back=routes.title)

    @property
    def heading(self) -> str:
        verdict = self._verdict
        return " ".join([verdict.heading, f"{verdict.summary}.", verdict.lesson, *self._leaks()])

    def update(self, given: Input) -> Scene:
        self._verdict.update()
        return self._menu.update(given) or self

    def draw(self, canvas: pygame.Surface) -> None:
        canvas.blit(self._still, (0, 0))
        self._verdict.draw(canvas)
        self._menu.draw(canvas)

    def widgets(self) -> list[Widget]:
        return self._menu.widgets()

    def describe(self) -> dict[str, object]:
        return {**self._battle.describe(), "stars": self._verdict.stars, "leaks": self._leaks()}

    def replay(self) -> Replay | None:
        return self._battle.replay()

    def _leaks(self) -> list[str]:
        return [f"{what}. {why}" for _, what, why in self._verdict.breaches]
