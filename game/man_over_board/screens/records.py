"""The player's bests, their history, and how they are getting on."""

from collections.abc import Callable
from functools import partial

import pygame

from game.engine.input import Input, Nav
from game.engine.scene import Scene
from game.man_over_board.progress import PROGRESS
from game.man_over_board.screens.routes import Routes
from game.man_over_board.screens.sheet import FooterButton, SheetScreen
from game.man_over_board.view import logbook_pages
from game.man_over_board.view.badges import BadgePage
from game.man_over_board.view.controls import TAB_PITCH, Tab

TABS_X, TABS_Y = 258, 108
BADGES = "Badges"


class RecordsScreen(SheetScreen):
    """Four sections, each of one page or more."""

    screen = "records"
    title = "Records"

    def __init__(self, routes: Routes, back: Callable[[], Scene]) -> None:
        props = routes.props
        super().__init__(routes, back)
        logbook, scores = self._plans.logbook.value, routes.services.save(PROGRESS).value.boards
        self._sections: dict[str, list[logbook_pages.Page]] = {
            "Bests": logbook_pages.bests(props, scores, logbook),
            "History": logbook_pages.history(props, logbook),
            "Progress": logbook_pages.progress(props, logbook),
            BADGES: [BadgePage(props, logbook.quickest_wpm)],
        }
        self._section, self._page = "Bests", 0
        self._tabs = [
            Tab(
                props,
                section,
                (TABS_X + index * TAB_PITCH, TABS_Y),
                is_chosen=partial(self._is_open, section),
                choose=partial(self._open, section),
            )
            for index, section in enumerate(self._sections)
        ]
        self._open(self._section)

    @property
    def heading(self) -> str:
        return f"{self._section}. {' '.join(self._showing.lines())}"

    @property
    def needs_late_pack(self) -> bool:
        return self._section == BADGES

    @property
    def _showing(self) -> logbook_pages.Page:
        return self._sections[self._section][self._page]

    def update(self, given: Input) -> Scene:
        """Stepping along the tabs opens them, and stepping up to them finds the open one."""
        scene, sections = super().update(given), list(self._sections)
        if self._menu.focus < len(sections):
            if Nav.UP in given.nav or Nav.DOWN in given.nav:
                self._menu.focus = sections.index(self._section)
            elif given.nav and not self._is_open(section := sections[self._menu.focus]):
                self._open(section)
        return scene

    def describe(self) -> dict[str, object]:
        return {"lines": self._showing.lines()}

    def _is_open(self, section: str) -> bool:
        return section == self._section

    def _open(self, section: str) -> None:
        self._section, self._page = section, 0
        buttons = [FooterButton("Next Page", self._turn)] * (len(self._sections[section]) > 1)
        buttons.append(FooterButton("Back", self._back))
        self._set_menu(self._tabs, buttons, list(self._sections).index(section))

    def _turn(self) -> None:
        self._page = (self._page + 1) % len(self._sections[self._section])

    def _hint(self) -> str:
        count = len(self._sections[self._section])
        return f"Page {self._page + 1} of {count}" if count > 1 else ""

    def _draw_contents(self, canvas: pygame.Surface) -> None:
        self._showing.draw(canvas)
