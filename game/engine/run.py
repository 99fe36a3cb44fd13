"""One play of a game. Players, bots, tests and replays all advance the rules through here."""

import dataclasses
import hashlib
import itertools
import json
from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from game.engine.fields import UnreadableError, quoted
from game.engine.replay import Outcome, Replay, ReplayError

if TYPE_CHECKING:
    from _typeshed import DataclassInstance

State = TypeVar("State", bound="DataclassInstance")
Command = TypeVar("Command")
Event = TypeVar("Event")


@dataclasses.dataclass(frozen=True)
class Rulebook(Generic[State, Command, Event]):
    """A game's rules. They touch no display, mixer, clock or file."""

    game: str
    revision: int
    """Raised by any change that makes an old replay end differently."""
    begin: Callable[[int, dict[str, object]], State]
    """From a seed and a set-up, as JSON. Raises `UnreadableError` for one it cannot use."""
    step: Callable[[State, Command], Sequence[Event]]
    """Advances the state one tick, and says what happened."""
    outcome: Callable[[State], Outcome]
    encode: Callable[[Command], object]
    decode: Callable[[object], Command]
    """Raises `ReplayError` for anything that `encode` would not have written."""
    hashed: Callable[[State], object] = dataclasses.asdict
    """What the state's hash is taken of, as JSON."""


class Run(Generic[State, Command, Event]):
    """Always recording: a run that cannot be replayed cannot be made."""

    def __init__(
        self,
        rules: Rulebook[State, Command, Event],
        seed: int,
        setup: dict[str, object] | None = None,
    ) -> None:
        self.rules = rules
        self.seed = seed
        self.setup = setup or {}
        try:
            self.state = rules.begin(seed, self.setup)
        except UnreadableError as error:
            raise ReplayError(f"This replay cannot be set up: {error}.") from error
        self.ticks = 0
        self._recorded: list[tuple[int, Command]] = []

    @property
    def outcome(self) -> Outcome:
        return self.rules.outcome(self.state)

    def advance(self, command: Command) -> Sequence[Event]:
        """The command is recorded first, so that one which crashes the rules is in the replay."""
        repeats = self._recorded and self._recorded[-1][1] == command
        ticks_before = self._recorded.pop()[0] if repeats else 0
        self._recorded.append((ticks_before + 1, command))
        self.ticks += 1
        return self.rules.step(self.state, command)

    def state_hash(self) -> str:
        written = json.dumps(self.rules.hashed(self.state), sort_keys=True)
        return hashlib.sha256(written.encode()).hexdigest()[:16]

    def replay(self) -> Replay:
        return self.wreck()._replace(outcome=self.outcome, state_hash=self.state_hash())

    def wreck(self) -> Replay:
        """The replay after a crash. It has no hash, since the state may be half changed."""
        rules = self.rules
        commands = tuple((ticks, rules.encode(command)) for ticks, command in self._recorded)
        ending = (Outcome.UNFINISHED, "")
        return Replay(rules.game, rules.revision, self.seed, self.setup, commands, *ending)


class Playback(Generic[State, Command, Event]):
    """A replay, run again a tick at a time. Whatever it cannot run raises `ReplayError`."""

    def __init__(self, rules: Rulebook[State, Command, Event], replay: Replay) -> None:
        if replay.game != rules.game:
            raise ReplayError(f"This replay is of “{quoted(replay.game)}”, not of “{rules.game}”.")
        if replay.rules_revision != rules.revision:
            raise ReplayError(
                f"This replay was made under revision {quoted(str(replay.rules_revision))} of the "
                f"rules and these are revision {rules.revision}. "
                f"Its recorded outcome is: {replay.outcome}."
            )
        self.run = Run(rules, replay.seed, replay.setup)
        self._commands = _commands_of(rules, replay)

    def advance(self) -> tuple[Command, Sequence[Event]]:
        """Not to be called more often than the replay has ticks."""
        command = next(self._commands)
        return command, self.run.advance(command)


AnyRun = Run[Any, Any, Any]
AnyPlayback = Playback[Any, Any, Any]


def play_back(rules: Rulebook[State, Command, Event], replay: Replay) -> Run[State, Command, Event]:
    playback = Playback(rules, replay)
    for _ in range(replay.ticks):
        playback.advance()
    return playback.run


def _commands_of(rules: Rulebook[State, Command, Event], replay: Replay) -> Iterator[Command]:
    for ticks, encoded in replay.commands:
        yield from itertools.repeat(rules.decode(encoded), ticks)
