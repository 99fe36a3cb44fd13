"""The press-each-button screen, for a pad that is unknown or whose buttons are misplaced."""

import pygame

from game.arcade.content import palette
from game.arcade.menus import rebinding
from game.arcade.menus.cover import Cover
from game.arcade.menus.pad_diagram import draw_pad_diagram
from game.arcade.menus.pad_lesson import ORDER, Heard, PadLesson
from game.arcade.menus.panel import BUTTONS_Y, FOOT_Y, RIGHT_X, PanelScreen
from game.arcade.venue import Venue
from game.engine.devices.pads import Pad
from game.engine.fields import quoted
from game.engine.geometry import CENTRE_X
from game.engine.input import Button, Input
from game.engine.pacer import TICKS_PER_SECOND
from game.engine.scene import Scene
from game.kit.choice import Choice
from game.kit.menu import Look

DIAGRAM_Y = 296

CANCEL_SECONDS = 15
START_OVER_TICKS = 2 * TICKS_PER_SECOND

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
_SOUNDS = {
    Heard.LEARNED: "menu-tick",
    Heard.SKIPPED: "menu-back",
    Heard.REFUSED: "menu-refuse",
    Heard.CONFIRMED: "menu-choose",
    Heard.CONTRADICTED: "menu-refuse",
}
_REMARKS = {
    Heard.REFUSED: "That one is taken. Press another.",
    Heard.CONTRADICTED: "That was not the Cross that you gave, so we start over.",
}


class PadSetupScreen(PanelScreen):
    """Every press of the pad is an answer, so it starts over by holding and cancels by waiting.

    Nothing is kept until the last step, and cancelling leaves the pad as it was.
    """

    screen = "pad-setup"
    title = "Set up pad"

    def __init__(self, venue: Venue, cover: Cover, pad: Pad) -> None:
        super().__init__(venue, cover)
        self._pad = pad
        self._lesson = PadLesson()
        self._remark = ""
        self._idle_ticks = 0
        self._answer: list[str] = []
        self._cancel = Choice(self._skin.back_button, "Cancel", (788, BUTTONS_Y), cover.back)
        self._skip = Choice(self._skin.button, "Skip", (172, BUTTONS_Y), self._lesson.skip)
        self._menu = self._menu_of([self._cancel])

    @property
    def heading(self) -> str:
        button = self._lesson.asking
        if self._lesson.is_checking:
            return f"Press {button.label} again to keep these"
        return f"Press {button.label}" + (f", {_PLACES[button]}" if button in _PLACES else "")

    def update(self, given: Input) -> Scene:
        pad, lesson = self._pad, self._lesson
        self._idle_ticks += 1
        if not pad.connected or self._idle_ticks >= CANCEL_SECONDS * TICKS_PER_SECOND:
            self._venue.host.notify(f"{quoted(pad.model.name)} was left as it was.")
            self._skin.on_back()
            return self._cover.back()

        pressed = [control for control, slot in given.presses if slot == pad.slot]
        if self._listen(pressed) is Heard.CONFIRMED:
            rebinding.teach(self._venue.controls, pad, lesson.layout(resting=pad.down))
            return self._cover.back()
        if given.clicked_at or (given.nav and not self._pad_is_in_use()):
            self._idle_ticks = 0
        if lesson.may_skip != (self._skip in self._menu.items):
            self._menu = self._menu_of(
                [self._skip, self._cancel] if lesson.may_skip else [self._cancel]
            )
        # Neither this pad's old layout, nor typing that it has interrupted, may work the menu.
        unmeant = pressed or self._pad_is_in_use() or given.typed
        return super().update(given._replace(nav=()) if unmeant else given)

    def draw(self, canvas: pygame.Surface) -> None:
        super().draw(canvas)
        skin, lesson = self._skin, self._lesson
        skin.small.sprite(quoted(self._pad.model.name), palette.LILAC).draw(canvas, CENTRE_X, 112)
        skin.large.sprite(self.heading, palette.CREAM).draw(canvas, CENTRE_X, 152)
        draw_pad_diagram(canvas, skin.pictures, [lesson.asking], CENTRE_X, DIAGRAM_Y)
        skin.draw_lamps(canvas, lesson.step, len(ORDER), BUTTONS_Y)

    def describe(self) -> dict[str, object]:
        return {"asking": self._lesson.asking}

    def _listen(self, pressed: list[str]) -> Heard:
        lesson, down = self._lesson, self._pad.down
        heard = lesson.hear(pressed, down)
        if heard is not Heard.NOTHING:
            self._idle_ticks, self._answer, self._remark = 0, pressed, _REMARKS.get(heard, "")
            self._skin.play(_SOUNDS[heard], semitones=lesson.step / 2 * (heard is Heard.LEARNED))
        held_on = self._idle_ticks == START_OVER_TICKS and not down.isdisjoint(self._answer)
        if held_on:
            self._remark = "Starting over."
        if held_on or heard is Heard.CONTRADICTED:
            lesson.start_over()
        return heard

    def _pad_is_in_use(self) -> bool:
        return self._venue.devices.in_use is self._pad

    def _hint(self) -> str:
        if self._remark:
            return self._remark
        if self._lesson.may_skip:
            return "No such button? Press one that you have already used."
        if self._lesson.step:
            return "Pressed the wrong one? Hold any button to start over."
        return "Once is enough: this pad will be remembered."

    def _draw_menu(self, canvas: pygame.Surface) -> None:
        """A lit Cancel would look like something that the pad could press."""
        if self._pad_is_in_use():
            for item in self._menu.items:
                item.draw(canvas, Look.IDLE, 0)
        else:
            super()._draw_menu(canvas)

    def _draw_prompts(self, canvas: pygame.Surface) -> None:
        seconds = CANCEL_SECONDS - self._idle_ticks // TICKS_PER_SECOND
        self._venue.prompts.draw_words(canvas, f"To cancel, wait {seconds} s", RIGHT_X, FOOT_Y)
