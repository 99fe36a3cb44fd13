"""The opening or the ending: a few pictures, with a line under each."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import pygame

from game.engine.geometry import CENTRE_X
from game.engine.input import Button, Input, Nav
from game.engine.scene import Scene, Widget
from game.kit.text import Align
from game.small_wiener.content.palette import INK, MOON
from game.small_wiener.content.story import Card
from game.small_wiener.screens.adventure.reading import Hush, Reveal, confirms
from game.small_wiener.screens.routes import Routes
from game.small_wiener.view.plates import draw_plate

PICTURE = pygame.Rect(0, 84, 640, 280).move_to(centerx=CENTRE_X)
WORDS_Y, FOOT_Y = 424, 492
FOOT_RIGHT = PICTURE.right + 8
PROMPTS: tuple[tuple[Button | Nav, str], ...] = ((Nav.CONFIRM, "Next"), (Button.START, "Skip"))


class Telling(NamedTuple):
    """The song that cards are shown to, and how soon one may be left."""

    song: str
    quiet_ticks: int = 0
    """For how long no attack must have been pressed before a card is turned or skipped."""
    least_ticks: int = 20
    """Before a card is turned."""


class StoryScreen(Scene):
    """Each card is a scene of its own, so that one dissolves into the next."""

    screen = "story"

    def __init__(
        self, routes: Routes, cards: Sequence[Card], telling: Telling, then: Callable[[], Scene]
    ) -> None:
        self._routes = routes
        self._props = props = routes.props
        self._card, *self._rest = cards
        self._telling = telling
        self._hush = Hush(telling.quiet_ticks)
        self._then = then
        self._ticks = 0
        self._width = props.medium.width_of(self._card.words)
        self._reveal = Reveal(props.medium.sprite(self._card.words, MOON, Align.LEFT), self._width)

    @property
    def heading(self) -> str:
        return self._card.words

    @property
    def needs_late_pack(self) -> bool:
        return True

    def update(self, given: Input) -> Scene:
        self._routes.jukebox.play(self._telling.song)
        self._ticks += 1
        if self._ticks == 1 and self._card.sound:
            self._props.play(self._card.sound)
        self._hush.update(given)
        if given.started and self._hush.has_fallen:
            self._props.on_choose()
            return self._then()
        is_pressed = self._can_turn and confirms(given)
        if is_pressed:
            self._props.on_move()
        if not self._reveal.is_left_by(given if is_pressed else Input()):
            return self
        if not self._rest:
            return self._then()
        return StoryScreen(self._routes, self._rest, self._telling, self._then)

    def draw(self, canvas: pygame.Surface) -> None:
        canvas.fill(INK)
        draw_plate(canvas, PICTURE.inflate(20, 20))
        self._props.pictures.sprite(self._card.picture).draw(canvas, *PICTURE.topleft)
        self._reveal.draw(canvas, CENTRE_X - self._width // 2, WORDS_Y)
        if self._can_turn:
            self._props.prompts.draw_row(canvas, PROMPTS, FOOT_RIGHT, FOOT_Y)

    def widgets(self) -> list[Widget]:
        return [Widget("Next", PICTURE, focused=True)] if self._can_turn else []

    @property
    def _can_turn(self) -> bool:
        return self._hush.has_fallen and self._ticks > self._telling.least_ticks
