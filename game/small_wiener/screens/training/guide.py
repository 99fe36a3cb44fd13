"""The words that tell a player in the training room what to press."""

from itertools import cycle

import pygame

from game.engine.geometry import CENTRE_X
from game.engine.input import Button
from game.engine.pacer import TICKS_PER_SECOND
from game.small_wiener.content.dummies import DUMMIES
from game.small_wiener.content.happenings import What
from game.small_wiener.content.palette import BRASS, FLAME
from game.small_wiener.content.roles import ROLES
from game.small_wiener.content.trials import TRIALS
from game.small_wiener.rules.command import LETTERS
from game.small_wiener.rules.state import State
from game.small_wiener.screens.routes import Routes
from game.small_wiener.view.touch_labels import draw_touch_labels

STRIP_AT = (CENTRE_X, 514)
TOUCH_STRIP_AT = (CENTRE_X, 104)
FROZEN_AT = (CENTRE_X, 200)

NOTICE_TICKS = 7 * TICKS_PER_SECOND
STUCK_AFTER_SLIPS, STUCK_AFTER_TICKS = 3, 15 * TICKS_PER_SECOND
TOUR_AT_TICK = 15 * TICKS_PER_SECOND

STEPPING = "Hold any buttons, and press {l2} or {select} for one tick.   {start} Run on"
STUCK = "Stuck? {select} has the solution to watch, and slow motion."
TOUR = "The lever makes the dummy fight back. {select} has the trials. The door leads to a climb."


class Guide:
    """A notice takes the place of the usual line for a while."""

    def __init__(self, routes: Routes, state: State) -> None:
        self._props = routes.props
        self._captions = routes.captions
        self._state = state
        self._dummy = state.setup.dummy
        self._slips = self._ticks_since_help = 0
        self._helps = cycle([TRIALS[state.setup.trial].hint, STUCK] if state.setup.trial else [])
        self._notice, self._notice_ends_at_tick = "", 0

    def update(self) -> None:
        state = self._state
        if state.setup.dummy != self._dummy:
            dummy = DUMMIES[state.setup.dummy]
            self._dummy = dummy.name
            self._give_notice(f"{dummy.label}: {dummy.habit}")
        if state.setup.trial:
            self._help_if_stuck()
        elif state.tick == TOUR_AT_TICK and state.enemies and not self._notice:
            self._give_notice(TOUR)

    def line(self, *, is_frozen: bool) -> str:
        state = self._state
        if is_frozen:
            return STEPPING
        if state.tick < self._notice_ends_at_tick:
            return self._notice
        if state.setup.trial:
            return TRIALS[state.setup.trial].advice
        # The belfry has signs, and the camera there needs the foot of the picture.
        return self._legend() if state.enemies and not self._props.is_by_touch else ""

    def draw(self, canvas: pygame.Surface, *, is_frozen: bool) -> None:
        draw_touch_labels(canvas, self._props)
        if is_frozen:
            self._props.outlined(self._props.large, "FROZEN", FLAME).draw(canvas, *FROZEN_AT)
        if line := self.line(is_frozen=is_frozen):
            at = TOUCH_STRIP_AT if self._props.is_by_touch else STRIP_AT
            edge = FLAME if line == self._notice else BRASS
            self._captions.draw_on_plate(canvas, line, at, edge)

    def _help_if_stuck(self) -> None:
        self._ticks_since_help += 1
        self._slips += any(event.what is What.TRIAL_SLIPPED for event in self._state.events)
        is_stuck = self._slips >= STUCK_AFTER_SLIPS or self._ticks_since_help >= STUCK_AFTER_TICKS
        if is_stuck and self._state.tick >= self._notice_ends_at_tick:
            self._slips = self._ticks_since_help = 0
            self._give_notice(next(self._helps))

    def _give_notice(self, words: str) -> None:
        self._notice, self._notice_ends_at_tick = words, self._state.tick + NOTICE_TICKS

    def _legend(self) -> str:
        entries = {button: f"{{{button}}} {ROLES[button]}" for button in ROLES if button in LETTERS}
        if not self._props.prompts.legend(Button.R2):
            entries[Button.R2] = "{right}{square} Parry"
        if not self._state.setup.lock_toggles:
            entries[Button.R1] = "{r1} Hold to lock"
        return "   ".join(entries.values())
