"""The table, drawn from the felt upward."""

from collections.abc import Iterator
from functools import cached_property
from operator import itemgetter

import pygame

from game.engine.strain import Detail
from game.kit.sprites import looped
from game.tower_defender.content import palette
from game.tower_defender.content.layout import BOARD_TOP, on_picture
from game.tower_defender.rules.events import Died, Event, Fired
from game.tower_defender.rules.state import State, Tower
from game.tower_defender.view.field.bosses import Bosses
from game.tower_defender.view.field.buildings import Buildings
from game.tower_defender.view.field.clock import Clock
from game.tower_defender.view.field.crowd import Crowd
from game.tower_defender.view.field.flourishes import Flourishes
from game.tower_defender.view.field.gunfire import Gunfire
from game.tower_defender.view.field.remotes import Remotes
from game.tower_defender.view.field.turrets import Turrets
from game.tower_defender.view.ground import floater_spot, ground_of, work_on_ground
from game.tower_defender.view.ground.pieces import Pieces
from game.tower_defender.view.props import Props

IDLE_CYCLE_TICKS = 64
KINDS_READ_A_FRAME = 4
OUTLINE = ((-3, 0), (3, 0), (0, -3), (0, 3))


class Field:
    """It reads no picture until it is first drawn, by when all of them have come."""

    def __init__(self, props: Props, state: State) -> None:
        self._pictures = pictures = props.pictures
        self._feedback = props.feedback
        self._state = state
        self._clock = clock = Clock(state)
        self.crowd = Crowd(pictures, state, clock)
        self.turrets = Turrets(props, state, clock)
        self.bosses = Bosses(props, state, clock, self.crowd)
        self._remotes = Remotes(props, state, clock)
        self._gunfire = Gunfire(props, clock, self.crowd, self.turrets)
        self._flourishes = Flourishes(props, clock, self.crowd)
        self._pieces = Pieces(pictures, state.level.tabletop)
        self._buildings = Buildings(props, state, self._pieces)
        self._floater_spot = floater_spot(state.board)

    def answer(self, event: Event) -> None:
        if isinstance(event, Fired):
            self.turrets.fired(event)
            self._gunfire.fired(event)
            return
        self._flourishes.answer(event)
        self._remotes.answer(event)
        if isinstance(event, Died) and event.peep.kind.is_boss:
            self.bosses.fell(event.peep)

    def update(self) -> None:
        clock = self._clock
        clock.update()
        self.crowd.update()
        self.turrets.update()
        self.bosses.update()
        self._flourishes.update()
        if clock.passed:
            self._remotes.update()
            self._gunfire.update()
        if clock.ticks_since_end and not self.bosses.has_the_stage:
            self._buildings.play_finale()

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
        self._gunfire.draw_beneath(canvas)

    def draw_toys(self, canvas: pygame.Surface, picked_out: Tower | None = None) -> None:
        peeps = self.crowd.layers(self._feedback.detail)
        buildings = self._buildings.standing(self._idle_cycles)
        standing = [*peeps.bodies, *self.turrets.standing(), *buildings]
        standing.sort(key=itemgetter(0))
        canvas.fblits(peeps.auras)
        canvas.fblits(map(itemgetter(1), standing))
        canvas.fblits(peeps.wear)
        self._gunfire.draw_above(canvas)
        self._remotes.draw_above(canvas)
        canvas.fblits(peeps.labels)
        self._flourishes.draw(canvas)
        if picked_out:
            self._pick_out(canvas, picked_out)
        canvas.fblits(peeps.bosses)
        self.bosses.draw(canvas)
        self._buildings.draw_above(canvas)

    def _pick_out(self, canvas: pygame.Surface, tower: Tower) -> None:
        """It is drawn again, over its neighbours and in a bright outline."""
        (x, y), parts = on_picture(*tower.tile), self.turrets.parts_of(tower)
        for part, right, down in parts:
            for across, along in OUTLINE:
                part.silhouette(palette.WHITE).draw(canvas, x + right + across, y + down + along)
        for part, right, down in parts:
            part.draw(canvas, x + right, y + down)

    @cached_property
    def _ground(self) -> pygame.Surface:
        return ground_of(self._pictures, self._state.board, self._state.level.tabletop)

    @property
    def _idle_cycles(self) -> float:
        return self._clock.real_ticks / IDLE_CYCLE_TICKS
