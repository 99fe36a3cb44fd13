"""A menu on a sheet of paper over the sea, with a row of buttons and a line of help."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from typing import NamedTuple

import pygame

from game.engine.geometry import CENTRE_X
from game.engine.input import Input
from game.engine.scene import Scene, Widget
from game.kit.choice import Choice
from game.kit.menu import Action, Item, Menu
from game.man_over_board.content import palette
from game.man_over_board.saves.options import Options
from game.man_over_board.screens.routes import Routes
from game.man_over_board.view import furniture
from game.man_over_board.view.controls import Tab
from game.man_over_board.view.props import Props

HINT_Y = 446


class FooterButton(NamedTuple):
    """One of up to six."""

    label: str
    act: Action
    hint: str = ""


def footer(props: Props, buttons: Sequence[FooterButton]) -> list[Item]:
    places = furniture.footer_places(len(buttons))
    return [
        Choice(props.small_button, label, place, act, hint)
        for (label, act, hint), place in zip(buttons, places, strict=True)
    ]


class SheetScreen(Scene):
    """Subclasses give it a title and set its menu."""

    title: str
    _menu: Menu

    def __init__(self, routes: Routes, back: Callable[[], Scene]) -> None:
        self._props = routes.props
        self._routes = routes
        self._plans = routes.plans
        self._back = back
        self._tick = 0
        self._trouble = ""

    @property
    def heading(self) -> str:
        return self.title

    def update(self, given: Input) -> Scene:
        self._tick += 1
        self._props.music.keep_playing()
        if given.nav or given.clicked_at:
            self._trouble = ""
        return self._menu.update(given) or self

    def draw(self, canvas: pygame.Surface) -> None:
        props = self._props
        props.sea.draw_behind(canvas, self._tick)
        furniture.draw_sheet(canvas, props, self.title)
        self._draw_contents(canvas)
        colour = palette.WINE if self._trouble else palette.DEEP
        hint = props.labels.sprite(self._trouble or self._hint(), colour)
        hint.draw(canvas, CENTRE_X, HINT_Y)
        furniture.draw_menu(canvas, props, self._menu)

    def widgets(self) -> list[Widget]:
        return self._menu.widgets()

    def _set_menu(self, items: Sequence[Item], buttons: Sequence[FooterButton], focus: int) -> None:
        everything = [*items, *footer(self._props, buttons)]
        self._menu = Menu(everything, self._props, self._back, focus)

    def _tab(
        self, label: str, at: tuple[int, int], change: Callable[[Options], Options], hint: str
    ) -> Tab:
        """It shows as chosen when its change would change nothing."""
        plans = self._plans
        return Tab(
            self._props,
            label,
            at,
            is_chosen=lambda: change(plans.options) == plans.options,
            choose=lambda: plans.choose(change),
            hint=hint,
        )

    def _refuse(self, trouble: str) -> None:
        self._trouble = trouble
        self._props.play("menu-refuse")

    def _hint(self) -> str:
        return self._menu.focused.hint

    @abstractmethod
    def _draw_contents(self, canvas: pygame.Surface) -> None: ...
