"""Choosing a map: a tab for each tabletop of the campaign, and one for generated maps."""

from contextlib import suppress
from datetime import date
from functools import partial

import pygame

from game.engine.fields import UnreadableError
from game.engine.scene import Scene
from game.tower_defender.career import maps
from game.tower_defender.career.campaign import number_of
from game.tower_defender.content.levels import CAMPAIGN
from game.tower_defender.content.levels.parts import Level
from game.tower_defender.content.tabletops import NAMES
from game.tower_defender.rules.generation import ENDLESS, MAP, rating_of
from game.tower_defender.rules.setup import level_at
from game.tower_defender.screens.desk import posters
from game.tower_defender.screens.desk.page import CHOOSE_OR_BACK, TURNING, Page
from game.tower_defender.screens.routes import Routes
from game.tower_defender.view.desk import backdrop
from game.tower_defender.view.desk.levels import Poster, cell, draw_note, draw_poster
from game.tower_defender.view.desk.pieces import Face, Piece

FREE_PLAY = "Free play"
TABS = (*NAMES.values(), FREE_PLAY)
FIRST_TAB = backdrop.first_tab(left=156, width=134)
SETTLED_TICKS = 30
"""By then the first tab's previews are made."""


class LevelsScreen(Page):
    """It opens at the map that is given, or else at the furthest that is open."""

    screen = "levels"
    prompts = (*TURNING, *CHOOSE_OR_BACK)

    def __init__(self, routes: Routes, at: Level | None) -> None:
        self.routes = routes
        at = at or routes.ledger.standing.open_levels[-1]
        self._tab = NAMES[at.tabletop] if number_of(at) else FREE_PLAY
        self._today = date.today()
        dealt = routes.deck.addresses_to_show((MAP, ENDLESS))
        self._ungenerated = [maps.daily_address(self._today), *dealt]
        names = {poster.level.address: poster.name for poster in self._posters()}
        self._noted = names.get(at.address, "")
        super().__init__(routes, "Levels", routes.title, self._noted)

    def draw(self, canvas: pygame.Surface) -> None:
        """Free play's maps are slow to generate, and then remembered, so each has an idle frame."""
        super().draw(canvas)
        if self.ticks > SETTLED_TICKS and self._ungenerated:
            with suppress(UnreadableError):
                rating_of(level_at(self._ungenerated.pop()))

    def pieces(self) -> list[Piece]:
        props, routes = self.props, self.routes
        maps_ = [
            Piece(
                poster.name,
                cell(place),
                partial(self._open, poster),
                partial(draw_poster, props, poster),
                "Locked" if poster.is_locked else poster.remark or f"{poster.stars} stars",
            )
            for place, poster in enumerate(self._posters())
        ]
        tabs = self.tabs(TABS, self._tab, FIRST_TAB, self._show)
        others = {"Workshop": routes.workshop, "Almanac": routes.almanac}
        links = [
            self.link(
                Face(name, icon=f"icon-{name.lower()}"),
                backdrop.foot_key(place),
                partial(open_, lambda: self),
            )
            for place, (name, open_) in enumerate(others.items(), 1)
        ]
        return [*maps_, *tabs, self.back_key(), *links]

    def draw_beneath(self, canvas: pygame.Surface) -> None:
        shown = self._posters()
        noted = next((poster for poster in shown if poster.name == self._noted), shown[0])
        draw_note(self.props, noted, canvas, len(shown))

    def follow_focus(self) -> None:
        if any(poster.name == self.focus for poster in self._posters()):
            self._noted = self.focus

    def turn(self, by: int) -> None:
        self._show(TABS[(TABS.index(self._tab) + by) % len(TABS)])
        self.focus_on(self._noted)

    def _show(self, tab: str) -> None:
        self.props.play("page")
        self._tab = tab
        self._noted = self._posters()[0].name

    def _open(self, poster: Poster) -> Scene | None:
        if poster.is_locked:
            self.props.play("refuse")
            return None
        self.props.on_choose()
        return self.routes.approach(poster.level)

    def _posters(self) -> list[Poster]:
        ledger, routes = self.routes.ledger, self.routes
        if self._tab != FREE_PLAY:
            levels = (level for level in CAMPAIGN if NAMES[level.tabletop] == self._tab)
            return [posters.campaign_poster(ledger, level) for level in levels]
        return [
            posters.daily_poster(ledger, level_at(maps.daily_address(self._today)), self._today),
            posters.random_poster(ledger, routes.deck.showing(MAP)),
            posters.endless_poster(ledger, routes.deck.showing(ENDLESS)),
            posters.sandbox_poster(ledger),
        ]
