"""Typing for dear life."""

import pygame

from game.engine.geometry import PICTURE_WIDTH
from game.engine.input import Button, Input
from game.engine.scene import Scene, Widget
from game.man_over_board.rules.command import MOST_KEYS_PER_TICK, Command
from game.man_over_board.screens.pause import PauseScreen
from game.man_over_board.screens.results import ResultsScreen
from game.man_over_board.screens.routes import Routes
from game.man_over_board.screens.swim import Swim, SwimScreen
from game.man_over_board.view.furniture import draw_key, draw_note
from game.man_over_board.view.props import Props

PAUSE_AREA = pygame.Rect(844, 14, 48, 48)

HINT = "Type these words to swim up!"
HINT_HITS = 2
HINT_X, HINT_Y = 296, 440
HINT_LEAVE_TICKS = 24


class PlayScreen(SwimScreen):
    """The run starts on this screen's first tick."""

    screen = "play"

    def __init__(self, props: Props, routes: Routes, seed: int) -> None:
        super().__init__(props, routes, Swim(props, seed))
        self._pointing_at_pause = False
        self._ticks_since_hint = 0

    def update(self, given: Input) -> Scene:
        if given.pointed_at:
            self._pointing_at_pause = PAUSE_AREA.collidepoint(given.pointed_at)
        self._props.music.keep_playing()
        self._swim.advance(Command(given.typed[:MOST_KEYS_PER_TICK]))

        state = self._swim.run.state
        self._ticks_since_hint += state.hits >= HINT_HITS
        if state.on_floor:
            return ResultsScreen(self._props, self._routes, self._swim)
        clicked_pause = given.clicked_at and PAUSE_AREA.collidepoint(given.clicked_at)
        if clicked_pause or given.looked_away or Button.START in given.pressed:
            self._pointing_at_pause = False
            return PauseScreen(self._props, self._routes, self._swim, resume=self)
        return self

    def dissolves_from(self, previous: Scene) -> bool:  # noqa: ARG002
        return True

    def draw(self, canvas: pygame.Surface) -> None:
        self._swim.view.draw(canvas)
        ring = self._props.pictures.frames("pause-ring")[self._pointing_at_pause]
        ring.draw(canvas, *PAUSE_AREA.center)
        draw_key(canvas, self._props, "Esc", PAUSE_AREA.centerx, PAUSE_AREA.bottom + 12)
        if self._ticks_since_hint < HINT_LEAVE_TICKS:
            gone = self._ticks_since_hint / HINT_LEAVE_TICKS
            draw_note(canvas, self._props, HINT, HINT_Y, HINT_X - PICTURE_WIDTH * gone**2)

    def widgets(self) -> list[Widget]:
        return [Widget("Pause", PAUSE_AREA)]
