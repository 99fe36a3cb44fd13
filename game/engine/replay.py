"""A run written down: its seed, set-up and commands. docs/formats.md describes the file."""

import json
from enum import StrEnum, auto
from typing import NamedTuple, TypeVar

from game.engine.dice import LARGEST_SEED
from game.engine.fields import Fields, UnreadableError, quoted
from game.engine.files import LARGEST_OWN_FILE_BYTES
from game.engine.pacer import TICKS_PER_SECOND

FORMAT = 2
LARGEST_FILE_MEGABYTES = LARGEST_OWN_FILE_BYTES // 1_000_000
LONGEST_RUN_HOURS = 6

Value = TypeVar("Value")


class ReplayError(ValueError):
    """A replay cannot be read or run. The message says why, in words fit for a player."""


class Outcome(StrEnum):
    """How a run stands."""

    UNFINISHED = auto()
    WON = auto()
    LOST = auto()


class Replay(NamedTuple):
    """The outcome and hash are as recorded, so they can be shown even after the rules change."""

    game: str
    rules_revision: int
    seed: int
    setup: dict[str, object]
    """What was chosen before the run, as its game writes it. Format 1 has none."""
    commands: tuple[tuple[int, object], ...]
    """Each command, as its game encodes it, after the number of ticks in a row that it ran."""
    outcome: Outcome
    state_hash: str

    @property
    def ticks(self) -> int:
        return sum(ticks for ticks, _ in self.commands)

    def written(self) -> str:
        return json.dumps({"format": FORMAT, **self._asdict()}, separators=(",", ":"))


def read_replay(content: bytes) -> Replay:
    """Takes bytes, so that a file saved again with a byte-order mark or as UTF-16 still opens."""
    fields = _parse(content)
    version = _field(fields, "format", int)
    if not 1 <= version <= FORMAT:
        named = quoted(str(version))
        raise ReplayError(f"This replay is in format {named}; this version reads 1 to {FORMAT}.")
    seed, outcome = _field(fields, "seed", int), _field(fields, "outcome", str)
    if not 0 <= seed <= LARGEST_SEED:
        raise ReplayError(f"This replay's seed is not between 0 and {LARGEST_SEED}.")
    if outcome not in list(Outcome):
        raise ReplayError(f"This replay's outcome is none of: {', '.join(Outcome)}.")
    replay = Replay(
        game=_field(fields, "game", str),
        rules_revision=_field(fields, "rules_revision", int),
        seed=seed,
        setup=_field(fields, "setup", dict) if version > 1 else {},
        commands=tuple(map(_command, _field(fields, "commands", list))),
        outcome=Outcome(outcome),
        state_hash=_field(fields, "state_hash", str),
    )
    if replay.ticks > LONGEST_RUN_HOURS * 3600 * TICKS_PER_SECOND:
        raise ReplayError(f"This replay is longer than the limit of {LONGEST_RUN_HOURS} hours.")
    return replay


def _parse(content: bytes) -> dict[str, object]:
    if len(content) > LARGEST_OWN_FILE_BYTES:
        raise ReplayError(f"This replay is larger than the limit of {LARGEST_FILE_MEGABYTES} MB.")
    try:
        return Fields.parse(content).data
    except UnreadableError as error:
        raise ReplayError(f"This is not a replay: {error}.") from error


def _field(fields: dict[str, object], name: str, kind: type[Value]) -> Value:
    value = fields.get(name)
    if not isinstance(value, kind) or isinstance(value, bool):
        raise ReplayError(f"This replay's “{name}” is missing or of the wrong kind.")
    return value


def _command(entry: object) -> tuple[int, object]:
    match entry:
        case [int(ticks), command] if ticks > 0 and ticks is not True:
            return ticks, command
    raise ReplayError("One of this replay's commands is not a count of ticks and a command.")
