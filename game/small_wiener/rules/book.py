"""The rules in the form that the engine runs, records and plays back."""

from game.engine.replay import Outcome
from game.engine.run import Rulebook, Run
from game.small_wiener.rules.body import Body
from game.small_wiener.rules.command import Command, decode, encode, read_setup
from game.small_wiener.rules.setup import Setup
from game.small_wiener.rules.state import Event, State
from game.small_wiener.rules.step import step
from game.small_wiener.rules.training import open_room
from game.small_wiener.rules.trials import is_cleared

Session = Run[State, Command, Event]


def _begin(_seed: int, written: dict[str, object]) -> State:
    """Nothing in training is left to chance, so the seed goes unused."""
    return open_room(read_setup(written))


def _hashed(state: State) -> object:
    """What can be seen of it, so that a new field of bookkeeping strands no old replay."""

    def place(body: Body) -> list[float]:
        return [float(value) for value in (body.x, body.y, body.vx, body.vy)]

    art = state.art
    return {
        "tick": state.tick,
        "room": state.room.name,
        "art": [*place(art.body), art.hp, art.meter, art.action],
        "enemies": [[*place(enemy.body), enemy.combo_damage] for enemy in state.enemies],
        "shots": [[float(shot.x), float(shot.y)] for shot in state.shots],
        "trial_steps_done": state.trial_steps_done,
    }


RULEBOOK = Rulebook(
    game="small-wiener",
    revision=1,
    begin=_begin,
    step=step,
    outcome=lambda state: Outcome.WON if is_cleared(state) else Outcome.UNFINISHED,
    encode=encode,
    decode=decode,
    hashed=_hashed,
)


def new_run(seed: int, setup: Setup) -> Session:
    return Run(RULEBOOK, seed, setup.written())
