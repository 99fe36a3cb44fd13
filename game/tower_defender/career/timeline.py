"""A battle with its past: the moment before each wave is kept, to be gone back to."""

from collections.abc import Sequence

from game.engine.fields import Fields
from game.engine.replay import Outcome
from game.engine.run import Run
from game.tower_defender.rules import RULEBOOK
from game.tower_defender.rules.commands import Command
from game.tower_defender.rules.events import Event
from game.tower_defender.rules.setup import Setup, read_setup
from game.tower_defender.rules.snapshots import snapshot_of
from game.tower_defender.rules.waves import would_begin_a_wave
from game.tower_defender.saves.battles import Battle, Checkpoint

SEED = 0
"""The rules leave nothing to chance, and a generated map's seed is in its address."""


class Timeline:
    """Given a snapshot that cannot be read, it raises `ReplayError`."""

    def __init__(
        self, setup: Setup, snapshot: str = "", checkpoints: Sequence[Checkpoint] = ()
    ) -> None:
        self.setup = setup
        self.run = Run(RULEBOOK, SEED, setup.written() | ({"from": snapshot} if snapshot else {}))
        self.state = self.run.state
        self.checkpoints = list(checkpoints[: self.state.wave])
        self.commands_given = 0

    @property
    def can_be_taken_up(self) -> bool:
        """A sandbox can fall before its first wave, and then there is nothing to go back to."""
        if self.state.outcome is Outcome.LOST:
            return bool(self.checkpoints)
        return self.state.outcome is Outcome.UNFINISHED

    def advance(self, command: Command) -> Sequence[Event]:
        state = self.state
        if would_begin_a_wave(state, command):
            self.checkpoints.append(Checkpoint(state.lives, snapshot_of(state)))
        self.commands_given += 1
        return self.run.advance(command)

    def rewound(self, wave: int) -> "Timeline":
        return Timeline(self.setup, self.checkpoints[wave - 1].snapshot, self.checkpoints)

    def saved(self) -> Battle:
        """One that is lost is taken up again just before the wave that ended it."""
        state, checkpoints = self.state, tuple(self.checkpoints)
        now = snapshot_of(state) if state.lives else checkpoints[-1].snapshot
        return Battle(0, self.setup.written(), now, state.wave, checkpoints, not state.lives)


def setup_of(battle: Battle) -> Setup:
    return read_setup(Fields(dict(battle.setup)))
