"""Shows what each button is bound to on each device, and rebinds it."""

from collections.abc import Sequence
from functools import partial

import pygame

from game.arcade.content import palette
from game.arcade.menus import rebinding
from game.arcade.menus.button_test import ButtonTestScreen
from game.arcade.menus.controls_items import BindingCell, Tab
from game.arcade.menus.cover import Cover
from game.arcade.menus.pad_setup import PadSetupScreen
from game.arcade.menus.panel import BUTTONS_Y, RIGHT_X, PanelScreen
from game.arcade.menus.rebinding import Rebindable
from game.arcade.venue import Venue
from game.engine.devices.hub import PLAYERS
from game.engine.devices.pads import Pad
from game.engine.fields import quoted
from game.engine.input import Button, Input, Nav
from game.engine.scene import Scene, Widget
from game.kit.choice import Choice
from game.kit.menu import Item
from game.kit.text import Align

TABS_Y = 116
COLUMN_XS = (212, 480, 748)
FIRST_ROW_Y, ROW_PITCH = 176, 48
COLUMNS = (
    (Button.UP, Button.DOWN, Button.LEFT, Button.RIGHT, Button.SELECT),
    (Button.CROSS, Button.CIRCLE, Button.SQUARE, Button.TRIANGLE, Button.START),
    (Button.L1, Button.R1, Button.L2, Button.R2),
)
SLOT_XS = (172, 377, 583, 788)

TEST_HINT = "Lights up each button as you press it."
RESET_HINT = "Puts this device's buttons back as they came."
RESET_QUESTION = "Choose Reset again to undo all your changes here."
SET_UP_HINT = "For a pad whose buttons are in the wrong places."


class ControlsScreen(PanelScreen):
    """It opens on the device in use."""

    screen = "controls"
    title = "Controls"

    def __init__(self, venue: Venue, cover: Cover) -> None:
        super().__init__(venue, cover)
        self._awaited: Button | None = None
        self._remark = ""
        self._may_reset = False
        self._devices = self._present()
        in_use = venue.devices.in_use
        self._device = next((d for d in self._devices if d is in_use), self._devices[0])
        self._lay_out(focus_on=Button.UP.label)

    @property
    def heading(self) -> str:
        return self._hint() if self._awaited else self._remark or self.title

    def update(self, given: Input) -> Scene:
        self._follow_pads()
        if self._awaited:
            self._cover.play_music()
            self._listen(self._awaited, given)
            return self
        self._may_reset = self._remark == RESET_QUESTION
        if given.nav or given.clicked_at:
            self._remark = ""
        return super().update(given)

    def draw(self, canvas: pygame.Surface) -> None:
        super().draw(canvas)
        small, device = self._skin.small, self._device
        if isinstance(device, Pad):
            note = quoted(device.model.name)
        elif self._venue.prompts.is_by_touch:
            note = "Test buttons shows the on-screen pad."
        else:
            note = "Have a pad? Press any of its buttons." if len(self._devices) == 1 else ""
        if note:
            room = RIGHT_X - SLOT_XS[len(self._devices)] + 92
            caption = small.sprite(small.fitted(note, room), palette.LILAC, Align.RIGHT)
            caption.draw(canvas, RIGHT_X, TABS_Y + 6)

    def widgets(self) -> list[Widget]:
        return [] if self._awaited else super().widgets()

    def _hint(self) -> str:
        if self._awaited:
            thing = "button" if isinstance(self._device, Pad) else "key"
            way_out = ", or tap to cancel" if self._venue.prompts.is_by_touch else ""
            return self._remark or f"Press the {thing} to use for {self._awaited.label}{way_out}."
        return self._remark or super()._hint()

    def _prompts(self) -> Sequence[tuple[Button | Nav, str]]:
        return [(Button.START, "Cancel")] if self._awaited else super()._prompts()

    def _present(self) -> list[Rebindable]:
        return [self._venue.devices.keyboard, *self._venue.devices.pads.seated[:PLAYERS]]

    def _follow_pads(self) -> None:
        if (present := self._present()) != self._devices:
            self._devices = present
            if self._device not in present:
                self._device, self._awaited = present[0], None
            self._lay_out(focus_on=self._menu.focused.label)

    def _lay_out(self, focus_on: str) -> None:
        items = [*self._tabs(), *self._cells(), *self._buttons()]
        labels = [item.label for item in items]
        self._menu = self._menu_of(items, labels.index(focus_on) if focus_on in labels else 0)

    def _tabs(self) -> list[Item]:
        return [
            Tab(
                self._skin,
                f"Pad {n}" if n else "Keyboard",
                (SLOT_XS[n], TABS_Y),
                partial(self._show, device),
                is_open=device is self._device,
            )
            for n, device in enumerate(self._devices)
        ]

    def _cells(self) -> list[Item]:
        return [
            BindingCell(
                self._venue,
                self._device,
                button,
                (x, FIRST_ROW_Y + row * ROW_PITCH),
                partial(self._await, button),
                lambda: self._awaited,
                role=self._cover.button_roles.get(button, ""),
            )
            for x, column in zip(COLUMN_XS, COLUMNS, strict=True)
            for row, button in enumerate(column)
        ]

    def _buttons(self) -> list[Item]:
        skin, device = self._skin, self._device
        test, reset, set_up, back = ((x, BUTTONS_Y) for x in SLOT_XS)
        buttons: list[Item] = [
            Choice(skin.button, "Test buttons", test, self._test, TEST_HINT),
            Choice(skin.button, "Reset", reset, self._reset, RESET_HINT),
        ]
        if isinstance(device, Pad):
            act = partial(PadSetupScreen, self._venue, self._covered(), device)
            buttons.append(Choice(skin.button, "Set up pad", set_up, act, SET_UP_HINT))
        return [*buttons, Choice(skin.back_button, "Back", back, self._cover.back)]

    def _show(self, device: Rebindable) -> None:
        self._device = device
        self._lay_out(focus_on=self._menu.focused.label)

    def _test(self) -> Scene:
        return ButtonTestScreen(self._venue, self._covered())

    def _reset(self) -> None:
        if not self._may_reset:
            self._remark = RESET_QUESTION
            return
        rebinding.reset(self._venue.controls, self._device)
        self._remark = "The buttons are back as they came."

    def _await(self, button: Button) -> None:
        if button is Button.START:
            self._remark = "Start stays put, so that you can always pause."
            self._skin.play("menu-refuse")
        else:
            self._awaited = button
            self._skin.play("menu-choose")

    def _listen(self, button: Button, given: Input) -> None:
        control = rebinding.control_offered(self._device, button, given.presses)
        other_device_backs_out = Nav.BACK in given.nav and control is None
        if given.started or given.clicked_at or other_device_backs_out:
            self._awaited, self._remark = None, ""
            self._skin.play("menu-back")
        elif control is not None:
            done, self._remark = rebinding.rebind(
                self._venue.controls, self._device, button, control
            )
            self._awaited = None if done else button
            self._skin.play("menu-choose" if done else "menu-refuse")
