"""The rules in the form that the engine runs, records and plays back."""

from game.engine.fields import Fields
from game.engine.replay import Outcome
from game.engine.run import Rulebook, Run
from game.small_wiener.rules.adventure.checkpoints import set_out
from game.small_wiener.rules.body import Body
from game.small_wiener.rules.command import Command, decode, encode
from game.small_wiener.rules.setup import Setup
from game.small_wiener.rules.state import Event, State
from game.small_wiener.rules.step import step
from game.small_wiener.rules.training import open_room
from game.small_wiener.rules.trials import is_cleared
from game.small_wiener.saves.journey import Journey

Session = Run[State, Command, Event]


def _begin(_seed: int, written: dict[str, object]) -> State:
    """Nothing is left to chance, so the seed goes unused."""
    fields = Fields(written)
    setup = Setup.read(fields)
    if "journey" not in written:
        return open_room(setup)
    journey = Journey.read(fields.table("journey"))
    return set_out(setup, journey, is_rush=fields.flag("rush", default=False))


def _outcome(state: State) -> Outcome:
    quest = state.quest
    if is_cleared(state) or (quest and quest.is_won):
        return Outcome.WON
    return Outcome.LOST if quest and quest.is_lost else Outcome.UNFINISHED


def _hashed(state: State) -> object:
    """What can be seen of it, so that a new field of bookkeeping strands no old replay."""

    def place(body: Body) -> list[float]:
        return [float(value) for value in (body.x, body.y, body.vx, body.vy)]

    art, quest = state.art, state.quest
    return {
        **({"journey": quest.saved.written()} if quest else {}),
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
    outcome=_outcome,
    encode=encode,
    decode=decode,
    hashed=_hashed,
)


def new_run(seed: int, setup: Setup) -> Session:
    return Run(RULEBOOK, seed, setup.written())


def new_adventure(seed: int, setup: Setup, journey: Journey, *, is_rush: bool = False) -> Session:
    return Run(RULEBOOK, seed, {**setup.written(), "journey": journey.written(), "rush": is_rush})
