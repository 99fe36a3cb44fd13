"""SDL's own virtual joysticks, which pygame does not wrap, through the real desktop host."""

import ctypes
import os

import pygame
import pytest

from game.engine.devices.hub import Devices
from game.host.desktop import DesktopHost

pytestmark = [pytest.mark.usefixtures("baked"), pytest.mark.filterwarnings("ignore:no fast")]

UNKNOWN_TYPE, GAME_CONTROLLER_TYPE = 0, 1
HAT_UP_LEFT = 0b1001
RUMBLE = ctypes.CFUNCTYPE(ctypes.c_int, ctypes.c_void_p, ctypes.c_uint16, ctypes.c_uint16)


class Description(ctypes.Structure):
    """SDL_VirtualJoystickDesc."""

    _fields_ = (
        *((name, ctypes.c_uint16) for name in ("version", "type", "axes", "buttons", "hats")),
        *((name, ctypes.c_uint16) for name in ("vendor", "product", "padding")),
        *((name, ctypes.c_uint32) for name in ("button_mask", "axis_mask")),
        ("name", ctypes.c_char_p),
        *((name, ctypes.c_void_p) for name in ("userdata", "update", "set_player")),
        ("rumble", RUMBLE),
        *((name, ctypes.c_void_p) for name in ("rumble_triggers", "set_led", "send_effect")),
    )


class Bench:
    def __init__(self):
        self.host, self.devices, self.rumbles = DesktopHost(), Devices(), []
        # pygame's joystick module is linked to SDL, so it gives SDL's functions too.
        self._sdl = ctypes.CDLL(pygame.joystick.__file__)
        self._sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
        self._motor = RUMBLE(lambda _, low, _high: self.rumbles.append(low) or 0)
        self._index = None

    def plug_in(self, kind, vendor, product):
        pad = Description(1, kind, 6, 15, 1, vendor, product, name=b"Pad", rumble=self._motor)
        self._index = self._sdl.SDL_JoystickAttachVirtualEx(ctypes.byref(pad))
        self._joystick = ctypes.c_void_p(self._sdl.SDL_JoystickOpen(self._index))
        return self.held()

    def pull_out(self):
        if self._index is not None:
            self._sdl.SDL_JoystickClose(self._joystick)
            self._sdl.SDL_JoystickDetachVirtual(self._index)
            self._index = None
        return self.held()

    def set(self, part, index, value):
        getattr(self._sdl, f"SDL_JoystickSetVirtual{part}")(self._joystick, index, value)
        return self.held()

    def held(self):
        for signal in self.host.poll():
            self.devices.receive(signal)
        return self.devices.held()


@pytest.fixture
def bench(monkeypatch):
    monkeypatch.setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1")
    monkeypatch.setattr(os, "environ", os.environ.copy())
    pygame.quit()
    bench = Bench()
    yield bench
    bench.pull_out()


def test_a_pad_that_sdl_knows_is_standard_rumbles_and_interrupts_when_pulled_out(bench):
    assert bench.plug_in(GAME_CONTROLLER_TYPE, 0x045E, 0x0001) == []
    assert bench.set("Button", pygame.CONTROLLER_BUTTON_DPAD_UP, 1) == ["up"]
    assert bench.set("Button", pygame.CONTROLLER_BUTTON_B, 1) == ["up", "circle"]
    assert bench.set("Axis", pygame.CONTROLLER_AXIS_LEFTX, 30_000) == ["up", "right", "circle"]
    assert bench.set("Axis", pygame.CONTROLLER_AXIS_TRIGGERRIGHT, 32_767)[-1] == "r2"
    (pad,) = bench.devices.pads.seated
    bench.host.rumble(pad.slot, 1, 0.1)
    assert bench.rumbles == [0xFFFF]
    assert (bench.pull_out(), bench.devices.take().interrupted) == ([], True)


def test_a_gamecube_adapter_goes_by_our_layout_with_its_hat(bench):
    bench.plug_in(UNKNOWN_TYPE, 0x0079, 0x1846)
    assert bench.set("Button", 0, 1) == ["circle"]
    assert bench.set("Hat", 0, HAT_UP_LEFT) == ["up", "left", "circle"]
    assert bench.set("Hat", 0, 0) == ["circle"]


def test_an_unknown_joystick_shows_only_once_it_is_pressed(bench):
    bench.plug_in(UNKNOWN_TYPE, 0x1234, 0xABCD)
    assert bench.devices.pads.by_slot == {}
    assert bench.set("Button", 3, 1) == []
    assert [press.control for press in bench.devices.take().presses] == ["b3"]
