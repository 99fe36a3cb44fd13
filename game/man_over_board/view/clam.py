"""The clam, and the words that tempt a typist to stop."""

import pygame

from game.kit.sprites import looped, once
from game.kit.text import Align
from game.man_over_board.coach.advice import can_outswim_a_dive
from game.man_over_board.content import palette
from game.man_over_board.content.layout import FLOOR_Y, SWIMMER_X
from game.man_over_board.rules.keys import multiplier
from game.man_over_board.rules.state import Clam, State
from game.man_over_board.view.furniture import draw_chip
from game.man_over_board.view.props import Props
from game.man_over_board.view.sea.motion import swing

CLAM_X, CLAM_Y = SWIMMER_X + 76, FLOOR_Y + 6
PEARL_HEIGHT = 25
OPENING_TICKS = 18
TREMBLES_FOR_TICKS = 120
"""Before it shuts."""

PEARLS_EXPLAINED = 2
AIR_FOR_A_DIVE_SHARE = 0.5

CLAM_IN_SIGHT_SHARE = 0.5
"""Above a drawn keyboard, the floor is out of the picture until he has sunk so far."""


class ClamView:
    """Its shell eases open and shut."""

    def __init__(self, props: Props, state: State, clam: Clam) -> None:
        self._props = props
        self._state = state
        self._clam = clam
        self._swimmer = state.round.swimmers[0]
        self._open_ticks = 0
        self._can_outswim = True

    @property
    def _is_open(self) -> bool:
        return bool(self._clam.pearl_points) and not self._swimmer.has_lost

    def update(self) -> None:
        # Judged as it opens, since his pace falls to nothing in the dive itself.
        if self._is_open and not self._open_ticks:
            self._can_outswim = can_outswim_a_dive(self._swimmer, self._state.round.ticks)
        step = 1 if self._is_open else -2
        self._open_ticks = max(0, min(OPENING_TICKS, self._open_ticks + step))

    def draw(self, canvas: pygame.Surface) -> None:
        frames, tick = self._props.pictures.frames, self._state.ticks
        trembles = self._is_open and self._clam.ticks_left < TREMBLES_FOR_TICKS
        x = CLAM_X + trembles * 2 * swing(tick, 8)
        once(frames("clam"), self._open_ticks / OPENING_TICKS).draw(canvas, x, CLAM_Y)
        if self._is_open and self._open_ticks > OPENING_TICKS / 2:
            looped(frames("pearl"), tick / 40).draw(canvas, x, CLAM_Y - PEARL_HEIGHT)

    def draw_label(self, canvas: pygame.Surface, strip_top: float) -> None:
        swimmer = self._swimmer
        points = swimmer.pearl_points or self._clam.pearl_points
        if not points or swimmer.has_lost:
            return
        worth = f"+{points * multiplier(self._state.setup, swimmer):,}"
        colour, is_tempting = palette.ABYSS, not swimmer.pearl_points
        if swimmer.pearl_points:
            words = f"{'Type' if swimmer.seat.has_letters else 'Swim'}! Bring it up for {worth}"
        elif not self._can_outswim or swimmer.air_share < AIR_FOR_A_DIVE_SHARE:
            words, colour, is_tempting = f"Risky now! Pearl: {worth}", palette.WINE, False
        elif swimmer.pearls_landed < PEARLS_EXPLAINED:
            words = f"Dare to stop{' typing' * swimmer.seat.has_letters}? Pearl: {worth}"
        else:
            words = f"Pearl: {worth}"
        if is_tempting:
            bob = 6 * swing(self._state.ticks, 50)
            self._props.pictures.sprite("dive-arrow").draw(canvas, CLAM_X, strip_top - 112 + bob)
            if strip_top < FLOOR_Y and swimmer.depth_share < CLAM_IN_SIGHT_SHARE:
                self._props.pictures.sprite("pearl").draw(canvas, CLAM_X, strip_top - 36)
        draw_chip(canvas, self._props, words, CLAM_X + 52, strip_top - 36, Align.LEFT, colour)
