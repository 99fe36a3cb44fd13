"""The credits, over a curtain call."""

from collections.abc import Callable

import pygame

from game.engine.geometry import CENTRE_X, PICTURE_HEIGHT, PICTURE_WIDTH
from game.engine.input import Input, Nav
from game.engine.scene import Scene, Widget
from game.kit.easing import ease_out
from game.kit.sprites import looped, once
from game.small_wiener.content.palette import BRASS, DUSK, FLAME, INK, MOON
from game.small_wiener.content.story import CREDITS
from game.small_wiener.screens.adventure.reading import wants_next
from game.small_wiener.screens.routes import Routes
from game.small_wiener.view.world import CHEER_TICKS

COLUMNS_X, FIRST_Y, PITCH, NAME_BELOW = (256, 704), 64, 68, 26
CREDIT_EVERY_TICKS, SLIDE_TICKS, SLIDE_PIXELS = 70, 24, 480
ALL_SHOWN_TICKS = (len(CREDITS) - 1) * CREDIT_EVERY_TICKS + SLIDE_TICKS
DEAF_TICKS = 60
"""Whoever has been tapping through the ending must not tap through these unseen."""
NEXT_AREA = pygame.Rect(800, 490, 140, 40)

STAGE_Y = 464
BOSSES_X = {"vacuum": 96, "duck": 356, "postmaster": 650, "duchess": 850}
ART_X = 510
IDLE_TICKS = 64


class CreditsScreen(Scene):
    """They come one at a time, or all at once for whoever presses."""

    screen = "credits"

    def __init__(self, routes: Routes, then: Callable[[], Scene]) -> None:
        self._routes = routes
        self._props = routes.props
        self._then = then
        self._ticks = 0

    @property
    def heading(self) -> str:
        return " ".join(f"{part}: {name}." for part, name in CREDITS)

    def update(self, given: Input) -> Scene:
        self._routes.jukebox.play("ending")
        self._ticks += 1
        if wants_next(given) or given.started:
            if self._ticks > ALL_SHOWN_TICKS + DEAF_TICKS:
                return self._then()
            if DEAF_TICKS < self._ticks < ALL_SHOWN_TICKS:
                self._ticks = ALL_SHOWN_TICKS
        return self

    def draw(self, canvas: pygame.Surface) -> None:
        props = self._props
        self._draw_stage(canvas)
        for n, (part, name) in enumerate(CREDITS):
            row, column = divmod(n, len(COLUMNS_X))
            to_come = 1 - ease_out((self._ticks - n * CREDIT_EVERY_TICKS) / SLIDE_TICKS)
            x = COLUMNS_X[column] + (1 if column else -1) * SLIDE_PIXELS * to_come
            props.small.sprite(part, FLAME).draw(canvas, x, FIRST_Y + row * PITCH)
            props.medium.sprite(name, MOON).draw(canvas, x, FIRST_Y + row * PITCH + NAME_BELOW)
        props.prompts.draw_row(canvas, [(Nav.CONFIRM, "Next")], *NEXT_AREA.midright)

    def widgets(self) -> list[Widget]:
        return [Widget("Next", NEXT_AREA, focused=True)]

    def _draw_stage(self, canvas: pygame.Surface) -> None:
        frames = self._props.pictures.frames
        canvas.fill(DUSK)
        canvas.fill(INK, (0, STAGE_Y, PICTURE_WIDTH, PICTURE_HEIGHT))
        canvas.fill(BRASS, (0, STAGE_Y, PICTURE_WIDTH, 4))
        for boss, x in BOSSES_X.items():
            frames(f"{boss}-defeated")[-1].facing(CENTRE_X - x).draw(canvas, x, STAGE_Y)
        art = looped(frames("art-idle"), self._ticks / IDLE_TICKS)
        if self._ticks > ALL_SHOWN_TICKS:
            art = once(frames("art-cheer"), (self._ticks - ALL_SHOWN_TICKS) / CHEER_TICKS)
        art.draw(canvas, ART_X, STAGE_Y)
