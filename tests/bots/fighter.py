"""Fights by trying each of its ploys ahead of time, and playing the best that costs no health."""

from game.small_wiener.content.actions import Action
from game.small_wiener.content.frame_data import Phase
from game.small_wiener.content.happenings import What
from tests.bots.foresight import buttons, copy_of, is_hurt, play, step

QUIET_TICKS = 14
"""A ploy is safe if he is still unhurt so long after it, or can then save himself."""

ATTACKS = (
    "S .*14 S .*17 S .",
    "S .*14 S .*17 uS .*14 X x*30 Sf xf*13 uS uf*13 dS .",
    "S .*14 dS .*15 S .",
    "S .*14 S .",
    "S .",
    "uS .*14 X x*30 Sf xf*13 uS uf*13 dS .",
    "T .*19 S .*14 S .*17 S .",
    "S C .*14 S .*14 S .*17 S .",
    "fX fx*10 S x",
    "fX fx*10 uS x",
)
ESCAPES = ("P .", ".*4 P .", ".*8 P .", "k fkX k", "fX fx*34", "X x*30", "b*16", "f*16", "S .")
OTHERS = ("f*6", ".*6", "b*6", "fX fx*20")
"""`f` is toward the enemy, and `b` away."""


def best_ploy(state, enemy):
    way = state.art.body.way_to(enemy.body.x)
    index, is_near = state.enemies.index(enemy), abs(enemy.body.x - state.art.body.x) < 190
    is_threatened = state.shots or any(each.phase for each in state.enemies)
    turn = "f " if state.art.body.facing != way else ""
    attacks = [turn + ploy for ploy in ATTACKS] if is_near else []
    tried = [
        _try(state, index, ploy, way)
        for ploy in (*attacks, *OTHERS, *ESCAPES * bool(is_threatened))
    ]
    tried.sort(key=lambda each: -each[0])
    safe = (used for worth, used, after in tried if worth > -1000 and _can_get_away(after, way))
    return next(safe, tried[0][1])


def _try(state, index, ploy, way):
    after, used, events = copy_of(state), [], []
    enemy, commands, room = after.enemies[index], _pressed(ploy, way), state.quest.stay.room
    while len(used) < len(commands) or _is_busy(after, len(used)):
        used.append(commands[min(len(used), len(commands) - 1)])
        events += step(after, used[-1])
        if is_hurt(after.events) or after.quest.stay.room is not room:
            return -2000 + len(used), used, after
    damage = sum(event.amount for event in events if event.what is What.HIT)
    flair = sum(event.what in {What.PARRIED_PERFECTLY, What.BAITED} for event in events)
    body = after.art.body
    apart = max(90, abs(enemy.body.x - body.x)) + abs(enemy.body.y - body.y)
    return damage + 30 * flair - len(used) / 8 - apart / 12, used, after


def _is_busy(state, ticks):
    art = state.art
    is_settled = art.action in {Action.FREE, Action.PARRIED} and art.body.is_grounded
    return ticks < 200 and (not is_settled or state.hit_stop_ticks > 0)


def _can_get_away(state, way):
    is_calm = not state.shots and all(e.phase in {None, Phase.RECOVERY} for e in state.enemies)
    quiet = buttons(f".*{QUIET_TICKS}")
    ways_out = ((), *(_pressed(ploy, way) for ploy in ESCAPES))
    return any(
        not is_hurt(play(copy_of(state), (*commands, *quiet, *quiet * (not is_calm))))
        for commands in ways_out
    )


def _pressed(ploy, way):
    forward, back = "rl"[::way]
    return buttons(ploy.replace("f", forward).replace("b", back))
