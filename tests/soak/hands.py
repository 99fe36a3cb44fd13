"""Each device, as the acts that work it. They remember what is held, as real ones would."""

import string

from game.engine.devices.keyboard import MENU_KEYS, USUAL_KEYS
from game.engine.devices.touch_pad import BUTTONS_AT, D_PAD_AT
from game.engine.signals import (
    MOUSE,
    KeyDown,
    KeyUp,
    PadChanged,
    PadGone,
    Pointer,
    PointerUp,
    RightClick,
)
from tests.pad_models import EVERY_MODEL, UNKNOWN, WAYS
from tests.soak.acts import Wait

CODES = (
    *MENU_KEYS,
    *(f"Key{letter}" for letter in string.ascii_uppercase),
    *(f"Digit{digit}" for digit in string.digits),
    *("Delete", "Tab", "ShiftLeft", "CapsLock", "PageDown", "Home", "Comma", "Numpad1", "F2"),
)
COMPOSED = "éßñ¿Жあ漢😀\u0301\u200b"
PAD_MODELS = (*EVERY_MODEL.values(), *[EVERY_MODEL["dualshock"]] * 20, *[UNKNOWN] * 6)
PAD_SLOTS = (0, 0, 0, 1)
FINGERS = (0, 1, 2)
THUMB_PIXELS = 60


def text_of(code):
    if code.startswith(("Key", "Digit")):
        return code[-1].lower()
    return {"Space": " ", "Comma": ","}.get(code, "")


def stroke(code, text=None):
    return [KeyDown(code, text_of(code) if text is None else text), KeyUp(code)]


def tap(at, finger=MOUSE):
    return [Pointer(*at, pressed=True, finger=finger), PointerUp(finger)]


def centre(widget):
    return widget["x"] + widget["w"] / 2, widget["y"] + widget["h"] / 2


def reading(model, slot, *names):
    return PadChanged(slot, model.identity, model.standard, *model.reading(*names))


class Keys:
    def __init__(self, dice):
        self._dice = dice
        self._down = []

    def hold(self, buttons, ticks):
        codes = [USUAL_KEYS[button][0] for button in buttons]
        downs = [KeyDown(code, text_of(code)) for code in codes]
        return [*downs, Wait(ticks), *map(KeyUp, codes)]

    def type(self, text):
        codes = {text_of(code): code for code in CODES}
        return [
            act
            for key in text
            for act in (stroke(codes[key], key) if key in codes else [KeyDown("", key)])
        ]

    def fidget(self, _somewhere):
        dice, code = self._dice, self._dice.choice(CODES)
        if self._down and dice.random() < 0.4:
            return [KeyUp(self._down.pop(0))]
        if dice.random() < 0.15 and code not in self._down:
            self._down.append(code)
            return [KeyDown(code, text_of(code))]
        if dice.random() < 0.15:
            return self.type(dice.choices(string.ascii_letters + " " + COMPOSED, k=4))
        return stroke(code)


class Mouse:
    def __init__(self, dice):
        self._dice = dice

    def drag(self, start, end):
        return [Pointer(*start, pressed=True), Wait(), Pointer(*end), Wait(), PointerUp()]

    def fidget(self, somewhere):
        at = somewhere()
        clicks = [tap(at), tap(at) * 2, [RightClick(*at)], self.drag(at, somewhere())]
        return self._dice.choice([*clicks, [Pointer(*at)], tap(at)[:1], [PointerUp()]])


class Fingers:
    def __init__(self, dice):
        self._dice = dice
        self._down = set()

    def hold(self, buttons, ticks):
        """On the on-screen pad, wherever there is one."""
        places = list(zip(FINGERS, map(_on_the_touch_pad, buttons), strict=False))
        downs = [Pointer(*at, pressed=True, finger=finger) for finger, at in places]
        return [*self._lift_all(), *downs, Wait(ticks), *(PointerUp(f) for f, _ in places)]

    def tap(self, at):
        return [*self._lift_all(), *tap(at, FINGERS[0])]

    def fidget(self, somewhere):
        dice, finger = self._dice, self._dice.choice(FINGERS)
        if finger not in self._down:
            self._down.add(finger)
            return [Pointer(*somewhere(), pressed=True, finger=finger)]
        if dice.random() < 0.4:
            return [Pointer(*somewhere(), finger=finger)]
        self._down.remove(finger)
        return [PointerUp(finger, was_taken=dice.random() < 0.2)]

    def _lift_all(self):
        lifted, self._down = sorted(self._down), set()
        return map(PointerUp, lifted)


class Pads:
    def __init__(self, dice):
        self._dice = dice
        self._plugged = {}

    def hold(self, buttons, ticks):
        slot, model, plugging = self._any()
        names = [button for button in buttons if button in model.names]
        if len(set(names) & set(WAYS)) > 1:
            names = names[:1]  # A hat cannot lean both ways.
        return [*plugging, reading(model, slot, *names), Wait(ticks), reading(model, slot), Wait()]

    def fidget(self, _somewhere):
        dice, (slot, model, plugging) = self._dice, self._any()
        if dice.random() < 0.06:
            del self._plugged[slot]
            return [*plugging, PadGone(slot)]
        held = reading(model, slot, dice.choice(model.names))
        if dice.random() < 0.2:
            held = held._replace(axes=[dice.uniform(-1, 1) for _ in held.axes])
        return [*plugging, held, *[Wait(), reading(model, slot)] * (dice.random() < 0.85)]

    def _any(self):
        slot = self._dice.choice(PAD_SLOTS)
        if slot in self._plugged:
            return slot, self._plugged[slot], []
        self._plugged[slot] = model = self._dice.choice(PAD_MODELS)
        return slot, model, [reading(model, slot), Wait()]


def _on_the_touch_pad(button):
    if button in BUTTONS_AT:
        return BUTTONS_AT[button]
    axis, way = WAYS[button]
    return tuple(at + THUMB_PIXELS * way * (n == axis) for n, at in enumerate(D_PAD_AT))
