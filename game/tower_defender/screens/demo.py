"""The busiest battle there is, playing itself."""

import pygame

from game.engine.geometry import PICTURE_SIZE
from game.engine.input import Input
from game.engine.replay import Replay
from game.engine.scene import Scene, Widget
from game.tower_defender.career.timeline import Timeline
from game.tower_defender.content.levels.sandbox import STAMPEDE
from game.tower_defender.rules.setup import Setup
from game.tower_defender.rules.showpiece import showpiece
from game.tower_defender.screens.battle.table import Table
from game.tower_defender.screens.routes import Routes
from game.tower_defender.view.hand import NOWHERE, SPEEDS

CAPTION = "Demo. Press anything to play."


class DemoScreen(Scene):
    """It loops until anything is pressed."""

    screen = "play"

    def __init__(self, routes: Routes) -> None:
        self._routes = routes
        self._table = table = Table(routes.props, Timeline(Setup(STAMPEDE.address)))
        table.hand.speed, table.hand.pointer = SPEEDS[-1], NOWHERE
        table.view.hud.ticker.caption = CAPTION
        self._orders = showpiece(table.state.board)

    @property
    def heading(self) -> str:
        return "Tower Defender demo"

    @property
    def needs_late_pack(self) -> bool:
        return True

    def update(self, given: Input) -> Scene:
        table = self._table
        if given.presses or given.clicked_at:
            return self._routes.title()
        if table.is_over:
            return DemoScreen(self._routes)
        self._routes.jukebox.play("meadow-march")
        if order := next(self._orders, None):
            table.give(order)
        table.advance()
        table.view.hud.arrange()
        return self

    def draw(self, canvas: pygame.Surface) -> None:
        self._table.view.draw(canvas)

    def widgets(self) -> list[Widget]:
        return [Widget(CAPTION, pygame.Rect((0, 0), PICTURE_SIZE))]

    def describe(self) -> dict[str, object]:
        return self._table.describe()

    def replay(self) -> Replay:
        return self._table.run.replay()
