"""Before a battle: the difficulty, and the eight towers to take."""

from functools import partial

import pygame

from game.engine.input import Button, Nav
from game.engine.scene import Scene
from game.kit.menu import Item
from game.tower_defender.career import maps, packing
from game.tower_defender.career.campaign import number_of
from game.tower_defender.career.ledger import address_of
from game.tower_defender.content.difficulties import Difficulty
from game.tower_defender.content.levels.parts import MOST_IN_STOCK, Level
from game.tower_defender.content.towers import TOWERS
from game.tower_defender.content.winnings import marbles_for
from game.tower_defender.rules import RULEBOOK
from game.tower_defender.rules.generation import ENDLESS, MAP, rating_of
from game.tower_defender.screens.desk.briefing_notes import note_on
from game.tower_defender.screens.desk.page import Page
from game.tower_defender.screens.routes import Routes
from game.tower_defender.view.desk import briefing as view
from game.tower_defender.view.desk.backdrop import foot_key
from game.tower_defender.view.desk.pieces import Face, Piece, key
from game.tower_defender.view.desk.slots import Slot, draw_slot

LOCKED = "Locked"
STARTS = ("Start", "Start again")


class BriefingScreen(Page):
    """What is packed here is remembered for the next level of the campaign."""

    screen = "briefing"
    prompts = ()

    def __init__(self, routes: Routes, level: Level, focus: str = "") -> None:
        standing, number = routes.ledger.standing, number_of(level)
        self._level = level
        self._slot = maps.slot_of(level.address)
        self._rating = 0 if number or level.is_endless else rating_of(level)
        self._packed = packing.packed_at_first(standing, level)
        self._owned = standing.owned
        self._objection = self._objected_at = ""
        self.routes = routes
        focus = focus or ("Resume" if self._is_waiting_here() else "Start")
        title = f"{number}. {level.name}" if number else level.name
        super().__init__(routes, title, partial(routes.levels, level), focus)

    @property
    def heading(self) -> str:
        return f"{self.title}. {self._level.problem} {self._objection}".strip()

    def describe(self) -> dict[str, object]:
        return super().describe() | {
            "level": self._level.address,
            "difficulty": self.standing.difficulty,
            "packed": self._packed,
            "rating": self._rating,
            "note": " ".join(self._note()[:3]),
        }

    def pieces(self) -> list[Piece]:
        self._pack_purchases()
        return [*self._peeps(), *self._difficulties(), *self._towers(), *self._keys()]

    def draw_beneath(self, canvas: pygame.Surface) -> None:
        packed = len(self._packed)
        view.draw_page(self.props, canvas, self._level, self._rating, packed, self._note())

    def may_step_to(self, piece: Item, _way: Nav, /) -> bool:
        return piece.value != LOCKED

    def shortcuts(self) -> dict[Button, str]:
        onward = "Resume" if self._is_waiting_here() else "Start"
        return {Button.SQUARE: "Suggest", Button.TRIANGLE: onward}

    def follow_focus(self) -> None:
        """A tap moves the focus and is refused in the same tick."""
        if self.focus != self._objected_at:
            self._objection = ""

    def _is_waiting_here(self) -> bool:
        """A lost battle can be gone back to, but is not what the player has come for."""
        battle = self.routes.ledger.battle_at(self._level.address)
        return bool(battle and not battle.was_lost)

    def _note(self) -> view.Note:
        note = note_on(self.focus, self.standing, self._level, self._packed)
        warning = self._objection or self._what_would_be_lost()
        return note._replace(more=warning, is_warning=True) if warning else note

    def _what_would_be_lost(self) -> str:
        battle = self.routes.ledger.battle_in(self._slot)
        if not battle or battle.was_lost or self.focus not in STARTS:
            return ""
        where = "here" if address_of(battle) == self._level.address else "on another map"
        return f"This gives up the battle {where}, which you {battle.progress}."

    def _peeps(self) -> list[Piece]:
        peeps = self._level.peeps
        return [
            Piece(
                kind.name,
                view.token_area(place, len(peeps)),
                self.props.on_move,
                partial(view.draw_token, self.props, kind),
                kind.blurb,
            )
            for place, kind in enumerate(peeps)
        ]

    def _difficulties(self) -> list[Piece]:
        standing, level, pieces = self.standing, self._level, []
        for place, each in enumerate(Difficulty):
            best_wave = standing.records.waves.get(each, 0) if level.is_endless else None
            is_chosen = each is standing.difficulty
            grade = view.Grade(each, is_chosen, standing.stars(level, each), best_wave)
            act, picture = partial(self._grade, each), partial(view.draw_grade, self.props, grade)
            area, value = view.difficulty_area(place), "Chosen" if is_chosen else ""
            pieces.append(Piece(each.capitalize(), area, act, picture, value))
        return pieces

    def _towers(self) -> list[Piece]:
        standing, pieces = self.standing, []
        held = packing.inventory(standing, self._level)
        for place, (name, kind) in enumerate(TOWERS.items()):
            if name in held:
                is_packed = name in self._packed
                slot, value = Slot(name, badge="tick" * is_packed), "Packed" * is_packed
                slot = slot._replace(ranks=sum(standing.ranks_of(name)))
            elif name in standing.on_sale:
                slot, value = Slot(name, marbles=marbles_for(kind)), "On sale"
            else:
                slot, value = Slot(name, is_locked=True), LOCKED
            act, picture = partial(self._choose, slot), partial(draw_slot, self.props, slot)
            pieces.append(Piece(name, view.tower_area(place), act, picture, value))
        return pieces

    def _keys(self) -> list[Piece]:
        props, routes, address = self.props, self.routes, self._level.address
        workshop = partial(routes.workshop, lambda: self, "", self._packed)
        keys = [
            self.back_key(),
            self.link(Face("Workshop", icon="icon-workshop"), foot_key(1), workshop),
            self.link(Face("Suggest"), foot_key(2), self._suggest),
        ]
        if not number_of(self._level):
            share = partial(routes.services.copy_link, f"{RULEBOOK.game}/{address}")
            keys.append(self.link(Face("Copy link", icon="icon-link"), foot_key(3), share))
        if self._slot in {MAP, ENDLESS}:
            keys.append(key(props, Face("New map", icon="icon-die"), foot_key(4), self._deal))
        if battle := routes.ledger.battle_in(self._slot):
            resume = partial(routes.resume, battle)
            if self._is_waiting_here():
                keys.append(key(props, Face("Start again"), foot_key(-2), self._start))
                return [*keys, self.link(Face("Resume", "teal"), foot_key(-1), resume)]
            keys.append(self.link(Face("Last battle"), foot_key(-2), resume))
        return [*keys, key(props, Face("Start", "teal"), foot_key(-1), self._start)]

    def _grade(self, difficulty: Difficulty) -> None:
        self.props.on_choose()
        self.routes.ledger.change_kit(lambda kit: kit._replace(difficulty=difficulty))

    def _choose(self, slot: Slot) -> Scene | None:
        name, self._objection = slot.name, ""
        if slot.marbles:
            self.props.on_choose()
            return self.routes.workshop(lambda: self, name, self._packed)
        if name in self._packed:
            self.props.play("unpack")
            self._packed = tuple(each for each in self._packed if each != name)
        elif slot.is_locked:
            self.props.play("refuse")
        elif len(self._packed) == MOST_IN_STOCK:
            self._refuse(
                f"Only {MOST_IN_STOCK} towers fit. Choose a packed one to leave it behind."
            )
        else:
            self.props.play("pack")
            self._packed = (name, *self._packed)
        return None

    def _pack_purchases(self) -> None:
        bought = [name for name in self.standing.owned if name not in self._owned]
        self._owned = self.standing.owned
        self._packed = tuple(dict.fromkeys((*bought, *self._packed)))[:MOST_IN_STOCK]

    def _suggest(self) -> None:
        self._packed, self._objection = packing.suggested(self.standing, self._level), ""

    def _deal(self) -> Scene:
        self.props.play("dice")
        return BriefingScreen(self.routes, self.routes.deck.deal(self._slot), "New map")

    def _start(self) -> Scene | None:
        level, packed = self._level, self._packed
        if objection := packing.why_not_start(self.standing, level, packed):
            self._refuse(objection)
            return None
        self.props.on_choose()
        if number_of(level):
            self.routes.ledger.change_kit(lambda kit: kit._replace(packed=packed))
        return self.routes.battle(packing.setup_for(self.standing, level, packed))

    def _refuse(self, objection: str) -> None:
        self.props.play("refuse")
        self._objection, self._objected_at = objection, self.focus
