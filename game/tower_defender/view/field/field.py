"""The table, drawn from the felt upward."""

from collections.abc import Iterator
from functools import cached_property
from operator import itemgetter

import pygame

from game.engine.strain import Detail
from game.kit.sprites import looped
from game.tower_defender.content.layout import BOARD_TOP
from game.tower_defender.rules.events import Event, Fired
from game.tower_defender.rules.state import State
from game.tower_defender.view.field.crowd import Crowd, Standing, placed
from game.tower_defender.view.field.flourishes import Flourishes
from game.tower_defender.view.field.gunfire import Gunfire
from game.tower_defender.view.field.remotes import Remotes
from game.tower_defender.view.field.turrets import Turrets
from game.tower_defender.view.ground import floater_spot, ground_of, work_on_ground
from game.tower_defender.view.ground.landmarks import landmarks_of
from game.tower_defender.view.ground.pieces import Pieces
from game.tower_defender.view.props import Props

IDLE_CYCLE_TICKS = 64
KINDS_READ_A_FRAME = 4
LANDMARK_DEPTH = 16
"""A landmark hides the peeps at its door, wherever across the road they walk."""


class Field:
    """It reads no picture until it is first drawn, by when all of them have come."""

    def __init__(self, props: Props, state: State) -> None:
        self._pictures = pictures = props.pictures
        self._feedback = props.feedback
        self._state = state
        self.crowd = Crowd(pictures, state)
        self.turrets = Turrets(props, state)
        self._remotes = Remotes(props, state)
        self._gunfire = Gunfire(props, state, self.crowd, self.turrets)
        self._flourishes = Flourishes(props, self.crowd)
        self._pieces = Pieces(pictures, state.level.tabletop)
        self._floater_spot = floater_spot(state.board)
        self._landmarks = landmarks_of(state.board)
        self._ticks = 0
        self._battle_tick = state.tick

    def answer(self, event: Event) -> None:
        if isinstance(event, Fired):
            self.turrets.fired(event)
            self._gunfire.fired(event)
        else:
            self._flourishes.answer(event)
            self._remotes.answer(event)

    def update(self) -> None:
        self._ticks += 1
        passed, self._battle_tick = self._state.tick - self._battle_tick, self._state.tick
        self.crowd.update()
        self.turrets.update(has_time_moved=passed > 0)
        self._flourishes.update()
        if passed:
            self._remotes.update(passed)
            self._gunfire.update(passed)

    def getting_ready(self) -> Iterator[None]:
        """Does the slow part of a first draw, a frame's share at each step."""
        state = self._state
        if work_on_ground(self._pictures, state.board, state.level.tabletop):
            return
        yield
        while not work_on_ground(self._pictures, state.board, state.level.tabletop):
            yield
        if state.towers:
            self.turrets.standing()
            yield
        one_of_each = list({peep.kind: peep for peep in state.peeps()}.values())
        for first in range(0, len(one_of_each), KINDS_READ_A_FRAME):
            for peep in one_of_each[first : first + KINDS_READ_A_FRAME]:
                self.crowd.chest_of(peep)
            yield

    def draw_ground(self, canvas: pygame.Surface) -> None:
        canvas.blit(self._ground, (0, BOARD_TOP))
        if self._floater_spot and self._feedback.detail is not Detail.BARE:
            x, y = self._floater_spot
            looped(self._pieces.frames("floater"), self._idle_cycles).draw(canvas, x, y + BOARD_TOP)
        self._remotes.draw_beneath(canvas)

    def draw_toys(self, canvas: pygame.Surface) -> None:
        peeps = self.crowd.layers(self._feedback.detail)
        standing = [*peeps.bodies, *self.turrets.standing(), *self._standing_landmarks()]
        standing.sort(key=itemgetter(0))
        canvas.fblits(peeps.auras)
        canvas.fblits(map(itemgetter(1), standing))
        canvas.fblits(peeps.wear)
        self._gunfire.draw(canvas)
        self._remotes.draw_above(canvas)
        canvas.fblits(peeps.labels)
        self._flourishes.draw(canvas)

    @cached_property
    def _ground(self) -> pygame.Surface:
        return ground_of(self._pictures, self._state.board, self._state.level.tabletop)

    @property
    def _idle_cycles(self) -> float:
        return self._ticks / IDLE_CYCLE_TICKS

    def _standing_landmarks(self) -> Iterator[Standing]:
        is_damaged = self._state.lives * 2 <= self._state.level.lives
        for landmark in self._landmarks:
            sprite = landmark.sprite(self._pieces, self._idle_cycles, is_damaged=is_damaged)
            y = landmark.y + BOARD_TOP
            yield round(y) + LANDMARK_DEPTH, placed(sprite.stamp, landmark.x, y)
