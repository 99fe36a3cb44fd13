"""What `window.arcade.state()` says of any run. docs/page.md lists the keys."""

from game.man_over_board.content.choices import Seat
from game.man_over_board.content.keys import ARROWS, FACE_BUTTONS, shape_of
from game.man_over_board.rules.keys import multiplier
from game.man_over_board.rules.state import State, Swimmer


def described(state: State) -> dict[str, object]:
    current, (first, *others) = state.round, state.round.swimmers
    keys = {
        **_swimmer(state, first),
        "mode": state.setup.mode,
        "stage": current.stage,
        "pearl": current.clam.pearl_points if current.clam else 0,
    }
    for rival in others:
        keys["rival"] = _swimmer(state, rival)
        keys["round"] = len(state.rounds)
        keys["wins"] = [state.wins(0), state.wins(1)]
        keys["swimming"] = not (current.countdown_ticks or current.is_decided)
    return keys


def _swimmer(state: State, swimmer: Swimmer) -> dict[str, object]:
    row, pointer = swimmer.script.row, swimmer.script.pointer
    if swimmer.seat is not Seat.KEYBOARD:
        row, pointer = row.replace(" ", ""), pointer - row[:pointer].count(" ")
    keys = {
        "seat": swimmer.seat,
        "row": row,
        "pointer": pointer,
        "score": swimmer.score,
        "hits": swimmer.hits,
        "misses": swimmer.misses,
        "depth": swimmer.depth_share,
        "air": swimmer.air_share,
        "multiplier": multiplier(state.setup, swimmer),
    }
    if swimmer.seat.has_letters:
        return keys
    buttons = ARROWS if swimmer.seat is Seat.ARROWS else FACE_BUTTONS
    return {**keys, "shapes": [buttons[shape_of(letter)] for letter in row]}
