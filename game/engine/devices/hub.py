"""Gathers the signals of every device into one `Input` for each tick."""

from collections.abc import Iterable
from typing import TypeVar

from game.engine.devices.bindings import Controls, buttons_of
from game.engine.devices.keyboard import Keyboard
from game.engine.devices.pads import Pad, Pads
from game.engine.devices.touch_pad import TouchPad
from game.engine.geometry import Point
from game.engine.input import (
    BACKSPACE,
    NAV_OF_DIRECTION,
    Button,
    Buttons,
    Input,
    Nav,
    Press,
    Stroke,
)
from game.engine.signals import (
    MOUSE,
    KeyDown,
    KeyUp,
    PadChanged,
    PadGone,
    Pointer,
    PointerUp,
    RightClick,
    Signal,
    Window,
)

PLAYERS = 2

REPEAT_AFTER_TICKS = 24
REPEAT_EVERY_TICKS = 6

Thing = TypeVar("Thing")


class Devices:
    """The players' devices as they stand between two ticks."""

    def __init__(self, *, touch_screen_first: bool = False) -> None:
        self.keyboard = Keyboard()
        self.pads = Pads()
        self.touch_pad = TouchPad()
        self._without_a_pad = self.touch_pad if touch_screen_first else self.keyboard
        self.in_use: Keyboard | Pad | TouchPad = self._without_a_pad
        """The last to be pressed, which prompts describe. The mouse counts as the keyboard."""
        self.is_pointing = touch_screen_first
        """Whether the last press was a click or a touch."""
        self._controls = Controls()
        self._gathered = Input()
        self._pressed: tuple[list[Button], ...] = ([], [])
        self._dragging_finger: int | None = None
        self._dragged_to: Point = (0, 0)
        self._repeating: Nav | None = None
        self._ticks_to_repeat = 0

    def configure(self, controls: Controls) -> None:
        self._controls = controls
        self.keyboard.configure(controls)
        self.pads.configure(controls)

    def held(self, player: int = 0) -> list[Button]:
        down = {button for pad in self.pads.seated[player : player + 1] for button in pad.held()}
        if player == 0:
            down.update(self.keyboard.held(), self.touch_pad.held())
        return [button for button in Button if button in down] if down else []

    def receive(self, signal: Signal) -> None:
        match signal:
            case KeyDown(code, text):
                self._on_key(code, text)
            case KeyUp(code):
                self.keyboard.down.discard(code)
            case Pointer():
                self._on_pointer(signal)
            case PointerUp():
                self._on_pointer_up(signal)
            case RightClick(x, y):
                self._stroke(Stroke.RIGHT_CLICK, (x, y))
            case PadChanged():
                self._on_pad(signal)
            case PadGone(slot):
                self._on_pad_gone(slot)
            case Window.LOST_FOCUS:
                # They will come up in another window, where we never hear of it.
                self.keyboard.down.clear()
                self.touch_pad.lift_all()
                self._dragging_finger = None
                self._gathered = self._gathered._replace(interrupted=True)

    def take(self) -> Input:
        self._repeat()
        one, two = (
            Buttons(tuple(pressed), frozenset((*pressed, *self.held(player))))
            for player, pressed in enumerate(self._pressed)
        )
        given = self._gathered._replace(players=(one, two))
        self._gathered, self._pressed = Input(), ([], [])
        return given

    def _on_key(self, code: str, text: str) -> None:
        self._without_a_pad = self.in_use = self.keyboard
        self.is_pointing = False
        if not code:
            self._gather([], [], text)  # Composed text has no key of its own.
            return
        self._pressed[0].extend(self.keyboard.press(code, text))
        typing = BACKSPACE if code == "Backspace" else text
        self._gather(self.keyboard.nav_of(code), [Press(code)], typing)

    def _on_pointer(self, pointer: Pointer) -> None:
        x, y, pressed, finger = pointer
        touch_pad, held_before = self.touch_pad, self.touch_pad.held()
        if pressed:
            self.is_pointing = True
            if finger != MOUSE and self.in_use is touch_pad:
                touch_pad.land(finger, (x, y))
            self._without_a_pad = self.in_use = self.keyboard if finger == MOUSE else touch_pad
        if touch_pad.has(finger):
            touch_pad.slide(finger, (x, y))
            self._pressed[0].extend(_newly(touch_pad.held(), held_before))
        elif pressed:
            self._dragging_finger, self._dragged_to = finger, (x, y)
            self._stroke(Stroke.PRESS, (x, y))
            taps = (*self._gathered.taps, (x, y))
            self._gathered = self._gathered._replace(
                pointed_at=(x, y), clicked_at=(x, y), taps=taps
            )
        elif finger == self._dragging_finger:
            self._dragged_to = (x, y)
            self._gathered = self._gathered._replace(pointed_at=(x, y), dragged_to=(x, y))
        else:
            if self._dragging_finger == MOUSE:
                self._dragged_to = (x, y)  # It has left the picture, and must drop nothing in it.
            self._gathered = self._gathered._replace(pointed_at=(x, y))

    def _on_pointer_up(self, lifted: PointerUp) -> None:
        self.touch_pad.lift(lifted.finger)
        if lifted.finger == self._dragging_finger:
            self._dragging_finger = None
            self._stroke(Stroke.LOST if lifted.was_taken else Stroke.RELEASE, self._dragged_to)

    def _stroke(self, stroke: Stroke, at: Point) -> None:
        self._gathered = self._gathered._replace(strokes=(*self._gathered.strokes, (stroke, at)))

    def _on_pad(self, state: PadChanged) -> None:
        pad = self.pads.by_slot.get(state.slot)
        if pad and pad.identity == state.identity:
            down, held, nav = pad.down, pad.held(), pad.held_nav()
            pad.read(state)
            if not set(pad.held()).issubset(held):
                self.pads.seat(pad)
        else:
            self._on_pad_gone(state.slot)
            pad = self.pads.plug_in(state, self._controls)
            down, held, nav = frozenset(), [], []

        presses = [Press(control, pad.slot) for control in sorted(pad.down - down)]
        if pad not in (seated := self.pads.seated):
            self._gather([], presses)
            return
        pressed = _newly(pad.held(), held)
        self._gather(_newly(pad.held_nav(), nav), presses)
        if pressed:
            self.in_use, self.is_pointing = pad, False
        if (player := seated.index(pad)) < PLAYERS:
            self._pressed[player].extend(pressed)
            printed = _newly(buttons_of(pad.layout, pad.down), buttons_of(pad.layout, down))
            pad_presses = (*self._gathered.pad_presses, *((player, mark) for mark in printed))
            self._gathered = self._gathered._replace(pad_presses=pad_presses)

    def _on_pad_gone(self, slot: int) -> None:
        if self.pads.by_slot.get(slot) in self.pads.seated[:PLAYERS]:
            self._gathered = self._gathered._replace(interrupted=True)
        if self.pads.pull_out(slot) is self.in_use:
            self.in_use = next(iter(self.pads.seated), self._without_a_pad)

    def _gather(self, nav: list[Nav], presses: list[Press], typing: str = "") -> None:
        so_far = self._gathered
        self._gathered = so_far._replace(
            nav=(*so_far.nav, *nav),
            presses=(*so_far.presses, *presses),
            typing=so_far.typing + typing,
        )
        if presses:
            # Or a direction held in play would go on to work the menu that this press opens.
            self._repeating = None
        if nav:
            self._repeating = nav[-1] if nav[-1] in NAV_OF_DIRECTION.values() else None
            self._ticks_to_repeat = REPEAT_AFTER_TICKS

    def _repeat(self) -> None:
        if self._repeating is None:
            return
        devices: list[Keyboard | Pad] = [self.keyboard, *self.pads.seated]
        if not any(self._repeating in device.held_nav() for device in devices):
            self._repeating = None
        elif self._ticks_to_repeat:
            self._ticks_to_repeat -= 1
        else:
            self._gathered = self._gathered._replace(nav=(*self._gathered.nav, self._repeating))
            self._ticks_to_repeat = REPEAT_EVERY_TICKS - 1


def _newly(now: Iterable[Thing], before: list[Thing]) -> list[Thing]:
    return [thing for thing in now if thing not in before]
