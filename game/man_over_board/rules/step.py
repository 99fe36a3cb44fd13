"""One tick of a run, from top to bottom."""

from typing import Protocol

from game.engine.dice import Dice
from game.engine.pacer import TICKS_PER_SECOND
from game.man_over_board.content import tuning
from game.man_over_board.content.choices import Mode, Seat
from game.man_over_board.content.stages import NEXT_STAGE
from game.man_over_board.rules import classic, deep_breath, events, keys, pearls, waves
from game.man_over_board.rules.command import Command
from game.man_over_board.rules.script import new_script
from game.man_over_board.rules.setup import Entrant, Setup
from game.man_over_board.rules.state import Clam, Round, State, Swimmer


class Water(Protocol):
    """How a mode moves a swimmer, and when he has lost."""

    def first_pace(self, setup: Setup, entrant: Entrant, /) -> float: ...

    def stroke(self, setup: Setup, swimmer: Swimmer, /) -> None: ...

    def stumble(self, setup: Setup, swimmer: Swimmer, /) -> None: ...

    def push_down(self, setup: Setup, swimmer: Swimmer, strokes: float, /) -> None: ...

    def drift(self, setup: Setup, swimmer: Swimmer, ticks: int, /) -> None: ...


_WATERS: dict[Mode, Water] = {Mode.CLASSIC: classic, Mode.DEEP_BREATH: deep_breath}


def begin(seed: int, setup: Setup) -> State:
    state = State(setup, Dice(seed))
    _begin_round(state, seed)
    return state


def step(state: State, command: Command) -> list[events.Event]:
    if state.is_over:
        return []
    state.ticks += 1
    if state.round.is_over:
        _begin_round(state, state.dice.roll())
        return [events.NewRound()]
    if state.round.is_decided:
        _let_sink(state.round)
        return []
    if state.round.countdown_ticks:
        return _count_down(state.round)
    return _swim(state, command)


def _begin_round(state: State, seed: int) -> None:
    """The players of a match get the same words, as far as their seats allow."""
    setup = state.setup
    swimmers = [
        Swimmer(
            entrant.seat,
            new_script(setup, entrant.seat, Dice(seed)),
            pointer_waits=setup.pointer_waits or entrant.seat is not Seat.KEYBOARD,
            tide_pace=_WATERS[setup.mode].first_pace(setup, entrant),
        )
        for entrant in setup.entrants
    ]
    is_deep = setup.mode is Mode.DEEP_BREATH
    state.rounds.append(
        Round(
            swimmers,
            clam=Clam(Dice(state.dice.roll())) if is_deep and not setup.is_match else None,
            countdown_ticks=tuning.COUNTDOWN_TICKS + 1 if setup.is_match else 0,
            demise_ticks=tuning.DEMISE_TICKS if is_deep or setup.is_match else 0,
        )
    )


def _count_down(current: Round) -> list[events.Event]:
    current.countdown_ticks -= 1
    seconds, ticks = divmod(current.countdown_ticks, TICKS_PER_SECOND)
    return [] if ticks else [events.Counted(seconds)]


def _swim(state: State, command: Command) -> list[events.Event]:
    current = state.round
    current.ticks += 1
    happened: list[events.Event] = [
        events.By(player, deed)
        for player in range(len(current.swimmers))
        for deed in _move(state, player, command[player])
    ]
    if current.clam and not current.is_decided:
        happened += pearls.tend(state, current.clam) + waves.raise_swell(state)
    if state.setup.mode is Mode.DEEP_BREATH:
        happened += _change_stage(current)
    return happened


def _move(state: State, player: int, typed: str) -> list[events.Deed]:
    water, swimmer = _WATERS[state.setup.mode], state.round.swimmers[player]
    was_under_water = not swimmer.head_above_water

    # Keys come before sinking, so that one typed on the last tick still saves him.
    deeds = [deed for key in typed for deed in _press(state, player, key)]
    for wave in waves.take_breaking(swimmer, state.round.ticks):
        water.push_down(state.setup, swimmer, wave.strokes)
        deeds.append(events.Swamped())
    water.drift(state.setup, swimmer, state.round.ticks)

    if was_under_water and swimmer.head_above_water:
        deeds.append(events.Surfaced())
    if swimmer.has_lost:
        deeds.append(events.Lost())
    return deeds


def _press(state: State, player: int, key: str) -> list[events.Deed]:
    setup, swimmer = state.setup, state.round.swimmers[player]
    water, deeds = _WATERS[setup.mode], keys.press(setup, swimmer, key, state.round.ticks)
    for deed in tuple(deeds):
        match deed:
            case events.Hit(strokes=strokes):
                for _ in range(strokes):
                    water.stroke(setup, swimmer)
            case events.Miss() if not swimmer.seat.has_letters:
                water.stumble(setup, swimmer)
            case events.StreakGrew() if setup.is_match:
                waves.send(state, player)
                deeds.append(events.SentWave())
    return deeds


def _change_stage(current: Round) -> list[events.Event]:
    onset = NEXT_STAGE.get(current.stage)
    seconds = current.ticks // TICKS_PER_SECOND
    if onset is None or seconds < onset.earliest_seconds:
        return []
    is_gaining = any(
        swimmer.tide_pace >= onset.share_of_own_speed * swimmer.speed_over(current.ticks)
        for swimmer in current.swimmers
    )
    if not is_gaining and seconds < onset.latest_seconds:
        return []
    current.stage = onset.stage
    return [events.NewStage(onset.stage)]


def _let_sink(current: Round) -> None:
    """Whoever lost drifts down to the sand, and whoever won up to the air."""
    current.ticks_since_loss += 1
    ticks_left = max(1, tuning.SUNK_TICKS - current.ticks_since_loss)
    for swimmer in current.swimmers:
        if not swimmer.has_lost:
            swimmer.depth *= 1 - tuning.WINNER_RISE_SHARE_PER_TICK
        elif ticks_left == 1:
            swimmer.depth = tuning.FLOOR_DEPTH
        elif current.ticks_since_loss > tuning.DROWNING_TICKS:
            swimmer.depth += (tuning.FLOOR_DEPTH - swimmer.depth) / ticks_left
