"""Spending marbles on towers and ranks."""

from functools import partial

import pygame

from game.engine.input import Button, Nav
from game.engine.scene import Scene
from game.kit.menu import Action, Item
from game.tower_defender.career import workshop
from game.tower_defender.career.standing import Standing
from game.tower_defender.content.ranks import Track, tracks_of
from game.tower_defender.content.towers import TOWERS
from game.tower_defender.content.winnings import marbles_for
from game.tower_defender.screens.desk.page import Page
from game.tower_defender.screens.desk.workshop_notes import (
    BUY_ALL,
    REFUND_ALL,
    after_buying_all,
    note_on,
)
from game.tower_defender.screens.routes import Routes
from game.tower_defender.view.desk import remarks, showcase
from game.tower_defender.view.desk import workshop as view
from game.tower_defender.view.desk.backdrop import foot_key
from game.tower_defender.view.desk.pieces import Face, Piece, key
from game.tower_defender.view.desk.slots import Slot, draw_slot

RANK_SEMITONES = (0, 4, 7)


class WorkshopScreen(Page):
    """Choosing a tower moves the focus to its page, and Back brings it out again."""

    screen = "workshop"

    def __init__(self, routes: Routes, back: Action, tower: str, packed: tuple[str, ...]) -> None:
        standing = routes.ledger.standing
        self._packed = packed
        self._name = tower or next(iter(standing.on_sale or standing.kit.packed), "")
        if self._name not in TOWERS:
            self._name = standing.owned[0]
        self._is_sure = False
        self._quoted_for: tuple[Standing, str] | None = None
        self._quote = 0
        super().__init__(routes, "Workshop", back, "Buy" if tower else self._name)

    def describe(self) -> dict[str, object]:
        ranks = self.standing.ranks_of(self._name)._asdict()
        note = note_on(self.focus, self.standing, self._name)
        page = {"tower": self._name, "ranks": ranks, "note": note.words}
        return super().describe() | page | {"owned": self.standing.owned, "packed": self._packed}

    def pieces(self) -> list[Piece]:
        face = Face("Press again", "wine") if self._is_sure else Face(REFUND_ALL)
        refund = key(self.props, face, foot_key(1), self._refund_all, REFUND_ALL)
        return [*self._towers(), *self._deals(), self.back_key(), refund]

    def draw_beneath(self, canvas: pygame.Surface) -> None:
        props, standing, kind = self.props, self.standing, TOWERS[self._name]
        showcase.draw_page_head(props, canvas, kind, remarks.good_against(kind), self.ticks)
        if kind.name in standing.owned:
            view.draw_tracks(props, canvas, kind, standing.ranks_of(kind.name))
        elif kind.name not in standing.on_sale:
            view.draw_locked(props, canvas, workshop.why_not_buy(standing, kind.name))
        words, is_warning = note_on(self.focus, standing, kind.name)
        view.draw_foot(props, canvas, words, is_warning=is_warning)
        if self._packed:
            view.draw_legend(props, canvas)

    def shortcuts(self) -> dict[Button, str]:
        return {Button.SQUARE: BUY_ALL}

    def follow_focus(self) -> None:
        """A pointer crosses other towers on its way to the page, so it has to click."""
        self._is_sure &= self.focus == REFUND_ALL
        if self.focus in TOWERS and not self.props.prompts.is_pointing:
            self._name = self.focus

    def may_step_to(self, piece: Item, way: Nav, /) -> bool:
        """The page is entered by Right and left by Left, so no slip of the thumb buys anything."""
        if piece.label == BUY_ALL:
            return way is Nav.UP and self._is_on_page()
        if self._is_on_page():
            is_way_out = way is Nav.LEFT and piece.label == self._name
            here = self.focus_area
            is_beside = piece.area.y == here.y and piece.area.x < here.x
            is_within = showcase.PAGE.contains(piece.area) and (is_beside or way is not Nav.LEFT)
            return is_way_out or is_within
        return way is Nav.RIGHT or not showcase.PAGE.contains(piece.area)

    def go_back(self) -> Scene | None:
        if self.props.prompts.is_pointing or not self._is_on_page():
            return super().go_back()
        self.props.on_move()
        self.focus_on(self._name)
        return None

    def _is_on_page(self) -> bool:
        return showcase.PAGE.contains(self.focus_area)

    def _towers(self) -> list[Piece]:
        standing, pieces = self.standing, []
        for place, (name, kind) in enumerate(TOWERS.items()):
            slot = Slot(name, name == self._name, ranks=sum(standing.ranks_of(name)))
            if name in standing.on_sale:
                slot, value = slot._replace(marbles=marbles_for(kind)), "On sale"
            elif name in standing.owned:
                slot = slot._replace(badge="tick" * (name in self._packed))
                value = f"{slot.ranks} ranks"
            else:
                slot, value = slot._replace(is_locked=True), "Locked"
            act, picture = partial(self._open, name), partial(draw_slot, self.props, slot)
            pieces.append(Piece(name, showcase.case_area(place), act, picture, value))
        return pieces

    def _deals(self) -> list[Piece]:
        props, standing, name = self.props, self.standing, self._name
        if name in standing.on_sale:
            paint = "sand" if workshop.why_not_buy(standing, name) else "teal"
            face = Face("Buy", paint, marbles=marbles_for(TOWERS[name]))
            return [key(props, face, view.BUY, self._buy)]
        deals, ranks = [], standing.ranks_of(name)
        for row, track in enumerate(tracks_of(TOWERS[name]) if name in standing.owned else ()):
            price, called = workshop.next_rank_price(ranks, track), view.NAMES[track]
            paint = "sand" if workshop.why_not_raise(standing, name, track) else "teal"
            face = Face("Buy" if price else "Full", paint, marbles=price)
            act = partial(self._raise, track)
            deals.append(key(props, face, view.raise_area(row), act, f"Raise {called}"))
            if ranks.on(track):
                face, act = Face("Refund", "wine"), partial(self._refund, track)
                deals.append(key(props, face, view.lower_area(row), act, f"Refund {called}"))
        if deals:
            price = self._price_of_all()
            face = Face("All", "teal", marbles=price) if price else Face("All", "sand")
            deals.append(key(props, face, view.BUY_ALL, self._raise_all, BUY_ALL))
        return deals

    def _price_of_all(self) -> int:
        """It is found by buying every rank in turn, which is too slow for each tick."""
        standing, name = self.standing, self._name
        if self._quoted_for != (standing, name):
            self._quoted_for = standing, name
            self._quote = standing.marbles - after_buying_all(standing, name).marbles
        return self._quote

    def _open(self, name: str) -> None:
        self.props.play("page")
        self._name = name
        if not self.props.prompts.is_pointing and (deals := self._deals()):
            self.focus_on(deals[0].label)

    def _buy(self) -> None:
        if workshop.why_not_buy(self.standing, self._name):
            self.props.play("refuse")
            return
        self.props.play("buy-tower")
        self.routes.ledger.spend(partial(workshop.buy, self._name))
        self.focus_on(self._name)

    def _raise(self, track: Track) -> None:
        if workshop.why_not_raise(self.standing, self._name, track):
            self.props.play("refuse")
            return
        self.props.play("rank-up", RANK_SEMITONES[self.standing.ranks_of(self._name).on(track)])
        self.routes.ledger.spend(partial(workshop.raise_rank, self._name, track))

    def _raise_all(self) -> None:
        if not self._price_of_all():
            self.props.play("refuse")
            return
        self.props.play("rank-up", RANK_SEMITONES[-1])
        self.routes.ledger.spend(partial(workshop.raise_all, self._name))

    def _refund(self, track: Track) -> None:
        self.props.play("rank-down")
        self.routes.ledger.spend(partial(workshop.refund_rank, self._name, track))
        if not self.standing.ranks_of(self._name).on(track):
            self.focus_on(f"Raise {view.NAMES[track]}")

    def _refund_all(self) -> None:
        """It asks twice, since buying them all again takes a while."""
        if not self.standing.ranks:
            self.props.play("refuse")
            return
        self.props.play("rank-down" if self._is_sure else "select")
        if self._is_sure:
            self.routes.ledger.spend(workshop.refund_all)
        self._is_sure = not self._is_sure
