"""One tick of the player's buttons, and how a replay writes it."""

from collections.abc import Iterator
from typing import NamedTuple

from game.engine.fields import Fields, UnreadableError
from game.engine.input import Button, Buttons
from game.engine.replay import ReplayError
from game.small_wiener.rules.setup import Setup

LETTERS = {
    Button.UP: "u",
    Button.DOWN: "d",
    Button.LEFT: "l",
    Button.RIGHT: "r",
    Button.CROSS: "x",
    Button.CIRCLE: "o",
    Button.SQUARE: "s",
    Button.TRIANGLE: "t",
    Button.L1: "c",
    Button.R1: "k",
    Button.R2: "p",
}
"""The buttons that the rules see. A capital is a fresh press, and a small letter a held one."""

_USED = frozenset(LETTERS)
_ALPHABET = frozenset("".join(LETTERS.values()) + "".join(LETTERS.values()).upper())


class Command(NamedTuple):
    """`held` includes `pressed`."""

    held: frozenset[Button] = frozenset()
    pressed: frozenset[Button] = frozenset()
    setup: Setup | None = None
    """A change of the room's settings, which comes before the buttons."""

    @classmethod
    def of(cls, buttons: Buttons, setup: Setup | None = None) -> "Command":
        return cls(buttons.held & _USED, _USED.intersection(buttons.pressed), setup)


def encode(command: Command) -> object:
    letters = "".join(
        letter.upper() if button in command.pressed else letter
        for button, letter in LETTERS.items()
        if button in command.held
    )
    return [letters, command.setup.written()] if command.setup else letters


def decode(written: object) -> Command:
    match written:
        case str(letters) if _ALPHABET.issuperset(letters):
            held = (button for button, letter in LETTERS.items() if letter in letters.lower())
            pressed = (button for button, letter in LETTERS.items() if letter.upper() in letters)
            return Command(frozenset(held), frozenset(pressed))
        case [str(letters), setup]:
            return decode(letters)._replace(setup=_read_setup(setup))
    raise ReplayError("One of this replay's commands is not a set of buttons.")


def commands_of(recording: str) -> Iterator[Command]:
    """Reads the recorded buttons of a trial's solution, or of a move's performance."""
    for word in recording.split():
        letters, _, ticks = word.partition("*")
        yield from [decode(letters.strip("."))] * int(ticks or 1)


def _read_setup(written: object) -> Setup:
    try:
        return Setup.read(Fields(written))
    except UnreadableError as error:
        raise ReplayError(f"This replay's set-up cannot be used: {error}.") from error
