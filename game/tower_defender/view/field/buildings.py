"""The landmarks in a battle. When it is over, the keep celebrates or falls."""

import math
from collections.abc import Iterator

import pygame

from game.engine.replay import Outcome
from game.kit.sprites import Sprite, once
from game.tower_defender.content.layout import BOARD_TOP
from game.tower_defender.rules.state import State
from game.tower_defender.view.field.crowd import Standing, placed
from game.tower_defender.view.field.fireworks import Fireworks
from game.tower_defender.view.ground.landmarks import Landmark, keep_of, landmarks_of, sights_of
from game.tower_defender.view.ground.pieces import Pieces
from game.tower_defender.view.props import Props

DEPTH = 16
"""A landmark hides the peeps at its door, wherever across the road they walk."""
FIREWORK_GAP_TICKS, HOP_TICKS, HOP_PIXELS = 11, 24, 9
FALLING_TICKS, FALLING_SHAKE, FALLING_SEMITONES = 66, 9, -9


class Buildings:
    """The finale waits to be played, since a boss may still be falling."""

    def __init__(self, props: Props, state: State, pieces: Pieces) -> None:
        self._props = props
        self._state = state
        self._pieces = pieces
        self._landmarks = [*landmarks_of(state.board), *sights_of(state.level)]
        self._keep = keep = keep_of(state.board)
        self._fireworks = Fireworks(
            props.pictures, (keep.x, keep.y + BOARD_TOP), FIREWORK_GAP_TICKS
        )
        self._finale_ticks = 0

    def play_finale(self) -> None:
        """A tick of it."""
        is_won = self._state.outcome is Outcome.WON
        if not self._finale_ticks:
            self._props.play("won" if is_won else "lost")
            if not is_won:
                self._props.play("pop-big", FALLING_SEMITONES)
                self._props.feedback.shake(FALLING_SHAKE)
        self._finale_ticks += 1
        if is_won:
            self._fireworks.update()

    def standing(self, cycles: float) -> Iterator[Standing]:
        for landmark in self._landmarks:
            sprite, lift = self._look_of(landmark, cycles)
            y = landmark.y + BOARD_TOP
            yield round(y) + DEPTH, placed(sprite.stamp, landmark.x, y - lift)

    def draw_above(self, canvas: pygame.Surface) -> None:
        self._fireworks.draw(canvas)

    def _look_of(self, landmark: Landmark, cycles: float) -> tuple[Sprite, float]:
        state, ticks = self._state, self._finale_ticks if landmark == self._keep else 0
        if ticks and state.outcome is Outcome.LOST:
            return once(self._pieces.frames("keep-falling"), ticks / FALLING_TICKS), 0
        is_damaged = state.lives * 2 <= state.level.lives
        return landmark.sprite(self._pieces, cycles, is_damaged=is_damaged), hop(ticks)


def hop(ticks: int) -> float:
    """How far off the table something is that jumps for joy."""
    return HOP_PIXELS * abs(math.sin(math.pi * ticks / HOP_TICKS))
