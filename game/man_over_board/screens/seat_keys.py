"""Sorts a tick's input by whose seat it belongs to."""

from game.engine.input import Input
from game.man_over_board.content.choices import PAD_SEATS, Seat
from game.man_over_board.content.keys import ARROWS, FACE_BUTTONS, LEFT_KEYS, RIGHT_KEYS
from game.man_over_board.rules.command import MOST_KEYS_PER_TICK, Command
from game.man_over_board.rules.state import Round, Swimmer

_HALVES = {Seat.LEFT_HALF: LEFT_KEYS, Seat.RIGHT_HALF: RIGHT_KEYS}
_SHAPE_OF_KEY = {f"Arrow{way.label}": shape for shape, way in ARROWS.items()}
_SHAPE_OF_BUTTON = {button: shape for shape, button in FACE_BUTTONS.items()}


def command_for(current: Round, given: Input) -> Command:
    is_alone = len(current.swimmers) == 1
    typed = (_typed_by(swimmer, given, is_alone=is_alone) for swimmer in current.swimmers)
    return Command(*(keys[:MOST_KEYS_PER_TICK] for keys in typed))


def _typed_by(swimmer: Swimmer, given: Input, *, is_alone: bool) -> str:
    seat = swimmer.seat
    if seat is Seat.KEYBOARD:
        return given.typed if swimmer.pointer_waits else given.typing
    if seat in _HALVES:
        return "".join(key for key in given.typed if key.lower() in _HALVES[seat])
    if seat is Seat.ARROWS:
        return "".join(_SHAPE_OF_KEY.get(press.control, "") for press in given.presses)
    own_pad = PAD_SEATS.index(seat)
    pressed = (button for pad, button in given.pad_presses if is_alone or pad == own_pad)
    return "".join(_SHAPE_OF_BUTTON.get(button, "") for button in pressed)
