"""Typing for dear life."""

import pygame

from game.engine.geometry import PICTURE_HEIGHT, PICTURE_WIDTH
from game.engine.input import Button, Input
from game.engine.pacer import TICKS_PER_SECOND
from game.engine.scene import Scene, Widget
from game.kit.services import Pausing
from game.kit.text import Align
from game.man_over_board.content.choices import Seat
from game.man_over_board.content.layout import WORD_STRIP_Y
from game.man_over_board.rules.state import Swimmer
from game.man_over_board.screens import guidance
from game.man_over_board.screens.debrief import Debrief
from game.man_over_board.screens.match_results import MatchResultsScreen
from game.man_over_board.screens.plans import Planner
from game.man_over_board.screens.results import ResultsScreen
from game.man_over_board.screens.routes import Routes
from game.man_over_board.screens.seat_keys import command_for
from game.man_over_board.screens.swim import Swim, SwimScreen
from game.man_over_board.view import touch_keyboard
from game.man_over_board.view.furniture import draw_chip
from game.man_over_board.view.sea.motion import swing

PAUSE_AREA = pygame.Rect(909, 58, 48, 48)

LETTER_OFFER = "No such key? Click here."
LETTER_AREA = pygame.Rect(24, 416, 240, 40)

NOTE_HITS = 2
NOTE_X, NOTE_Y = 34, 444
NOTE_LEAVE_TICKS = 24

EARLY_TICKS = 2 * TICKS_PER_SECOND
"""So much of a run for one can be played on the first part of the pack."""

KEEP_SCORE_TICKS = TICKS_PER_SECOND
"""A run may end by the Back button or a closed tab, so a best score is saved as it grows."""


class PlayScreen(SwimScreen):
    """The run starts on this screen's first tick."""

    screen = "play"
    is_played = True

    def __init__(self, routes: Routes, planner: Planner) -> None:
        props = routes.props
        super().__init__(routes, Swim(props, routes.services, planner))
        self._touch_keyboard = touch_keyboard.TouchKeyboard(props)
        self._pointing_at_pause = False
        self._ticks_since_note = NOTE_LEAVE_TICKS * self._swim.state.setup.is_match

    @property
    def heading(self) -> str:
        return f"Type: {self._player_1.script.row}"

    @property
    def needs_late_pack(self) -> bool:
        swim = self._swim
        return swim.state.ticks > EARLY_TICKS or swim.state.setup.is_match or bool(swim.ghost)

    @property
    def _player_1(self) -> Swimmer:
        return self._swim.state.round.swimmers[0]

    @property
    def _raised_by(self) -> int:
        """The drawn keyboard shows for as long as the touch screen is the device in use."""
        by_touch = self._props.is_by_touch
        is_wanted = by_touch and self._player_1.seat.has_letters
        return touch_keyboard.HEIGHT if is_wanted and not self._swim.state.setup.is_match else 0

    @property
    def _offers_letter(self) -> bool:
        """A list may have a letter that this keyboard lacks, and the pointer would never move."""
        state, swimmer = self._swim.state, self._player_1
        is_foreign = swimmer.seat is Seat.KEYBOARD and not swimmer.script.wanted.isascii()
        is_waiting = self._swim.view.is_stuck and not state.round.is_decided
        return is_foreign and is_waiting and not self._raised_by

    def update(self, given: Input) -> Scene:
        state = self._swim.state
        if given.pointed_at:
            self._pointing_at_pause = PAUSE_AREA.collidepoint(given.pointed_at)
        if self._raised_by:
            tapped = self._touch_keyboard.tap(self._player_1.script, given.taps)
            given = given._replace(typing=given.typing + tapped)
        elif self._offers_letter and any(map(LETTER_AREA.collidepoint, given.taps)):
            given = given._replace(typing=given.typing + self._player_1.script.wanted)
        if not state.round.is_decided:
            self._props.music.keep_playing()
        self._swim.advance(command_for(state.round, given))

        self._ticks_since_note += self._player_1.hits >= NOTE_HITS or state.round.is_decided
        clicked_pause = given.clicked_at and PAUSE_AREA.collidepoint(given.clicked_at)
        pausing = clicked_pause or given.interrupted or given.started
        if pausing or state.round.is_decided or state.ticks % KEEP_SCORE_TICKS == 0:
            self._swim.keep_score()
        if state.is_over:
            return self._results()
        return self._pause() if pausing else self

    def draw(self, canvas: pygame.Surface) -> None:
        self._draw_swim(canvas, is_live=True)
        if self._offers_letter:
            draw_chip(canvas, self._props, LETTER_OFFER, *LETTER_AREA.center)
        elif self._ticks_since_note < NOTE_LEAVE_TICKS:
            self._draw_note(canvas, NOTE_Y - self._raised_by)

    def draw_paused(self, canvas: pygame.Surface) -> None:
        self._draw_swim(canvas, is_live=False)

    def widgets(self) -> list[Widget]:
        keys = self._touch_keyboard.keys(self._player_1.script) if self._raised_by else ()
        offer = [Widget(LETTER_OFFER, LETTER_AREA)] if self._offers_letter else []
        return [Widget("Pause", PAUSE_AREA), *offer, *(Widget(key.label, key.area) for key in keys)]

    def _draw_swim(self, canvas: pygame.Surface, *, is_live: bool) -> None:
        props, raised_by = self._props, self._raised_by
        self._swim.view.draw(canvas, raised_by=raised_by, is_live=is_live)
        if raised_by:
            self._touch_keyboard.draw(canvas, self._player_1.script)
        ring = props.pictures.frames("pause-ring")[self._pointing_at_pause]
        ring.draw(canvas, *PAUSE_AREA.center)
        # In a match, the prompt would flicker between the two players' devices.
        if not self._swim.state.setup.is_match:
            props.prompts.draw(canvas, Button.START, PAUSE_AREA.centerx - 9, PAUSE_AREA.bottom + 12)

    def _draw_note(self, canvas: pygame.Surface, y: float) -> None:
        """An arrow bobs over the first letter, and the words keep clear of the swimmer."""
        props, state = self._props, self._swim.state
        x = NOTE_X - PICTURE_WIDTH * (self._ticks_since_note / NOTE_LEAVE_TICKS) ** 2
        props.pictures.sprite("dive-arrow").draw(canvas, x, y + 8 + 6 * swing(state.ticks, 40))
        note = guidance.opening_note(state.setup, props.prompts)
        draw_chip(canvas, props, note, x + 20, y, Align.LEFT)

    def _results(self) -> Scene:
        if self._swim.state.setup.is_match:
            return MatchResultsScreen(self._routes, self._swim)
        debrief = Debrief(self._swim, self._routes.plans.logbook)
        debrief.log()
        return ResultsScreen(self._routes, self._swim, debrief)

    def _pause(self) -> Scene:
        """The row stays bright, so that the player can find their place again."""
        self._pointing_at_pause = False
        self._swim.view.settle()
        routes, swim = self._routes, self._swim
        pausing = Pausing(
            self._props.music,
            restart=lambda: routes.play(swim.planner),
            advice=guidance.advice(swim.state.setup),
            clear_below_y=PICTURE_HEIGHT if self._raised_by else WORD_STRIP_Y,
            is_typing=True,
            title=routes.title,
        )
        return routes.services.pause(self, pausing)
