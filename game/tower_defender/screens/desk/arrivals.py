"""A level's new peeps and towers, shown once, before its first briefing."""

from functools import partial

import pygame

from game.engine.scene import Scene
from game.tower_defender.career import workshop
from game.tower_defender.career.campaign import FIRST_TOWERS, PEEP_DEBUTS, new_peeps, number_of
from game.tower_defender.career.standing import Standing
from game.tower_defender.content.levels.parts import Level
from game.tower_defender.content.peeps import PeepKind
from game.tower_defender.content.towers import TOWERS
from game.tower_defender.content.weapons import TowerKind
from game.tower_defender.content.winnings import marbles_for
from game.tower_defender.screens.desk.page import Page
from game.tower_defender.screens.routes import Routes
from game.tower_defender.view.desk import arrivals as view
from game.tower_defender.view.desk import remarks
from game.tower_defender.view.desk.backdrop import foot_key
from game.tower_defender.view.desk.pieces import Face, Piece, key
from game.tower_defender.view.desk.showcase import Toy

ONWARD = "Continue"


def news_of(standing: Standing, level: Level) -> list[Toy]:
    """The first level has none, since it teaches by playing."""
    if number_of(level) <= 1 or level.address in standing.kit.introduced:
        return []
    return [*new_peeps(level), *(TOWERS[n] for n in level.brings if n not in FIRST_TOWERS)]


class ArrivalsScreen(Page):
    """A tower can be bought from its card."""

    screen = "arrivals"
    prompts = ()

    def __init__(self, routes: Routes, level: Level, toys: list[Toy]) -> None:
        self.routes = routes
        self._level = level
        self._toys = toys
        routes.props.play("arrival")
        title = f"New in level {number_of(level)}"
        super().__init__(routes, title, partial(routes.levels, level), self._next_step())

    @property
    def heading(self) -> str:
        return " ".join([f"{self.title}.", *(f"{toy.name}: {toy.blurb}" for toy in self._toys)])

    def pieces(self) -> list[Piece]:
        offers = [
            self._offer(toy, view.key_area(self._area(place)))
            for place, toy in enumerate(self._toys)
            if isinstance(toy, TowerKind)
        ]
        onward = self.link(Face(ONWARD, "teal"), foot_key(-1), self._go_on)
        return [*offers, self.back_key(), onward]

    def draw_beneath(self, canvas: pygame.Surface) -> None:
        for place, toy in enumerate(self._toys):
            view.draw_card(self.props, canvas, toy, self._area(place), self._note(toy), self.ticks)

    def _area(self, place: int) -> pygame.Rect:
        return view.card_area(place, len(self._toys), self.ticks)

    def _note(self, toy: Toy) -> str:
        standing = self.standing
        if isinstance(toy, PeepKind):
            return remarks.answers_to(toy, (*standing.owned, *standing.on_sale))
        met = [p for p, debut in PEEP_DEBUTS.items() if number_of(debut) <= number_of(self._level)]
        here = [peep for peep in met if peep in self._level.peeps and toy.name in peep.answers]
        return remarks.good_against(toy, here[:2]) or remarks.reach_of(toy)

    def _offer(self, kind: TowerKind, area: pygame.Rect) -> Piece:
        if kind.name in self.standing.owned:
            face = Face("Yours", "sand", "tick")
        else:
            paint = "sand" if workshop.why_not_buy(self.standing, kind.name) else "teal"
            face = Face("Buy", paint, marbles=marbles_for(kind))
        return key(self.props, face, area, partial(self._buy, kind.name), f"Buy {kind.name}")

    def _buy(self, name: str) -> Scene | None:
        if name not in self.standing.owned:
            if workshop.why_not_buy(self.standing, name):
                self.props.play("refuse")
                return self.routes.workshop(lambda: self, name)
            self.routes.ledger.spend(partial(workshop.buy, name))
            self.props.play("buy-tower")
        if not self.props.prompts.is_pointing:
            self.focus_on(self._next_step())
        return None

    def _next_step(self) -> str:
        offers = (toy.name for toy in self._toys if toy.name in self.standing.on_sale)
        return next((f"Buy {name}" for name in offers), ONWARD)

    def _go_on(self) -> Scene:
        address = self._level.address
        self.routes.ledger.change_kit(
            lambda kit: kit._replace(introduced=tuple(dict.fromkeys((*kit.introduced, address))))
        )
        return self.routes.approach(self._level)
