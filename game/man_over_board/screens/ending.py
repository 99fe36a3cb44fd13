"""What the results of a run and of a match have in common: a sheet over the frozen sea."""

from abc import abstractmethod
from collections.abc import Sequence

import pygame

from game.engine.input import Input
from game.engine.pacer import TICKS_PER_SECOND
from game.engine.scene import Scene, Widget
from game.kit.choice import Choice
from game.kit.menu import Menu
from game.man_over_board.screens.routes import Routes
from game.man_over_board.screens.sheet import FooterButton, footer
from game.man_over_board.screens.swim import Swim, SwimScreen
from game.man_over_board.view import furniture

DEAF_TICKS = TICKS_PER_SECOND
"""Keys that were meant for the game are still arriving, and must not dismiss the score."""

HUSH_TICKS = 36
LONGEST_DEAF_TICKS = 3 * TICKS_PER_SECOND
"""A pad swims with the button that confirms, so it must also have rested for a moment."""

REPLAY_AT = (830, 47)
REPLAY_HINT = "Watch that again, or save it as a file."


class EndingScreen(SwimScreen):
    """Keys that type never act here: someone who watches their fingers may type on for a while."""

    screen = "results"
    dissolves_in = False

    def __init__(
        self, routes: Routes, swim: Swim, title: str, buttons: Sequence[FooterButton]
    ) -> None:
        props = routes.props
        super().__init__(routes, swim)
        self._title = title
        self._ticks = 0
        self._deaf_ticks = DEAF_TICKS
        style = props.small_button._replace(typeface=props.labels, baselines=(6, 6, 9))
        replay = Choice(style, "Watch Replay", REPLAY_AT, self._watch, REPLAY_HINT)
        self._menu = Menu([*footer(props, buttons), replay], props, back=routes.title)

    def update(self, given: Input) -> Scene:
        self._ticks += 1
        self._swim.view.update(())
        is_deaf = self._ticks <= self._deaf_ticks
        if is_deaf and given.pad_presses:
            self._deaf_ticks = min(LONGEST_DEAF_TICKS, max(DEAF_TICKS, self._ticks + HUSH_TICKS))
        if given.typing or is_deaf:
            given = given._replace(nav=())
        if is_deaf and self._props.is_by_touch:
            given = given._replace(clicked_at=None, pointed_at=None)
        return self._menu.update(given) or self

    def draw(self, canvas: pygame.Surface) -> None:
        drop = furniture.sheet_drop(self._ticks)
        self._swim.view.draw_sea(canvas)
        furniture.draw_sheet(canvas, self._props, self._title, drop)
        self._draw_contents(canvas, drop)
        furniture.draw_menu(canvas, self._props, self._menu, drop)

    def widgets(self) -> list[Widget]:
        return self._menu.widgets()

    def _watch(self) -> Scene:
        return self._routes.services.watch(self)

    @abstractmethod
    def _draw_contents(self, canvas: pygame.Surface, drop: float) -> None: ...
