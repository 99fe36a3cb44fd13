"""One command's worth of the battle."""

from game.engine.replay import Outcome
from game.tower_defender.content.levels.parts import Level
from game.tower_defender.content.tuning import LIVES_SHARE_FOR_STARS
from game.tower_defender.rules import trading, waves
from game.tower_defender.rules.board import board_of
from game.tower_defender.rules.commands import (
    Aim,
    Build,
    CallWave,
    Command,
    Sell,
    Send,
    Undo,
    Upgrade,
    Wait,
)
from game.tower_defender.rules.events import Event, Refused
from game.tower_defender.rules.firing import fire_towers
from game.tower_defender.rules.marching import bury, march
from game.tower_defender.rules.remotes import move_remotes
from game.tower_defender.rules.state import State


def begin(level: Level) -> State:
    board = board_of(level.map)
    return State(level, board, level.credits, level.lives, [[] for _ in board.routes])


def step(state: State, command: Command) -> list[Event]:
    state.events = []
    if state.outcome is Outcome.UNFINISHED:
        match command:
            case Wait():
                _tick(state)
            case Build(tile, kind):
                trading.build(state, tile, kind)
            case CallWave():
                waves.call_wave(state)
            case Send(kind):
                waves.send(state, kind)
            case _:
                _order_tower(state, command)
    return state.events


def stars_of(state: State) -> int:
    if state.outcome is not Outcome.WON or not state.level.has_stars:
        return 0
    return sum(state.lives >= share * state.level.lives for share in LIVES_SHARE_FOR_STARS)


def _tick(state: State) -> None:
    if not state.is_under_way:
        return
    state.tick += 1
    march(state)
    waves.keep_timetable(state)
    move_remotes(state)
    fire_towers(state)
    bury(state)
    if not state.lives:
        state.outcome = Outcome.LOST
    elif not (state.arrivals or any(state.lanes) or waves.has_waves_to_come(state)):
        state.outcome = Outcome.WON


def _order_tower(state: State, order: Upgrade | Sell | Undo | Aim) -> None:
    if not (tower := state.tower_on(order.tile)):
        state.events.append(Refused("There is no tower there"))
        return
    match order:
        case Upgrade(_, specialisation):
            trading.upgrade(state, tower, specialisation)
        case Sell():
            trading.sell(state, tower)
        case Undo():
            trading.undo(state, tower)
        case Aim(_, targeting):
            tower.targeting, tower.target = targeting, None
