"""One tick, from top to bottom."""

from collections.abc import Sequence

from game.small_wiener.rules import enemies, melee, shots, training
from game.small_wiener.rules.art import choices, motion
from game.small_wiener.rules.art.lock_on import update_lock
from game.small_wiener.rules.command import Command
from game.small_wiener.rules.state import Event, State
from game.small_wiener.rules.trials import follow_trial


def step(state: State, command: Command) -> Sequence[Event]:
    state.events = []
    state.tick += 1
    if command.setup:
        training.change_setup(state, command.setup)
    state.hands.hear(command, state.tick)
    state.has_moved = not state.hit_stop_ticks
    if not state.has_moved:
        state.hit_stop_ticks -= 1
        return state.events

    motion.pass_time(state)
    update_lock(state)
    choices.choose(state)
    motion.carry_on(state)
    state.hands.age()

    for enemy in state.enemies:
        enemies.take_turn(state, enemy)
        enemies.keep_apart(state, enemy)
    # Art's blows land first, so he wins a tie.
    for enemy in state.enemies:
        melee.art_strikes(state, enemy)
    for enemy in state.enemies:
        melee.enemy_strikes(state, enemy)
    shots.fly(state)

    training.top_up(state)
    follow_trial(state)
    return state.events
