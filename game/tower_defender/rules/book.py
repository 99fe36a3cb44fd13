"""The rules as the engine runs, records and replays them. docs/formats.md has the commands."""

import dataclasses

from game.engine.fields import Fields, quoted
from game.engine.replay import ReplayError
from game.engine.run import Rulebook
from game.tower_defender.content.effects import Effect
from game.tower_defender.content.levels.parts import Level
from game.tower_defender.content.peeps import PeepKind
from game.tower_defender.content.weapons import TowerKind, Weapon
from game.tower_defender.rules.commands import (
    WAIT,
    Aim,
    Build,
    CallWave,
    Command,
    Sell,
    Send,
    Targeting,
    Undo,
    Upgrade,
)
from game.tower_defender.rules.events import Event
from game.tower_defender.rules.setup import level_for, read_setup
from game.tower_defender.rules.snapshots import restored
from game.tower_defender.rules.state import Peep, State, Tower
from game.tower_defender.rules.step import begin, step
from game.tower_defender.saves.limits import LONGEST_SNAPSHOT

_VERBS: dict[type, str] = {
    Build: "build",
    Upgrade: "upgrade",
    Sell: "sell",
    Undo: "undo",
    Aim: "aim",
    CallWave: "call",
    Send: "send",
}


def _begin(_seed: int, setup: dict[str, object]) -> State:
    fields = Fields(setup)
    level = level_for(read_setup(fields))
    snapshot = fields.text("from", LONGEST_SNAPSHOT)
    return restored(level, snapshot) if "from" in setup else begin(level)


def _encode(command: Command) -> object:
    return None if command == WAIT else [_VERBS[type(command)], *_plain(command).values()]


def _decode(written: object) -> Command:
    match written:
        case None:
            return WAIT
        case [_, [bool(), _] | [_, bool()], *_]:
            pass  # To a pattern, `true` is an integer too.
        case ["build" | "upgrade" as verb, [int(x), int(y)], str(name)]:
            return (Build if verb == "build" else Upgrade)((x, y), name)
        case ["sell" | "undo" as verb, [int(x), int(y)]]:
            return (Sell if verb == "sell" else Undo)((x, y))
        case ["aim", [int(x), int(y)], str(targeting)] if targeting in list(Targeting):
            return Aim((x, y), Targeting(targeting))
        case ["call"]:
            return CallWave()
        case ["send", str(name)]:
            return Send(name)
    raise ReplayError(f"This replay has a command that is not one: {quoted(str(written))}")


def _hashed(state: State) -> object:
    return [_plain(state), *map(_plain, state.towers), *map(_plain, state.peeps())]


def _plain(thing: object) -> dict[str, object]:
    fields = dataclasses.fields(thing)  # type: ignore[arg-type]
    return {f.name: _brief(getattr(thing, f.name)) for f in fields if not f.metadata}


def _brief(value: object) -> object:
    """Towers and peeps refer to each other, so within another they go by their numbers."""
    match value:
        case Tower() | Peep():
            return value.number
        case TowerKind() | PeepKind() | Level() | Effect():
            return value.name
        case Weapon():
            return value.health_damage
        case list() | tuple():
            return list(map(_brief, value))
        case dict():
            return list(map(_brief, value.items()))
    return _plain(value) if dataclasses.is_dataclass(value) else value


RULEBOOK = Rulebook[State, Command, Event](
    game="tower-defender",
    revision=2,
    begin=_begin,
    step=step,
    outcome=lambda state: state.outcome,
    encode=_encode,
    decode=_decode,
    hashed=_hashed,
)
