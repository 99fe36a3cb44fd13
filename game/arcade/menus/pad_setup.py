"""The press-each-button screen, for a pad that is unknown or whose buttons are misplaced."""

from collections.abc import Sequence

import pygame

from game.arcade.content import palette
from game.arcade.menus import rebinding
from game.arcade.menus.cover import Cover
from game.arcade.menus.pad_diagram import draw_pad_diagram
from game.arcade.menus.pad_lesson import ORDER, Heard, PadLesson
from game.arcade.menus.panel import BUTTONS_Y, PanelScreen
from game.arcade.venue import Venue
from game.engine.devices.pads import Pad
from game.engine.fields import quoted
from game.engine.geometry import CENTRE_X
from game.engine.input import Button, Input, Nav
from game.engine.scene import Scene
from game.kit.choice import Choice
from game.kit.menu import Item

DIAGRAM_Y = 296
LAMP_PITCH = 20

_PLACES = {
    Button.CROSS: "the bottom button",
    Button.CIRCLE: "the right button",
    Button.SQUARE: "the left button",
    Button.TRIANGLE: "the top button",
    Button.L1: "the left shoulder",
    Button.R1: "the right shoulder",
    Button.L2: "the left trigger",
    Button.R2: "the right trigger",
}
_SOUNDS = {Heard.LEARNED: "menu-tick", Heard.SKIPPED: "menu-back", Heard.REFUSED: "menu-refuse"}


class PadSetupScreen(PanelScreen):
    """Nothing is kept until the last step, so cancelling leaves the pad as it was."""

    screen = "pad-setup"
    title = "Set up pad"

    def __init__(self, venue: Venue, cover: Cover, pad: Pad) -> None:
        super().__init__(venue, cover)
        self._pad = pad
        self._lesson = PadLesson()
        self._refused = False
        self._cancel = Choice(self._skin.back_button, "Cancel", (788, BUTTONS_Y), cover.back)
        self._menu = self._menu_of([self._cancel])

    @property
    def heading(self) -> str:
        button = self._lesson.asking or ORDER[-1]
        return f"Press {button.label}" + (f", {_PLACES[button]}" if button in _PLACES else "")

    def update(self, given: Input) -> Scene:
        pad, lesson = self._pad, self._lesson
        if not pad.connected:
            return self._go_back()
        pressed = [control for control, slot in given.presses if slot == pad.slot]
        if (heard := lesson.hear(pressed, pad.down)) is not Heard.NOTHING:
            self._refused = heard is Heard.REFUSED
            self._skin.play(_SOUNDS[heard], semitones=lesson.step / 2 * (heard is Heard.LEARNED))
        if lesson.may_skip and len(self._menu.items) == 1:
            skip: Item = Choice(self._skin.button, "Skip", (172, BUTTONS_Y), lesson.skip)
            self._menu = self._menu_of([skip, self._cancel])

        # This pad's old layout must not work the menu.
        following = super().update(given._replace(nav=()) if pressed or self._in_use() else given)
        if lesson.asking or following is not self:
            return following
        rebinding.teach(self._venue.controls, pad, lesson.layout(resting=pad.down))
        self._skin.play("menu-choose")
        return self._cover.back()

    def draw(self, canvas: pygame.Surface) -> None:
        super().draw(canvas)
        skin, lesson = self._skin, self._lesson
        skin.small.sprite(quoted(self._pad.model.name), palette.LILAC).draw(canvas, CENTRE_X, 112)
        skin.large.sprite(self.heading, palette.CREAM).draw(canvas, CENTRE_X, 152)
        lit = [lesson.asking] if lesson.asking else []
        draw_pad_diagram(canvas, skin.pictures, lit, CENTRE_X, DIAGRAM_Y)
        for step in range(len(ORDER)):
            x = CENTRE_X + (step - (len(ORDER) - 1) / 2) * LAMP_PITCH
            skin.pictures.frames("lamp")[step < lesson.step].draw(canvas, x, BUTTONS_Y)

    def describe(self) -> dict[str, object]:
        return {"asking": self._lesson.asking}

    def _in_use(self) -> bool:
        return self._venue.devices.in_use is self._pad

    def _hint(self) -> str:
        if self._refused:
            return "That one is taken. Press another."
        if self._lesson.may_skip:
            return "No such button? Press one that you have already used."
        return "Once is enough: this pad will be remembered."

    def _prompts(self) -> Sequence[tuple[Button | Nav, str]]:
        return [] if self._in_use() else [(Nav.BACK, "Cancel")]
