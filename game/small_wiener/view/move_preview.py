"""An entry of the move list, performed over and over through the real rules, in a small window."""

from collections import deque
from collections.abc import Iterator

import pygame

from game.small_wiener.content.move_list import Entry
from game.small_wiener.content.palette import BRASS
from game.small_wiener.content.performances import PERFORMANCES
from game.small_wiener.rules.command import Command, commands_of
from game.small_wiener.rules.state import State
from game.small_wiener.rules.step import step
from game.small_wiener.rules.training import set_stage
from game.small_wiener.view.camera import Camera
from game.small_wiener.view.captions import Captions
from game.small_wiener.view.input_display import prompts_for
from game.small_wiener.view.props import Props
from game.small_wiener.view.world import WorldView

REST_TICKS = 40
BUTTONS_AT = (10, 26)
TAP_SHOWN_TICKS = 9
FLOOR_SHOWN, HEADROOM = 22, 136
LEAD_TICKS = 7
"""About what the camera's easing lags by. So small a window would lose him in a jump."""
SHARES_THE_WINDOW_WITHIN = 260


class Peephole(Camera):
    """It keeps Art in a window of the picture, with the enemy too if there is room."""

    def __init__(self, state: State, window: pygame.Rect) -> None:
        self._window = window
        super().__init__(state)

    def _goal(self) -> tuple[float, float]:
        body, window = self._state.art.body, self._window
        xs = [body.x, *(enemy.body.x for enemy in self._state.enemies)]
        near = [x for x in xs if abs(x - body.x) <= SHARES_THE_WINDOW_WITHIN]
        feet_y = body.y + (0 if self._state.hit_stop_ticks else body.vy * LEAD_TICKS)
        floor_y = max(self._floor_y, feet_y) if body.y >= self._floor_y else self._floor_y
        top = min(floor_y + FLOOR_SHOWN - window.bottom, feet_y - HEADROOM - window.top)
        return (min(near) + max(near)) / 2 - window.centerx, top


class MovePreview:
    """It makes no sound, and shakes nothing."""

    def __init__(self, props: Props, captions: Captions, entry: Entry, window: pygame.Rect) -> None:
        self.entry = entry
        self._window = window
        self._captions = captions
        self._recent: deque[Command] = deque(maxlen=TAP_SHOWN_TICKS)
        self._worlds = self._perform(props.hushed())
        self._world = next(self._worlds)

    def update(self) -> None:
        self._world = next(self._worlds)

    def draw(self, canvas: pygame.Surface) -> None:
        canvas.set_clip(self._window)
        self._world.draw(canvas)
        canvas.set_clip(None)
        held = {button for command in self._recent for button in command.held}
        self._captions.draw(canvas, prompts_for(held), self._window.move(BUTTONS_AT).topleft)
        pygame.draw.rect(canvas, BRASS, self._window, width=2)

    def _perform(self, props: Props) -> Iterator[WorldView]:
        commands = [*commands_of(PERFORMANCES[self.entry.label]), *[Command()] * REST_TICKS]
        while True:
            state = set_stage(self.entry.stage)
            world = WorldView(props, self._captions, state, Peephole(state, self._window))
            for command in commands:
                self._recent.append(command)
                world.update(step(state, command))
                yield world
