"""What every screen that shows the castle has in common."""

import pygame

from game.engine.run import AnyRun
from game.engine.scene import Scene
from game.small_wiener.content.roles import ADVENTURE_ROLES
from game.small_wiener.content.stats import level_at
from game.small_wiener.rules.adventure.completion import percent_complete
from game.small_wiener.screens.adventure.outing import Outing
from game.small_wiener.screens.description import described
from game.small_wiener.screens.routes import Routes
from game.small_wiener.view.captions import spoken


class OutingScreen(Scene):
    """Shows an outing, and describes it to `window.arcade`."""

    button_roles = ADVENTURE_ROLES

    def __init__(self, routes: Routes, outing: Outing) -> None:
        self._routes = routes
        self._props = routes.props
        self._outing = outing
        self._state = outing.state

    @property
    def needs_late_pack(self) -> bool:
        return True

    def draw(self, canvas: pygame.Surface) -> None:
        self._outing.view.draw(canvas)

    @property
    def run(self) -> AnyRun:
        return self._outing.run

    def describe(self) -> dict[str, object]:
        quest, view = self._outing.quest, self._outing.view
        return {
            **described(self._state, view.world),
            "level": level_at(quest.journey.exp),
            "points": [*self._outing.build],
            "found": sorted(quest.journey.found),
            "complete": percent_complete(quest.journey),
            "deaths": quest.journey.deaths,
            "clock": quest.ticks,
            "guide": spoken(view.advice.line or view.notices.line),
        }
