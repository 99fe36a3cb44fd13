"""What makes these rooms a place to practise: nothing dies, and all can be put back."""

from game.engine.pacer import TICKS_PER_SECOND
from game.small_wiener.content import combat
from game.small_wiener.content.actions import Action
from game.small_wiener.content.dummies import DUMMIES
from game.small_wiener.content.happenings import What
from game.small_wiener.content.room import TILE, Mark
from game.small_wiener.content.rooms import HALL
from game.small_wiener.content.stages import Stage
from game.small_wiener.content.trials import TRIALS
from game.small_wiener.rules.rooms import art_standing_at, stand_dummies
from game.small_wiener.rules.setup import Setup, Supply
from game.small_wiener.rules.state import Art, State
from game.small_wiener.rules.trials import follow_trial

OPENING_METER = 50
"""So that a newcomer's first L1 does something."""
METER_REFILLS_AFTER_TICKS = TICKS_PER_SECOND // 2
HEALS_AFTER_TICKS = 3 * TICKS_PER_SECOND


def open_room(setup: Setup) -> State:
    if setup.trial:
        setup = setup.for_trial(TRIALS[setup.trial])
    (start,) = HALL.spots(Mark.ART)
    meter = 0 if setup.trial else OPENING_METER
    state = State(setup, HALL, Art(art_standing_at(*start), meter))
    if setup.meter is not Supply.EARNED:
        state.art.meter = combat.FULL_METER
    stand_dummies(state)
    return state


def set_stage(stage: Stage) -> State:
    """For a performance in the move list."""
    setup = Setup(stage.dummy, frozenset({stage.ability} if stage.ability else ()))
    body = art_standing_at(stage.column * TILE, stage.row * TILE)
    state = State(setup, stage.room, Art(body, combat.FULL_METER))
    stand_dummies(state)
    return state


def change_setup(state: State, setup: Setup) -> None:
    """A trial keeps its own room, so that it cannot be cleared on easier terms."""
    if state.setup.trial:
        state.setup = setup.for_trial(TRIALS[state.setup.trial])
        return
    is_new_dummy = setup.dummy != state.setup.dummy
    state.setup = setup._replace(trial="")
    if is_new_dummy:
        stand_dummies(state)


def _next_dummy(state: State) -> None:
    names = list(DUMMIES)
    following = names[(names.index(state.setup.dummy) + 1) % len(names)]
    change_setup(state, state.setup._replace(dummy=following))


def follow(state: State) -> None:
    """The end of a tick."""
    if state.has_heard(What.PULLED_LEVER):
        _next_dummy(state)
    if state.has_heard(What.DRANK):
        state.art.hp = combat.FULL_HP
        state.gain_meter(combat.FULL_METER)
    _top_up(state)
    follow_trial(state)


def _top_up(state: State) -> None:
    art = state.art
    is_fighting = art.action is not Action.FREE or any(enemy.combo_hits for enemy in state.enemies)
    state.quiet_ticks = 0 if is_fighting else state.quiet_ticks + 1
    is_rested = state.quiet_ticks >= METER_REFILLS_AFTER_TICKS
    if state.setup.meter is Supply.ENDLESS or (state.setup.meter is Supply.REFILLS and is_rested):
        art.meter = combat.FULL_METER
    if state.quiet_ticks >= HEALS_AFTER_TICKS:
        art.hp = min(combat.FULL_HP, art.hp + 1)
    if art.hp == 0 and art.action in {Action.FREE, Action.RISE, Action.RECOVER}:
        art.hp = combat.FULL_HP
