"""The credits, as a curtain call."""

import copy
from collections.abc import Callable

import pygame

from game.engine.input import Button, Input, Nav
from game.engine.pacer import TICKS_PER_SECOND
from game.engine.scene import Scene, Widget
from game.small_wiener.content.curtain_call import CREDITS, PARADE
from game.small_wiener.screens.adventure.reading import Hush, confirms
from game.small_wiener.screens.routes import Routes
from game.small_wiener.view.curtain_call import BILL, LINED_UP_TICKS, STEP_TICKS, CurtainCall
from game.small_wiener.view.plates import draw_plate

TURN_TICKS = STEP_TICKS + 72
NEXT_AREA = pygame.Rect(784, 0, 160, 44).move_to(centery=BILL.centery)
SKIP_AREA = NEXT_AREA.move_to(left=16)
PROMPT_INSET = 28


class CreditsScreen(Scene):
    """The parade goes by of itself, and the line-up that follows it waits for a press."""

    screen = "credits"

    def __init__(self, routes: Routes, then: Callable[[], Scene]) -> None:
        self._routes = routes
        self._props = routes.props
        self._then = then
        self._view = CurtainCall(routes.props)
        self._hush = Hush(TICKS_PER_SECOND)
        self._ticks = self._turn = self._turn_ticks = 0

    @property
    def heading(self) -> str:
        if self._is_parading:
            return f"{PARADE[self._turn].label}. {PARADE[self._turn].billing}."
        return " ".join(f"{part}: {name}." for part, name in CREDITS)

    @property
    def needs_late_pack(self) -> bool:
        return True

    def update(self, given: Input) -> Scene:
        self._routes.jukebox.play("ending")
        self._ticks += 1
        self._turn_ticks += 1
        self._hush.update(given)
        if self._turn_ticks == STEP_TICKS:
            self._props.play(PARADE[self._turn].sound if self._is_parading else "trial-clear")
        return self._hear_in_parade(given) if self._is_parading else self._hear_in_line_up(given)

    def draw(self, canvas: pygame.Surface) -> None:
        self._view.draw_stage(canvas, self._ticks)
        if self._is_parading:
            self._view.draw_turn(canvas, self._turn, self._turn_ticks)
        else:
            self._view.draw_line_up(canvas, self._turn_ticks)
        if self._can_skip:
            self._draw_prompt(canvas, Button.START, "Skip", SKIP_AREA)
        if self._can_skip or self._can_go_on:
            self._draw_prompt(canvas, Nav.CONFIRM, "Next", NEXT_AREA)

    def widgets(self) -> list[Widget]:
        skip = [Widget("Skip", SKIP_AREA)] if self._can_skip else []
        return [Widget("Next", NEXT_AREA, focused=True), *skip] if skip or self._can_go_on else []

    @property
    def _is_parading(self) -> bool:
        return self._turn < len(PARADE)

    @property
    def _can_skip(self) -> bool:
        return self._is_parading and self._hush.has_fallen

    @property
    def _can_go_on(self) -> bool:
        least_ticks = STEP_TICKS if self._is_parading else LINED_UP_TICKS
        return self._hush.has_fallen and self._turn_ticks >= least_ticks

    def _hear_in_parade(self, given: Input) -> Scene:
        is_skip_clicked = given.clicked_at and SKIP_AREA.collidepoint(given.clicked_at)
        if self._can_skip and (given.started or is_skip_clicked):
            self._props.on_choose()
            return self._go_to(len(PARADE))
        if self._can_go_on and confirms(given):
            self._props.on_move()
        elif self._turn_ticks < TURN_TICKS:
            return self
        return self._go_to(self._turn + 1)

    def _hear_in_line_up(self, given: Input) -> Scene:
        if not (self._can_go_on and (confirms(given) or given.started)):
            return self
        self._props.on_choose()
        return self._then()

    def _go_to(self, turn: int) -> Scene:
        """The line-up is another scene, so that the parade dissolves into it."""
        self._turn, self._turn_ticks = turn, 0
        return self if self._is_parading else copy.copy(self)

    def _draw_prompt(
        self, canvas: pygame.Surface, wanted: Button | Nav, words: str, area: pygame.Rect
    ) -> None:
        """A touch screen has no button to show, but needs something to touch."""
        prompts, right = self._props.prompts, area.right - PROMPT_INSET
        draw_plate(canvas, area)
        if prompts.legend(wanted):
            prompts.draw_row(canvas, [(wanted, words)], right, area.centery)
        else:
            prompts.draw_words(canvas, words, right - PROMPT_INSET, area.centery)
