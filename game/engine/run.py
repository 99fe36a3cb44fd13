"""One play of a game. Players, bots, tests and replays all advance the rules through here."""

import dataclasses
import hashlib
import json
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Generic, TypeVar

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
    """From a seed and a set-up, written as JSON. Raises `ReplayError` for one it cannot use."""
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
        self.seed = seed
        self._setup = setup or {}
        self.state = rules.begin(seed, self._setup)
        self._rules = rules
        self._recorded: list[tuple[int, Command]] = []

    @property
    def outcome(self) -> Outcome:
        return self._rules.outcome(self.state)

    def advance(self, command: Command) -> Sequence[Event]:
        repeats = self._recorded and self._recorded[-1][1] == command
        ticks_before = self._recorded.pop()[0] if repeats else 0
        self._recorded.append((ticks_before + 1, command))
        return self._rules.step(self.state, command)

    def state_hash(self) -> str:
        written = json.dumps(self._rules.hashed(self.state), sort_keys=True)
        return hashlib.sha256(written.encode()).hexdigest()[:16]

    def replay(self) -> Replay:
        rules = self._rules
        commands = tuple((ticks, rules.encode(command)) for ticks, command in self._recorded)
        ending = (self.outcome, self.state_hash())
        return Replay(rules.game, rules.revision, self.seed, self._setup, commands, *ending)


def play_back(rules: Rulebook[State, Command, Event], replay: Replay) -> Run[State, Command, Event]:
    if replay.game != rules.game:
        raise ReplayError(f"This replay is of “{replay.game[:40]}”, not of “{rules.game}”.")
    if replay.rules_revision != rules.revision:
        raise ReplayError(
            f"This replay was made under revision {replay.rules_revision} of the rules and these "
            f"are revision {rules.revision}. Its recorded outcome is: {replay.outcome}."
        )
    run = Run(rules, replay.seed, replay.setup)
    for ticks, encoded in replay.commands:
        command = rules.decode(encoded)
        for _ in range(ticks):
            run.advance(command)
    return run
