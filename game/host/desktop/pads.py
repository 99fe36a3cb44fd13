"""SDL's pads, reported as the Gamepad API would, so that one set of layouts serves both hosts."""

import os
import struct

import pygame
from pygame._sdl2 import controller

from game.engine.devices.pad_controls import HAT_AT_REST, HAT_AXIS
from game.engine.devices.pad_models import RAW_MODELS
from game.engine.signals import PadChanged, PadGone

AXIS_RANGE = 32_767
TRIGGER_PRESSED_BEYOND = 0.3

_STANDARD_BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: 0,
    pygame.CONTROLLER_BUTTON_B: 1,
    pygame.CONTROLLER_BUTTON_X: 2,
    pygame.CONTROLLER_BUTTON_Y: 3,
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: 4,
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: 5,
    pygame.CONTROLLER_BUTTON_BACK: 8,
    pygame.CONTROLLER_BUTTON_START: 9,
    pygame.CONTROLLER_BUTTON_LEFTSTICK: 10,
    pygame.CONTROLLER_BUTTON_RIGHTSTICK: 11,
    pygame.CONTROLLER_BUTTON_DPAD_UP: 12,
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: 13,
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: 14,
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: 15,
}
_STANDARD_TRIGGERS = {pygame.CONTROLLER_AXIS_TRIGGERLEFT: 6, pygame.CONTROLLER_AXIS_TRIGGERRIGHT: 7}
_HAT_CLOCKWISE = ((0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1))


class _OpenPad:
    """Its state is kept from events and not polled, so that the shortest press is seen."""

    def __init__(self, device_index: int) -> None:
        self.joystick = pygame.joystick.Joystick(device_index)
        vendor, product = struct.unpack_from("<4xH2xH", bytes.fromhex(self.joystick.get_guid()))
        # SDL maps some of our raw pads by their labels, where we go by their positions.
        standard = controller.is_controller(device_index) and (vendor, product) not in RAW_MODELS
        self._mapped = controller.Controller(device_index) if standard else None
        self._identity = f"{self.joystick.get_name()} (Vendor: {vendor:04x} Product: {product:04x})"
        # As in a browser, an unknown device stays out of sight until it is pressed.
        self._shown = standard or (vendor, product) in RAW_MODELS
        self._buttons: set[int] = set()
        self._axes = [0.0] * (HAT_AXIS + 1)

    def state(self) -> PadChanged | None:
        self._shown = self._shown or bool(self._buttons)
        slot, standard = self.joystick.get_instance_id(), self._mapped is not None
        fields = (sorted(self._buttons), tuple(self._axes))
        return PadChanged(slot, self._identity, standard, *fields) if self._shown else None

    def hear(self, event: pygame.event.Event) -> bool:
        """Whether the event was one that this pad goes by."""
        return self._hear_mapped(event) if self._mapped else self._hear_raw(event)

    def _hear_mapped(self, event: pygame.event.Event) -> bool:
        match event.type:
            case pygame.CONTROLLERBUTTONDOWN | pygame.CONTROLLERBUTTONUP:
                if event.button in _STANDARD_BUTTONS:
                    down = event.type == pygame.CONTROLLERBUTTONDOWN
                    self._set(_STANDARD_BUTTONS[event.button], down=down)
            case pygame.CONTROLLERAXISMOTION if event.axis in _STANDARD_TRIGGERS:
                pulled = event.value / AXIS_RANGE > TRIGGER_PRESSED_BEYOND
                self._set(_STANDARD_TRIGGERS[event.axis], down=pulled)
            case pygame.CONTROLLERAXISMOTION:
                self._axes[event.axis] = event.value / AXIS_RANGE
            case _:
                return False
        return True

    def _hear_raw(self, event: pygame.event.Event) -> bool:
        match event.type:
            case pygame.JOYBUTTONDOWN | pygame.JOYBUTTONUP:
                self._set(event.button, down=event.type == pygame.JOYBUTTONDOWN)
            case pygame.JOYAXISMOTION if event.axis < HAT_AXIS:
                self._axes[event.axis] = event.value
            case pygame.JOYHATMOTION if event.value in _HAT_CLOCKWISE:
                along = _HAT_CLOCKWISE.index(event.value) / (len(_HAT_CLOCKWISE) - 1)
                self._axes[HAT_AXIS] = 2 * along - 1
            case pygame.JOYHATMOTION:
                self._axes[HAT_AXIS] = HAT_AT_REST
            case _:
                return False
        return True

    def _set(self, button: int, *, down: bool) -> None:
        (self._buttons.add if down else self._buttons.discard)(button)


class SdlPads:
    """A pad's slot is SDL's instance id."""

    def __init__(self) -> None:
        # By position, as in a browser, and not by Nintendo's labels.
        os.environ.setdefault("SDL_GAMECONTROLLER_USE_BUTTON_LABELS", "0")
        pygame.joystick.init()
        controller.init()
        self._open: dict[int, _OpenPad] = {}

    def signal_of(self, event: pygame.event.Event) -> PadChanged | PadGone | None:
        if event.type == pygame.JOYDEVICEADDED:
            return self._plug_in(event.device_index)
        if event.type == pygame.JOYDEVICEREMOVED:
            self._open.pop(event.instance_id, None)
            return PadGone(event.instance_id)
        pad = self._open.get(getattr(event, "instance_id", -1))
        return pad.state() if pad and pad.hear(event) else None

    def rumble(self, slot: int, strength: float, seconds: float) -> None:
        if pad := self._open.get(slot):
            pad.joystick.rumble(strength, strength, round(seconds * 1000))

    def _plug_in(self, device_index: int) -> PadChanged | None:
        try:
            pad = _OpenPad(device_index)
        except pygame.error:
            return None  # It was pulled out again before we heard of it.
        self._open[pad.joystick.get_instance_id()] = pad
        return pad.state()
