"""Shake, flash, rumble and decoration, as far as the settings and the machine allow."""

from functools import cached_property

import pygame

from game.arcade.preferences import Settings
from game.engine.devices.hub import Devices
from game.engine.geometry import PICTURE_HEIGHT, PICTURE_SIZE
from game.engine.host import PHONE, Host
from game.engine.pacer import TICKS_PER_SECOND
from game.engine.saves import Save
from game.engine.strain import Detail, Strain

SHAKE_DECAY = 0.84
SHAKE_PATH = ((1, -0.6), (-0.8, 0.9), (0.3, -1), (-1, 0.2), (0.7, 0.8))

FLASH_TICKS = 2
FLASH_OPACITY = 110
TICKS_BETWEEN_FLASHES = TICKS_PER_SECOND // 3 + 1
"""More than three flashes a second can set off a seizure."""


class Feedback:
    """Shake and flash are laid over the finished picture, so no view need know of them."""

    def __init__(self, host: Host, devices: Devices, settings: Save[Settings]) -> None:
        self._host = host
        self._devices = devices
        self._settings = settings
        self._strain = Strain()
        self._tick = 0
        self._shake_pixels = 0.0
        self._flashed_at_tick = -TICKS_BETWEEN_FLASHES
        self._flash_foot = PICTURE_HEIGHT

    @property
    def detail(self) -> Detail:
        return self._strain.detail

    @property
    def may_shake(self) -> bool:
        return self._allowed(setting=self._settings.value.shake)

    @property
    def may_flash(self) -> bool:
        return self._allowed(setting=self._settings.value.flashes)

    def shake(self, pixels: float) -> None:
        if self.may_shake:
            self._shake_pixels = max(self._shake_pixels, pixels)

    def flash(self, down_to_y: int = PICTURE_HEIGHT) -> None:
        if self.may_flash and self._tick - self._flashed_at_tick >= TICKS_BETWEEN_FLASHES:
            self._flashed_at_tick, self._flash_foot = self._tick, down_to_y

    def rumble(self, strength: float, seconds: float, player: int = 0) -> None:
        """A pad that lies on the desk while its player types is left in peace."""
        devices = self._devices
        if player == 0 and devices.in_use is devices.touch_pad:
            if self._settings.value.rumble:
                self._host.rumble(PHONE, strength, seconds)
        elif player > 0 or devices.in_use is not devices.keyboard:
            self.rumble_pad(strength, seconds, player)

    def rumble_pad(self, strength: float, seconds: float, player: int) -> None:
        if self._settings.value.rumble:
            for pad in self._devices.pads.seated[player : player + 1]:
                self._host.rumble(pad.slot, strength, seconds)

    def excuse_frame(self) -> None:
        self._strain.excuse_frame()

    def update(self) -> None:
        self._tick += 1
        self._shake_pixels *= SHAKE_DECAY

    def draw(self, canvas: pygame.Surface) -> None:
        if self._shake_pixels >= 1:
            right, down = SHAKE_PATH[self._tick % len(SHAKE_PATH)]
            canvas.scroll(round(right * self._shake_pixels), round(down * self._shake_pixels))
        if self._tick - self._flashed_at_tick <= FLASH_TICKS:
            canvas.blit(self._white, (0, self._flash_foot - PICTURE_HEIGHT))
        self._strain.note_frame(self._host.busy_seconds())

    @cached_property
    def _white(self) -> pygame.Surface:
        white = pygame.Surface(PICTURE_SIZE)
        white.fill("white")
        white.set_alpha(FLASH_OPACITY)
        return white

    def _allowed(self, *, setting: bool | None) -> bool:
        return not self._host.circumstances.prefers_reduced_motion if setting is None else setting
