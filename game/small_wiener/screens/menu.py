"""A menu of pages, with a tab for each."""

from collections.abc import Sequence
from functools import partial

import pygame

from game.engine.geometry import CENTRE_X
from game.engine.input import Button, Input, Nav
from game.engine.run import AnyRun
from game.engine.scene import Scene, Widget
from game.kit.menu import Item, Menu
from game.kit.stills import blurred_still_of
from game.small_wiener.content.palette import INK
from game.small_wiener.screens.pages.page import FOOT_Y, Page
from game.small_wiener.screens.routes import Routes
from game.small_wiener.view.controls import Tab, button

TABS_Y, TAB_PITCH = 68, 148
BACK_AT, FOOT_RIGHT = (156, FOOT_Y), 880

_TURNS = {Button.L1: -1, Button.R1: 1}


class TabbedMenu(Scene):
    """It holds the screen beneath it still, and goes back to it."""

    screen = "menu"

    def __init__(self, routes: Routes, over: Scene, pages: Sequence[Page], first: str = "") -> None:
        self._props = routes.props
        self._over = over
        self._jukebox = routes.jukebox
        self._still = blurred_still_of(over.draw, INK)
        self._pages = pages
        self._page = next((page for page in pages if page.name == first), pages[0])
        self._lay_out()

    @property
    def heading(self) -> str:
        return self._page.heading

    @property
    def needs_late_pack(self) -> bool:
        return self._page.needs_late_pack

    def update(self, given: Input) -> Scene:
        self._jukebox.play_on()
        pressed, page = given.players[0].pressed, self._page
        if Button.SELECT in pressed:
            self._props.on_back()
            return self._over
        for turn in (way for shoulder, way in _TURNS.items() if shoulder in pressed):
            self._turn_to(self._pages[(self._pages.index(self._page) + turn) % len(self._pages)])
        chosen = self._menu.update(given)
        if self._page.has_new_rows:
            self._lay_out()
        # A page that has only now been turned to may have yet to wait for its pictures.
        if self._page is page:
            page.update(self._menu.focused)
        return chosen or self

    def draw(self, canvas: pygame.Surface) -> None:
        props = self._props
        canvas.blit(self._still, (0, 0))
        props.pictures.sprite("panel").draw(canvas, CENTRE_X, 270)
        self._menu.draw(canvas)
        reach = len(self._pages) * TAB_PITCH // 2 + 22
        for shoulder, way in _TURNS.items() if len(self._pages) > 1 else ():
            props.prompts.draw(canvas, shoulder, CENTRE_X + way * reach, TABS_Y)
        props.prompts.draw_row(
            canvas, [(Nav.CONFIRM, "Choose"), (Nav.BACK, "Back")], FOOT_RIGHT, FOOT_Y
        )
        self._page.draw_beside(canvas, self._menu.focused)

    def widgets(self) -> list[Widget]:
        return self._menu.widgets()

    def describe(self) -> dict[str, object]:
        return self._over.describe()

    @property
    def run(self) -> AnyRun | None:
        return self._over.run

    def _turn_to(self, page: Page) -> None:
        self._props.on_choose()
        self._page = page
        self._lay_out()

    def _lay_out(self) -> None:
        props, rows = self._props, self._page.rows()
        self._page.has_new_rows = False
        for index, row in enumerate(rows):
            row.area.center = self._page.place_of(index)
        first_x = CENTRE_X - (len(self._pages) - 1) * TAB_PITCH // 2
        tabs = [
            Tab(
                props,
                page.name,
                (first_x + n * TAB_PITCH, TABS_Y),
                partial(self._turn_to, page),
                is_open=page is self._page,
            )
            for n, page in enumerate(self._pages)
        ]
        back = button(props, "Back", BACK_AT, lambda: self._over, "button-small")
        items: list[Item] = [*rows, back, *tabs]
        focus = self._page.first_focus()
        self._menu = Menu(items, props, back=lambda: self._over, focus=focus)


class TrainingMenu(TabbedMenu):
    """The room's settings, Art's abilities, the trials and the move list."""

    screen = "training-menu"
