"""Aims a leap at a cannonball, which short strokes of the buttons would seldom hit upon."""

from game.small_wiener.content.actions import Ability
from game.small_wiener.content.combat import AIR_PARRY_REACH
from game.small_wiener.content.machinery import CANNONBALL
from game.small_wiener.content.movement import APEX_SPEED, FALL_GRAVITY, FALL_SPEED, GRAVITY
from tests.bots.foresight import buttons, copy_of, step

REACH = CANNONBALL.radius + AIR_PARRY_REACH
LEAPING_SPEED = 5


def bounces(state):
    """From early in a leap: buttons for the furthest ball that he can come down on, each way."""
    body = state.art.body
    if body.vy > -LEAPING_SPEED or not state.has(Ability.AIR_PARRY):
        return []
    landings = []
    for ball in state.shots:
        if ball.kind is CANNONBALL and not ball.is_returned:
            ticks = _ticks_to_fall(body, ball.y - REACH)
            x = ball.x + ball.vx * ticks
            if ticks and abs(x - body.x) < state.art.build.run_speed * ticks + REACH:
                landings.append((x, ticks))
    furthest = {min(landings), max(landings)} if landings else ()
    return [_steered(copy_of(state), *landing) for landing in sorted(furthest)]


def _ticks_to_fall(body, level):
    """Or 0, if he will never be above it."""
    y, vy, ticks = body.y, body.vy, 0
    while vy < 0 or y < level:
        gravity = GRAVITY / 2 if abs(vy) < APEX_SPEED else GRAVITY if vy < 0 else FALL_GRAVITY
        vy = min(FALL_SPEED, vy + gravity)
        y, ticks = y + vy, ticks + 1
    return ticks if vy > APEX_SPEED else 0


def _steered(state, x, ticks):
    commands = []
    for tick in range(ticks):
        body = state.art.body
        to_go = x - body.x - body.vx * 4
        way = "" if abs(to_go) < body.width / 2 else "lr"[to_go > 0]
        commands += buttons(f"{way}x{'P' * (tick == ticks - 2)}")
        step(state, commands[-1])
    return commands
