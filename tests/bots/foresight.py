"""Tries buttons on a copy of a state, under the real rules, to see what would come of them."""

import dataclasses
from functools import cache
from operator import attrgetter

from game.engine.input import Button
from game.small_wiener.content.happenings import What
from game.small_wiener.rules import step as rules
from game.small_wiener.rules.command import Command, commands_of


@cache
def buttons(written):
    """In a replay's letters: a capital is a fresh press, and `*6` repeats a word."""
    return tuple(commands_of(written))


def by_hand(state, command):
    """As fingers would have to give it: nothing comes to be held without being pressed.

    A small `x` only means not letting go of a jump, so there it is the holding that goes.
    """
    unpressed = command.held - command.pressed - state.hands.held
    if not unpressed:
        return command
    held = command.held - (unpressed & {Button.CROSS})
    return Command(held, command.pressed | (unpressed & held), command.setup)


def step(state, command):
    return rules.step(state, by_hand(state, command))


def play(state, commands):
    """Gives all that happened."""
    return [event for command in commands for event in step(state, command)]


def is_hurt(events):
    return any(event.what is What.HURT for event in events)


def copy_of(state):
    """Far quicker than `deepcopy`, as it shares all that never changes."""
    state = _copy(state)
    enemies = {id(enemy): _copy(enemy) for enemy in state.enemies}
    bodies = {id(enemy.body): _copy(enemy.body) for enemy in state.enemies}
    state.enemies = list(enemies.values())
    for enemy in state.enemies:
        enemy.body = bodies[id(enemy.body)]
    state.shots = [_copy(shot) for shot in state.shots]
    for shot in state.shots:
        shot.source = bodies.get(id(shot.source), shot.source)

    art = state.art = _copy(state.art)
    art.body, art.footing = _copy(art.body), _copy(art.footing)
    art.target = enemies.get(id(art.target))
    art.touched = [enemies.get(id(enemy), enemy) for enemy in art.touched]
    hands = state.hands = _copy(state.hands)
    hands.pressed_at_tick, hands.waiting = dict(hands.pressed_at_tick), dict(hands.waiting)

    quest = state.quest = _copy(state.quest)
    quest.style, stay = _copy(quest.style), _copy(quest.stay)
    quest.stay, stay.perches, stay.winders = stay, dict(stay.perches), dict(stay.winders)
    return state


def _copy(thing):
    kind = type(thing)
    return kind(*_fields_of(kind)(thing))


@cache
def _fields_of(kind):
    return attrgetter(*(field.name for field in dataclasses.fields(kind)))
