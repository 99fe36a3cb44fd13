"""How the pointer behaves, and what one player swims with."""

from collections.abc import Callable

import pygame

from game.engine.scene import Scene
from game.kit.text import Align
from game.man_over_board.content import palette
from game.man_over_board.content.choices import Seat
from game.man_over_board.screens.routes import Routes
from game.man_over_board.screens.sheet import FooterButton, SheetScreen
from game.man_over_board.view.controls import TAB_PITCH, Tab
from game.man_over_board.view.furniture import SHEET_LEFT
from game.man_over_board.view.sample_row import SampleRow
from game.man_over_board.view.seating import draw_seating

FIRST_TAB_X = SHEET_LEFT + 76
POINTER_Y, SEAT_Y, SEAT_ROW_PITCH = 146, 264, 52
SEATS_IN_A_ROW = 3

POINTERS = {
    True: ("Waits", "The pointer waits for the right key."),
    False: ("Moves On", "Any key moves it, and Backspace goes back. For the whole keyboard."),
}
SEAT_HINTS = {
    None: "A pad if a pad starts the run, and otherwise the keyboard.",
    Seat.KEYBOARD: "The whole keyboard, in any layout.",
    Seat.PAD: "Press the button under each letter. It has its own records.",
    Seat.LEFT_HALF: "Words for the left hand alone, on QWERTY. It has its own records.",
    Seat.RIGHT_HALF: "Words for the right hand alone, on QWERTY. It has its own records.",
    Seat.ARROWS: "Press the arrow under each letter. It has its own records.",
}


class OptionsScreen(SheetScreen):
    """Every change is saved at once."""

    screen = "options"
    title = "Options"

    def __init__(self, routes: Routes, back: Callable[[], Scene]) -> None:
        super().__init__(routes, back)
        self._samples = {
            waits: SampleRow(routes.props, 714, POINTER_Y - 16, pointer_waits=waits)
            for waits in POINTERS
        }
        tabs = [
            *(self._pointer_tab(column, waits=waits) for column, waits in enumerate(POINTERS)),
            *(self._seat_tab(index, seat) for index, seat in enumerate(SEAT_HINTS)),
        ]
        self._set_menu(
            tabs, [FooterButton("Back", back)], int(not self._plans.options.pointer_waits)
        )

    def _pointer_tab(self, column: int, *, waits: bool) -> Tab:
        label, hint = POINTERS[waits]
        at = (FIRST_TAB_X + column * TAB_PITCH, POINTER_Y)
        return self._tab(label, at, lambda options: options._replace(pointer_waits=waits), hint)

    def _seat_tab(self, index: int, seat: Seat | None) -> Tab:
        row, column = divmod(index, SEATS_IN_A_ROW)
        at = (FIRST_TAB_X + column * TAB_PITCH, SEAT_Y + row * SEAT_ROW_PITCH)
        label = seat.label if seat else "Automatic"
        return self._tab(label, at, lambda options: options._replace(seat=seat), SEAT_HINTS[seat])

    def _draw_contents(self, canvas: pygame.Surface) -> None:
        props, options = self._props, self._plans.options
        for words, y in (
            ("After a wrong key, the pointer", POINTER_Y),
            ("One player uses", SEAT_Y),
        ):
            props.small.sprite(words, palette.ABYSS, Align.LEFT).draw(
                canvas, SHEET_LEFT + 8, y - 34
            )
        self._samples[options.pointer_waits].draw(canvas)
        draw_seating(canvas, props, [self._plans.board().seat], 566, 204)
