"""One tick, from top to bottom."""

from collections.abc import Sequence

from game.small_wiener.rules import melee, shots, training
from game.small_wiener.rules.adventure import growth
from game.small_wiener.rules.adventure import turn as adventure
from game.small_wiener.rules.art import choices, motion
from game.small_wiener.rules.art.lock_on import update_lock
from game.small_wiener.rules.command import Command
from game.small_wiener.rules.foes.turn import take_turn
from game.small_wiener.rules.state import Event, State


def step(state: State, command: Command) -> Sequence[Event]:
    quest = state.quest
    state.events = []
    state.tick += 1
    if quest:
        quest.ticks += quest.is_timed
        if command.setup:
            growth.change_setup(state, quest, command.setup)
    elif command.setup:
        training.change_setup(state, command.setup)
    state.hands.hear(command, state.tick)
    state.has_moved = not state.hit_stop_ticks
    if not state.has_moved:
        state.hit_stop_ticks -= 1
        return state.events

    motion.pass_time(state)
    update_lock(state)
    if not (quest and quest.is_helpless):
        choices.choose(state)
    motion.carry_on(state)
    state.hands.age()

    for enemy in state.enemies:
        take_turn(state, enemy)
    # Art's blows land first, so he wins a tie.
    for enemy in state.enemies:
        melee.art_strikes(state, enemy)
    for enemy in state.enemies:
        melee.enemy_strikes(state, enemy)
    shots.fly(state)

    if quest:
        adventure.follow(state, quest)
    else:
        training.follow(state)
    return state.events
