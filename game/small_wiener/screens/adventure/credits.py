"""The credits, beside Art on his parapet."""

from collections.abc import Callable

import pygame

from game.engine.input import Input, Nav
from game.engine.scene import Scene, Widget
from game.kit.easing import ease_out
from game.small_wiener.content.palette import FLAME, MOON
from game.small_wiener.content.story import CREDITS
from game.small_wiener.screens.adventure.reading import wants_next
from game.small_wiener.screens.routes import Routes
from game.small_wiener.view.parapet import COLUMN_X, draw_parapet
from game.small_wiener.view.props import draw_outlined

FIRST_Y, PITCH, NAME_BELOW = 84, 68, 26
CREDIT_EVERY_TICKS, SLIDE_TICKS, SLIDE_PIXELS = 70, 24, 480
ALL_SHOWN_TICKS = (len(CREDITS) - 1) * CREDIT_EVERY_TICKS + SLIDE_TICKS
NEXT_AREA = pygame.Rect(800, 490, 140, 40)


class CreditsScreen(Scene):
    """They come one at a time, or all at once for whoever presses."""

    screen = "credits"

    def __init__(self, routes: Routes, then: Callable[[], Scene]) -> None:
        self._routes = routes
        self._props = routes.props
        self._then = then
        self._ticks = self._rolled_ticks = 0

    @property
    def heading(self) -> str:
        return " ".join(f"{part}: {name}." for part, name in CREDITS)

    def update(self, given: Input) -> Scene:
        self._routes.jukebox.play("ending")
        self._ticks += 1
        self._rolled_ticks += 1
        if wants_next(given) or given.started:
            if self._rolled_ticks > ALL_SHOWN_TICKS:
                return self._then()
            self._rolled_ticks = ALL_SHOWN_TICKS
        return self

    def draw(self, canvas: pygame.Surface) -> None:
        props = self._props
        draw_parapet(canvas, props.pictures, self._ticks)
        for n, (part, name) in enumerate(CREDITS):
            arrived = ease_out((self._rolled_ticks - n * CREDIT_EVERY_TICKS) / SLIDE_TICKS)
            x, y = COLUMN_X - SLIDE_PIXELS * (1 - arrived), FIRST_Y + n * PITCH
            draw_outlined(canvas, props.small, part, FLAME, (x, y))
            draw_outlined(canvas, props.medium, name, MOON, (x, y + NAME_BELOW))
        props.prompts.draw_row(canvas, [(Nav.CONFIRM, "Next")], *NEXT_AREA.midright)

    def widgets(self) -> list[Widget]:
        return [Widget("Next", NEXT_AREA, focused=True)]
