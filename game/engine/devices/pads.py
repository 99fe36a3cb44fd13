"""The pads that are plugged in, and which player each belongs to."""

from game.engine.devices.bindings import Bindings, Controls, Family, Legend, buttons_of
from game.engine.devices.pad_controls import PadReader, is_axis, is_button
from game.engine.devices.pad_models import model_of
from game.engine.input import NAV_OF_DIRECTION, Button, Nav
from game.engine.signals import PadChanged


class Pad:
    """Menus go by its layout and games by its bindings, so no rebinding can lock it out."""

    def __init__(self, first_seen: PadChanged, controls: Controls) -> None:
        self.slot = first_seen.slot
        self.identity = first_seen.identity
        self.model = model_of(first_seen.identity, standard=first_seen.standard)
        self.family = self.model.family
        self.connected = True
        self._reader = PadReader(self.model.axes_before_hat)
        self.read = self._reader.read
        self.configure(controls)

    @property
    def down(self) -> frozenset[str]:
        return self._reader.down

    def configure(self, controls: Controls) -> None:
        self.layout: Bindings = controls.pad_layouts.get(self.identity, self.model.layout)
        self.bindings: Bindings = {
            **controls.pad_bindings.get(self.identity, self.layout),
            Button.START: self.layout.get(Button.START, ()),
        }
        confirm, back = Button.CROSS, Button.CIRCLE
        if controls.circle_confirms:
            confirm, back = back, confirm
        self._nav = {
            **NAV_OF_DIRECTION,
            # A GameCube's B lies where Square does, and its players expect it to go back.
            **({Button.SQUARE: Nav.BACK} if self.family is Family.GAMECUBE else {}),
            confirm: Nav.CONFIRM,
            back: Nav.BACK,
            Button.START: Nav.CONFIRM,
        }

    def held(self) -> list[Button]:
        return buttons_of(self.bindings, self.down)

    def held_nav(self) -> list[Nav]:
        return [self._nav[b] for b in buttons_of(self.layout, self.down) if b in self._nav]

    def legend(self, wanted: Button | Nav) -> Legend | None:
        if isinstance(wanted, Nav):
            button = next(button for button, nav in self._nav.items() if nav is wanted)
            return Legend(self.family, button)
        return next(map(self.legend_of, self.bindings.get(wanted, ())), None)

    def legend_of(self, control: str) -> Legend:
        place = next(iter(buttons_of(self.layout, {control})), None)
        return Legend(self.family, place or control.upper())


class Pads:
    """Players are numbered in the order that their pads came, whatever the slots."""

    def __init__(self) -> None:
        self.by_slot: dict[int, Pad] = {}
        self._seats: list[Pad] = []

    @property
    def seated(self) -> list[Pad]:
        """While player 1's pad is out, player 2's stands in for it."""
        return [pad for pad in self._seats if pad.connected]

    def plug_in(self, state: PadChanged, controls: Controls) -> Pad:
        pad = self.by_slot[state.slot] = Pad(state, controls)
        pad.read(state)
        # An unknown model may be an adapter too, and an empty port's axes may lie anywhere.
        surely_a_pad = pad.model.layout and not pad.model.has_ports
        if surely_a_pad or not all(map(is_axis, pad.down)):
            self.seat(pad)
        return pad

    def seat(self, pad: Pad) -> None:
        """A pad that comes back gets its old seat."""
        if pad in self._seats or not pad.layout:
            return
        for index, earlier in enumerate(self._seats):
            if not earlier.connected and earlier.identity == pad.identity:
                self._seats[index] = pad
                return
        self._seats.append(pad)

    def pull_out(self, slot: int) -> Pad | None:
        if pad := self.by_slot.pop(slot, None):
            pad.connected = False
        return pad

    def configure(self, controls: Controls) -> None:
        for pad in self.by_slot.values():
            pad.configure(controls)
            if any(map(is_button, pad.down)):
                self.seat(pad)  # It has just been set up.
        self._seats = [pad for pad in self._seats if pad.layout]
