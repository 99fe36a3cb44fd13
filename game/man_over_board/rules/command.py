"""What the player tells the rules each tick."""

from typing import NamedTuple

from game.engine.replay import ReplayError


class Command(NamedTuple):
    """The characters typed during one tick, in order. Quick fingers fit several in."""

    typed: str = ""


def encode(command: Command) -> object:
    return command.typed


def decode(encoded: object) -> Command:
    if not isinstance(encoded, str):
        raise ReplayError("One of this replay's commands is not typed text.")
    return Command(encoded)
