"""A room's scenery in the light of the moment, with whatever clocks the story has put there."""

import pygame

from game.small_wiener.content.castle import FINALE
from game.small_wiener.content.prizes import CLOCK_PARTS
from game.small_wiener.rules.state import State
from game.small_wiener.view.camera import Camera
from game.small_wiener.view.dial import Dial
from game.small_wiener.view.hall_clocks import HallClocks
from game.small_wiener.view.lighting import light_of
from game.small_wiener.view.props import Props


class Setting:
    """For one stay in one room."""

    def __init__(self, props: Props, state: State, camera: Camera) -> None:
        quest, light = state.quest, light_of(state)
        self._wings = props.wings
        self._state = state
        self._room = room = quest.stay.room if quest else state.room
        self.scenery = props.wings.scenery_of(room, light)
        self._dial = Dial(props, state, camera, light) if room is FINALE else None
        is_the_hall = room.gate_wants == CLOCK_PARTS
        self._clocks = HallClocks(props, state, quest, camera) if quest and is_the_hall else None

    def update(self) -> None:
        if self._dial:
            light = light_of(self._state)
            self.scenery = self._wings.scenery_of(self._room, light)
            self._dial.update(light)
        if self._clocks:
            self._clocks.update()

    def draw_clocks(self, canvas: pygame.Surface) -> None:
        if clocks := self._dial or self._clocks:
            clocks.draw(canvas)
