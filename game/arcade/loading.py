"""The wait while the host fetches a pack."""

from collections.abc import Callable

import pygame

from game.arcade.content import layout, palette
from game.arcade.venue import Venue
from game.engine.geometry import CENTRE_X
from game.engine.input import Input, Nav
from game.engine.scene import Scene, Widget
from game.kit.choice import Choice
from game.kit.menu import Look, Menu
from game.kit.sprites import looped

COIN_TURN_TICKS = 48
BACK_AT = (CENTRE_X, 456)


class Loading(Scene):
    """For later packs: the first screen's comes behind the host's own loading screen."""

    screen = "loading"

    def __init__(
        self,
        venue: Venue,
        name: str,
        progress: Callable[[], float],
        then: Callable[[], Scene],
        give_up: Callable[[], Scene] | None,
    ) -> None:
        self._venue = venue
        self._name = name
        self._progress = progress
        self._then = then
        self._menu: Menu | None = None
        if give_up:
            back = Choice(venue.skin.back_button, "Back", BACK_AT, give_up)
            self._menu = Menu([back], venue.skin, back=give_up)
        self._share = 0.0
        self._ticks = 0

    @property
    def heading(self) -> str:
        return f"Loading {self._name}"

    def update(self, given: Input) -> Scene:
        self._ticks += 1
        self._share = self._progress()
        if self._share >= 1:
            return self._then()
        # Someone who is impatient for the game presses Confirm again, and must not lose it.
        patient = given._replace(nav=tuple(nav for nav in given.nav if nav is Nav.BACK))
        return (self._menu and self._menu.update(patient)) or self

    def draw(self, canvas: pygame.Surface) -> None:
        skin, lamps = self._venue.skin, layout.LOADING_BAR_LAMPS
        canvas.fill(palette.INK)
        coin = looped(skin.pictures.frames("coin"), self._ticks / COIN_TURN_TICKS)
        coin.draw(canvas, CENTRE_X, 176)
        skin.large.sprite(self._name, palette.CREAM).draw(canvas, CENTRE_X, 280)
        skin.draw_lamps(canvas, self._share * lamps, lamps, 330)
        percent = f"Loading {int(self._share * 100)}%"
        skin.small.sprite(percent, palette.LILAC).draw(canvas, CENTRE_X, 386)
        if self._menu:
            back = self._menu.focused
            back.draw(canvas, Look.IDLE, 0)
            self._venue.prompts.draw(canvas, Nav.BACK, back.area.right - 12, back.area.bottom)

    def widgets(self) -> list[Widget]:
        return [Widget(item.label, item.area) for item in self._menu.items] if self._menu else []
