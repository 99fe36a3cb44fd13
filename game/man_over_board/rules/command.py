"""What the players tell the rules each tick."""

from typing import NamedTuple

from game.engine.replay import ReplayError

MOST_KEYS_PER_TICK = 256
"""More than any hands can type in one frame. It bounds the work that a replay can ask for."""


class Command(NamedTuple):
    """The characters that each player typed during one tick, in order. Quick fingers fit several.

    A button types its `Shape`, and Backspace a control character, `BACKSPACE`.
    """

    typed: str = ""
    rival_typed: str = ""


def encode(command: Command) -> object:
    return list(command) if command.rival_typed else command.typed


def decode(encoded: object) -> Command:
    match encoded:
        case str(typed):
            command = Command(typed)
        case [str(typed), str(rival_typed)]:
            command = Command(typed, rival_typed)
        case _:
            raise ReplayError("One of this replay's commands is not typed text.")
    if max(map(len, command)) > MOST_KEYS_PER_TICK:
        raise ReplayError(f"This replay types more than {MOST_KEYS_PER_TICK} characters in a tick.")
    return command
