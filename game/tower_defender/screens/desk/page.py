"""What every page on the desk does alike."""

from abc import abstractmethod
from collections.abc import Callable, Iterable
from functools import partial

import pygame

from game.engine.input import Button, Input, Nav
from game.engine.scene import Scene, Widget
from game.kit.menu import Action, Item, Menu
from game.tower_defender.career.standing import Standing
from game.tower_defender.content.roles import ROLES
from game.tower_defender.screens.routes import Routes
from game.tower_defender.view.desk import backdrop
from game.tower_defender.view.desk.pieces import Face, Piece, key, lay_out

PAGE_TURNS = {Button.L1: -1, Button.R1: 1}

Prompt = tuple[Button | Nav, str]
CHOOSE_OR_BACK: tuple[Prompt, ...] = ((Nav.CONFIRM, "Choose"), (Nav.BACK, "Back"))
TURNING: tuple[Prompt, ...] = ((Button.L1, ""), (Button.R1, "Page"))


class Page(Scene):
    """Its pieces are laid out afresh on each tick, so that none can be out of date."""

    button_roles = ROLES
    prompts = CHOOSE_OR_BACK

    def __init__(self, routes: Routes, title: str, back: Action, focus: str) -> None:
        """Call it last, since it lays the page out."""
        self.routes = routes
        self.props = routes.props
        self.title = title
        self.ticks = 0
        self._has_been_drawn = False
        self._back = back
        self._wanted_focus = focus
        self._menu = Menu([], self.props, self.go_back)
        self._menu.may_step_to = self.may_step_to
        lay_out(self._menu, self.pieces(), focus)

    @abstractmethod
    def pieces(self) -> list[Piece]: ...

    @abstractmethod
    def draw_beneath(self, canvas: pygame.Surface) -> None: ...

    def turn(self, by: int) -> None:
        """For a page with tabs."""

    def may_step_to(self, _piece: Item, _way: Nav, /) -> bool:
        """By pad or arrow keys, from whatever has the focus."""
        return True

    def shortcuts(self) -> dict[Button, str]:
        """The buttons that choose a piece from anywhere, each with its label."""
        return {}

    def follow_focus(self) -> None:
        """The focus has moved."""

    @property
    def standing(self) -> Standing:
        return self.routes.ledger.standing

    @property
    def focus(self) -> str:
        return self._menu.focused.label

    @property
    def focus_area(self) -> pygame.Rect:
        return self._menu.focused.area

    @property
    def heading(self) -> str:
        return self.title

    @property
    def needs_late_pack(self) -> bool:
        return True

    def focus_on(self, label: str) -> None:
        self._wanted_focus = label

    def go_back(self) -> Scene | None:
        return self._back()

    def link(self, face: Face, area: pygame.Rect, act: Action) -> Piece:
        """A key that sounds as any menu's does."""

        def choose() -> Scene | None:
            self.props.on_choose()
            return act()

        return key(self.props, face, area, choose)

    def tabs(
        self, names: Iterable[str], chosen: str, first: pygame.Rect, show: Callable[[str], None]
    ) -> list[Piece]:
        return [
            key(
                self.props,
                Face(name, "brass" if name == chosen else "slate"),
                first.move(place * (first.width + backdrop.KEY_GAP), 0),
                partial(show, name),
            )
            for place, name in enumerate(names)
        ]

    def back_key(self) -> Piece:
        return self.link(Face("Back"), backdrop.foot_key(0), self._back)

    def update(self, given: Input) -> Scene:
        self.ticks += 1
        self.routes.jukebox.play("title")
        before, self._wanted_focus = self.focus, ""
        for button in given.players[0].pressed:
            if button in PAGE_TURNS:
                self.turn(PAGE_TURNS[button])
            elif piece := self._piece(self.shortcuts().get(button, "")):
                return piece.choose() or self
        chosen = self._menu.update(given)
        if self.focus != before:
            self.follow_focus()
        lay_out(self._menu, self.pieces(), self._wanted_focus or self.focus)
        return chosen or self

    def draw(self, canvas: pygame.Surface) -> None:
        if self._has_been_drawn:
            self.props.previews.allow_one()
        else:
            self.props.previews.allow_none()  # Its first frame has enough to do.
        self._has_been_drawn = True
        backdrop.draw_desk(canvas, self.props, self.title, self.standing)
        self.draw_beneath(canvas)
        self._menu.draw(canvas)
        if not self.props.prompts.is_pointing:
            y = backdrop.foot_key(0).centery
            self.props.prompts.draw_row(canvas, self.prompts, backdrop.RIGHT, y)
            for button, label in self.shortcuts().items():
                if piece := self._piece(label):
                    self.props.prompts.draw(canvas, button, piece.area.x + 15, piece.area.centery)

    def widgets(self) -> list[Widget]:
        return self._menu.widgets()

    def describe(self) -> dict[str, object]:
        return {"marbles": self.standing.marbles, "stars": self.standing.star_count}

    def _piece(self, label: str) -> Item | None:
        return next((piece for piece in self._menu.items if piece.label == label), None)
