"""The journal's page of all that can be found: a shape for each, filled in once it is."""

import pygame

from game.kit.menu import Item, Look
from game.small_wiener.content.palette import AMBER, DUSK
from game.small_wiener.content.prizes import PRIZES, Prize
from game.small_wiener.screens.adventure.outing import Outing
from game.small_wiener.screens.pages.page import Page
from game.small_wiener.screens.routes import Routes
from game.small_wiener.view.plates import draw_plate
from game.small_wiener.view.props import Props

FIRST_AT, PITCH, TO_A_ROW = (108, 142), 80, 5
CELL_SIZE = (76, 76)


class Find(Item):
    """There is nothing to do but look at it."""

    def __init__(self, props: Props, prize: Prize, *, is_found: bool) -> None:
        whereabouts = "A secret." if prize.is_secret else "It lies on the way to dinner."
        label, hint = (prize.label, prize.words) if is_found else ("Not found", whereabouts)
        super().__init__(label, pygame.Rect((0, 0), CELL_SIZE), hint)
        picture = props.pictures.sprite(f"prize-{prize.picture}")
        self._picture = picture if is_found else picture.silhouette(DUSK)

    def choose(self) -> None:
        pass

    def draw(self, canvas: pygame.Surface, look: Look, _lowered_by: float) -> None:
        if look is not Look.IDLE:
            draw_plate(canvas, self.area, AMBER)
        self._picture.draw(canvas, *self.area.center)


class FindsPage(Page):
    """An ability's words say how it is used."""

    name = "Finds"

    def __init__(self, routes: Routes, outing: Outing) -> None:
        super().__init__(routes)
        self._found = outing.quest.journey.found

    def rows(self) -> list[Item]:
        return [
            Find(self._props, each, is_found=name in self._found) for name, each in PRIZES.items()
        ]

    def place_of(self, index: int) -> tuple[int, int]:
        row, column = divmod(index, TO_A_ROW)
        return FIRST_AT[0] + column * PITCH, FIRST_AT[1] + row * PITCH
