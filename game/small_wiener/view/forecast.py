"""How soon something that can be parried will reach Art, if he stays where he is."""

from math import ceil, dist

from game.small_wiener.content.enemy_moves import LEAP_GRAVITY, Flight
from game.small_wiener.content.frame_data import Phase, Reach
from game.small_wiener.rules.body import Body, Box
from game.small_wiener.rules.enemy import Enemy, Shot
from game.small_wiener.rules.state import State

HORIZON_TICKS = 26
LEAP_HITS_BEFORE_LANDING_TICKS = 5


def ticks_to_blow(state: State) -> int | None:
    """None if nothing will within the horizon."""
    art = state.art.body
    shots = [*state.shots, *filter(None, map(_about_to_be_fired, state.enemies))]
    coming = [
        *(_ticks_to_strike(enemy, art) for enemy in state.enemies),
        *(_ticks_to_shot(shot, art) for shot in shots),
    ]
    return min((n for n in coming if n is not None and n <= HORIZON_TICKS), default=None)


def _ticks_to_strike(enemy: Enemy, art: Body) -> int | None:
    move, body = enemy.move, enemy.body
    is_coming = enemy.phase in {Phase.STARTUP, Phase.HITBOX} and not enemy.is_spent
    if not (is_coming and move.blow and move.reach):
        return None
    to_strike = max(0, move.timing.startup - enemy.age_ticks)
    if move.leap:
        if enemy.is_leaping and abs(art.x - _landing_x(enemy)) > move.reach.far + art.width:
            return None
        return to_strike + max(0, _flight_ticks(enemy) - LEAP_HITS_BEFORE_LANDING_TICKS)
    if move.swoop:
        to_close = (dist(body.middle, art.middle) - move.reach.far - art.width / 2) / move.swoop
        is_past = not to_strike and body.vx * (art.x - body.x) < 0
        return None if is_past else to_strike + max(0, ceil(to_close))
    ticks_out = move.timing.startup + move.timing.hitbox - enemy.age_ticks - to_strike
    to_reach = _ticks_to_reach(body, move.reach, move.lunge, ticks_out, art.box)
    return None if to_reach is None else to_strike + to_reach


def _ticks_to_reach(body: Body, reach: Reach, lunge: float, within: int, art: Box) -> int | None:
    ticks = range(min(within, HORIZON_TICKS + 1))
    return next((n for n in ticks if body.reaching(reach, lunge * (n + 1)).overlaps(art)), None)


def _flight_ticks(enemy: Enemy) -> int:
    """What is left of a leap."""
    leap = enemy.move.leap
    return round((leap - (enemy.body.vy if enemy.is_leaping else -leap)) / LEAP_GRAVITY)


def _landing_x(enemy: Enemy) -> float:
    return enemy.body.x + enemy.body.vx * _flight_ticks(enemy)


def _about_to_be_fired(enemy: Enemy) -> Shot | None:
    """From close by, a level shot gives too little warning once it is in the air."""
    move, body = enemy.move, enemy.body
    if enemy.phase is not Phase.STARTUP or not move.shot or move.flight is not Flight.LEVEL:
        return None
    x, y = body.x + body.facing * move.muzzle[0], body.y - move.muzzle[1]
    waits_ticks = move.timing.startup - enemy.age_ticks - 1
    return Shot(move.shot, x, y, body.facing * move.shot.speed, hangs_ticks=waits_ticks)


def _ticks_to_shot(shot: Shot, art: Body) -> int | None:
    if shot.is_returned or not shot.kind.is_heavy:
        return None
    x, y, vy, radius, box = shot.x, shot.y, shot.vy, shot.kind.radius, art.box
    for ticks in range(shot.hangs_ticks + 1, HORIZON_TICKS + 1):
        vy += shot.gravity
        x, y = x + shot.vx, y + vy
        if box.left - radius < x < box.right + radius and box.top - radius < y < art.y + radius:
            return ticks
    return None
