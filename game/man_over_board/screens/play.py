"""Typing for dear life."""

import pygame

from game.engine.devices.bindings import Family
from game.engine.geometry import PICTURE_WIDTH
from game.engine.input import Button, Input
from game.engine.pacer import TICKS_PER_SECOND
from game.engine.scene import Scene, Widget
from game.kit.services import Pausing
from game.man_over_board.content.layout import WORD_STRIP_Y
from game.man_over_board.rules.command import MOST_KEYS_PER_TICK, Command
from game.man_over_board.screens.results import ResultsScreen
from game.man_over_board.screens.routes import Routes
from game.man_over_board.screens.swim import Swim, SwimScreen
from game.man_over_board.view.furniture import draw_note
from game.man_over_board.view.props import Props

PAUSE_AREA = pygame.Rect(844, 14, 48, 48)

HINT = "Type these words to swim up!"
KEYBOARD_HINT = "For now, this game needs a keyboard."
HINT_HITS = 2
HINT_X, HINT_Y = 296, 440
HINT_LEAVE_TICKS = 24

ADVICE = (
    "Each right letter lifts him.",
    "Between words, press the space bar.",
    "A wrong key costs only the time.",
    "Keep him off the sea floor!",
)

KEEP_SCORE_TICKS = TICKS_PER_SECOND
"""A run may end by the Back button or a closed tab, so a best score is saved as it grows."""


class PlayScreen(SwimScreen):
    """The run starts on this screen's first tick."""

    screen = "play"

    def __init__(self, props: Props, routes: Routes) -> None:
        super().__init__(props, routes, Swim(props, routes.services))
        self._pointing_at_pause = False
        self._ticks_since_hint = 0

    @property
    def heading(self) -> str:
        return f"Type: {self._swim.run.state.script.row}"

    def update(self, given: Input) -> Scene:
        if given.pointed_at:
            self._pointing_at_pause = PAUSE_AREA.collidepoint(given.pointed_at)
        self._props.music.keep_playing()
        self._swim.advance(Command(given.typed[:MOST_KEYS_PER_TICK]))

        state = self._swim.run.state
        self._ticks_since_hint += state.hits >= HINT_HITS
        clicked_pause = given.clicked_at and PAUSE_AREA.collidepoint(given.clicked_at)
        pausing = clicked_pause or given.interrupted or given.started
        if pausing or state.on_floor or state.ticks % KEEP_SCORE_TICKS == 0:
            self._swim.keep_score()
        if state.on_floor:
            return ResultsScreen(self._props, self._routes, self._swim)
        return self._pause() if pausing else self

    def draw(self, canvas: pygame.Surface) -> None:
        self._swim.view.draw(canvas)
        ring = self._props.pictures.frames("pause-ring")[self._pointing_at_pause]
        ring.draw(canvas, *PAUSE_AREA.center)
        prompts = self._props.prompts
        prompts.draw(canvas, Button.START, PAUSE_AREA.centerx, PAUSE_AREA.bottom + 12)
        if self._ticks_since_hint < HINT_LEAVE_TICKS:
            gone = self._ticks_since_hint / HINT_LEAVE_TICKS
            hint = HINT if prompts.family is Family.KEYBOARD else KEYBOARD_HINT
            draw_note(canvas, self._props, hint, HINT_Y, HINT_X - PICTURE_WIDTH * gone**2)

    def widgets(self) -> list[Widget]:
        return [Widget("Pause", PAUSE_AREA)]

    def _pause(self) -> Scene:
        """The row stays bright, so that the player can find their place again."""
        self._pointing_at_pause = False
        self._swim.view.settle()
        routes = self._routes
        pausing = Pausing(self._props.music, routes.play, ADVICE, WORD_STRIP_Y, is_typing=True)
        return routes.services.pause(self, pausing)
