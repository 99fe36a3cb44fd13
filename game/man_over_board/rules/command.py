"""What the player tells the rules each tick."""

from typing import NamedTuple

from game.engine.replay import ReplayError

MOST_KEYS_PER_TICK = 256
"""More than any hands can type in one frame. It bounds the work that a replay can ask for."""


class Command(NamedTuple):
    """The characters typed during one tick, in order. Quick fingers fit several in."""

    typed: str = ""


def encode(command: Command) -> object:
    return command.typed


def decode(encoded: object) -> Command:
    if not isinstance(encoded, str):
        raise ReplayError("One of this replay's commands is not typed text.")
    if len(encoded) > MOST_KEYS_PER_TICK:
        raise ReplayError(f"This replay types more than {MOST_KEYS_PER_TICK} characters in a tick.")
    return Command(encoded)
