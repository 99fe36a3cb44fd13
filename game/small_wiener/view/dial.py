"""The back of the Great Clock's dial, which suffers as the Duchess does."""

import pygame

from game.small_wiener.content.hours import DIAL_ABOVE_FLOOR, Light
from game.small_wiener.content.room import Mark
from game.small_wiener.rules.state import State
from game.small_wiener.view.camera import Camera
from game.small_wiener.view.props import Props

STOPPED, STRAINING, AT_SIX = range(3)
CRACKS = {Light.NIGHT: 0, Light.STORM: 1, Light.FURY: 2, Light.SIX: 2}
STRAINS_EVERY_TICKS = {Light.STORM: 60, Light.FURY: 8}
STRAIN_TICKS = 4
STRIKES_AFTER_TICKS = 60
"""The last blow has its own noise, which must die down first."""


class Dial:
    """For one stay in the last arena."""

    def __init__(self, props: Props, state: State, camera: Camera, light: Light) -> None:
        self._props = props
        self._state = state
        self._camera = camera
        self._light = light
        self._hub = state.room.width / 2, state.room.spots(Mark.BOSS)[0].y - DIAL_ABOVE_FLOOR
        self._strikes_in_ticks = 0

    def update(self, light: Light) -> None:
        if light is not self._light:
            self._light = light
            self._strikes_in_ticks = STRIKES_AFTER_TICKS if light is Light.SIX else 0
            self._mark_with("rubble")
        elif self._strikes_in_ticks:
            self._strikes_in_ticks -= 1
            if not self._strikes_in_ticks:
                self._mark_with("chime")

    def draw(self, canvas: pygame.Surface) -> None:
        frames = self._props.pictures.frames
        at = self._hub[0] - self._camera.left, self._hub[1] - self._camera.top
        for crack in frames("dial-cracks")[: CRACKS[self._light]]:
            crack.draw(canvas, *at)
        frames("dial-hands")[self._hands].draw(canvas, *at)

    def _mark_with(self, sound: str) -> None:
        if not self._props.is_hushed:
            self._props.play(sound)
            self._props.feedback.flash()

    @property
    def _hands(self) -> int:
        if self._light is Light.SIX:
            return STOPPED if self._strikes_in_ticks else AT_SIX
        period = STRAINS_EVERY_TICKS.get(self._light)
        is_straining = period and self._state.tick % period < STRAIN_TICKS
        return STRAINING if is_straining and self._props.feedback.may_shake else STOPPED
