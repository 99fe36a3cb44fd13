"""The end of a battle."""

from functools import partial

import pygame

from game.engine.input import Input
from game.engine.replay import Outcome
from game.engine.run import AnyRun
from game.engine.scene import Scene, Widget
from game.kit.menu import Action, Menu
from game.kit.stills import blurred_still_of
from game.tower_defender.career.campaign import level_after, number_of
from game.tower_defender.career.timeline import Timeline
from game.tower_defender.content.palette import INK
from game.tower_defender.content.roles import ROLES
from game.tower_defender.rules.setup import level_at
from game.tower_defender.screens.ending import EndingScreen
from game.tower_defender.screens.rewind import RewindScreen
from game.tower_defender.screens.routes import Routes
from game.tower_defender.view.buttons import buttons_across
from game.tower_defender.view.verdict import BUTTONS, Spoils, Verdict


class ResultsScreen(Scene):
    """To `window.arcade` it describes the battle that has ended."""

    screen = "results"
    button_roles = ROLES

    def __init__(self, routes: Routes, battle: Scene, timeline: Timeline, spoils: Spoils) -> None:
        props = routes.props
        self._routes = routes
        self._battle = battle
        self._still = blurred_still_of(battle.draw, INK)
        self._verdict = Verdict(props, timeline.state, spoils)
        actions = self._actions(timeline)
        items = buttons_across(props, actions, BUTTONS)
        self._menu = Menu(items, props, back=actions["Levels"])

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
        verdict = self._verdict
        won = {"stars": verdict.stars, "marbles_won": verdict.spoils.marbles}
        return {**self._battle.describe(), **won, "leaks": self._leaks()}

    @property
    def run(self) -> AnyRun | None:
        return self._battle.run

    def _actions(self, timeline: Timeline) -> dict[str, Action]:
        """The likeliest comes first."""
        routes, state, level = self._routes, timeline.state, level_at(timeline.setup.address)
        actions: dict[str, Action] = {}
        following = level_after(level) if state.outcome is Outcome.WON else None
        if following:
            actions["Next level"] = partial(routes.approach, following)
        elif state.outcome is Outcome.WON and number_of(level):
            actions["Onward"] = partial(EndingScreen, routes, state.towers)
        if state.leaks and timeline.checkpoints:
            actions["Rewind"] = partial(RewindScreen, routes, timeline, self)
        actions["Play again"] = partial(routes.battle, timeline.setup)
        if state.outcome is Outcome.LOST and not level.is_sandbox:
            actions["Change towers"] = partial(routes.approach, level)
        actions["Watch replay"] = partial(routes.services.watch, self)
        return {**actions, "Levels": partial(routes.levels, following or level)}

    def _leaks(self) -> list[str]:
        return [f"{what}. {why}" for _, what, why in self._verdict.breaches]
