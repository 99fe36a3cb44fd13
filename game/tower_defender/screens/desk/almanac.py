"""Every tower and every peep, with its numbers."""

from functools import partial

import pygame

from game.engine.input import Button, Nav
from game.kit.menu import Action
from game.tower_defender.career.campaign import PEEP_DEBUTS, TOWER_DEBUTS, number_of
from game.tower_defender.content.peeps import PEEPS, PeepKind
from game.tower_defender.content.towers import TOWERS
from game.tower_defender.screens.desk.page import TURNING, Page
from game.tower_defender.screens.routes import Routes
from game.tower_defender.view.desk import almanac as view
from game.tower_defender.view.desk import backdrop, remarks, showcase, specialisations
from game.tower_defender.view.desk.pieces import Face, Piece, key
from game.tower_defender.view.desk.showcase import Toy
from game.tower_defender.view.desk.slots import Slot, draw_slot

CHAPTERS: dict[str, dict[str, Toy]] = {"Towers": dict(TOWERS), "Peeps": dict(PEEPS)}
FIRST_TAB = backdrop.first_tab(left=196, width=116)
SPECIALISATIONS, FLIP_AREA = "Specialisations", backdrop.foot_key(1).move_to(width=184)


class AlmanacScreen(Page):
    """Nothing in it is hidden, since a generated map can send any peep at any player."""

    screen = "almanac"
    prompts = (*TURNING, (Nav.BACK, "Back"))

    def __init__(self, routes: Routes, back: Action) -> None:
        self._chapter = next(iter(CHAPTERS))
        self._toy = next(iter(CHAPTERS[self._chapter].values()))
        self._shows_specialisations = False
        super().__init__(routes, "Almanac", back, self._toy.name)

    def describe(self) -> dict[str, object]:
        return super().describe() | {"entry": self._toy.name}

    def pieces(self) -> list[Piece]:
        entries = [
            Piece(
                name,
                showcase.case_area(place),
                self.props.on_move,
                partial(draw_slot, self.props, Slot(name, toy is self._toy)),
                toy.blurb,
            )
            for place, (name, toy) in enumerate(CHAPTERS[self._chapter].items())
        ]
        tabs = self.tabs(CHAPTERS, self._chapter, FIRST_TAB, self._show)
        face = Face(SPECIALISATIONS, "brass" if self._shows_specialisations else "slate")
        flip = [key(self.props, face, FLIP_AREA, self._flip)] if self._toy.name in TOWERS else []
        return [*entries, *tabs, self.back_key(), *flip]

    def shortcuts(self) -> dict[Button, str]:
        return {Button.SQUARE: SPECIALISATIONS}

    def draw_beneath(self, canvas: pygame.Surface) -> None:
        props, toy = self.props, self._toy
        if isinstance(toy, PeepKind):
            debut = f"First comes in level {number_of(PEEP_DEBUTS[toy])}."
            showcase.draw_page_head(props, canvas, toy, debut, self.ticks)
            view.draw_peep_page(props, canvas, toy)
            return
        if self._shows_specialisations:
            specialisations.draw_page(props, canvas, toy, self.standing.ranks_of(toy.name))
            return
        is_owned = toy.name in self.standing.owned
        debut = "" if is_owned else f"From level {number_of(TOWER_DEBUTS[toy.name])}."
        note = remarks.sentences(remarks.good_against(toy), remarks.reach_of(toy), debut)
        showcase.draw_page_head(props, canvas, toy, note, self.ticks)
        view.draw_tower_page(props, canvas, toy, self.standing.ranks_of(toy.name))

    def follow_focus(self) -> None:
        self._toy = CHAPTERS[self._chapter].get(self.focus, self._toy)

    def turn(self, by: int) -> None:
        names = list(CHAPTERS)
        self._show(names[(names.index(self._chapter) + by) % len(names)])
        self.focus_on(self._toy.name)

    def _flip(self) -> None:
        self.props.play("page")
        self._shows_specialisations = not self._shows_specialisations

    def _show(self, chapter: str) -> None:
        self.props.play("page")
        self._chapter, self._toy = chapter, next(iter(CHAPTERS[chapter].values()))
