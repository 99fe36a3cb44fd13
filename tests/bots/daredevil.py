"""Tries every way that it knows of crossing a gap, as a player who breaks sequence would.

On the near bank it goes both ways, to climb walls and take a run. Over the pit it only goes on or
lets go. It keeps a dash's, a slide's or a slide attack's speed by a Time Cancel, an attack or a
jump; it hangs on a cancelled slam; and it goes on after any hit but the pit's own. It neither
throws the hook nor parries, so it is no judge of a gap where there is a use for either.

Of states that are alike to 3 pixels a tick and to 18 pixels (or 36, over a wide gap), it goes on
from the highest and furthest that it has met, and from any that has more left to spend.
"""

import heapq
from itertools import count

from game.small_wiener.content.actions import Ability, Action
from game.small_wiener.content.combat import FULL_METER, TIME_CANCEL_OTHER_COST
from game.small_wiener.content.movement import BRISK_SPEED, COYOTE_TICKS
from game.small_wiener.content.room import TILE
from game.small_wiener.rules import terrain
from game.small_wiener.rules.adventure.guns import guns_in
from game.small_wiener.rules.enemy import Shot
from tests.bots.foresight import buttons, copy_of, step
from tests.bots.pathfinder import Found

RUN_UP = 8 * TILE
FINE, COARSE, WIDE = 18, 36, 16 * TILE
_WAITED_OUT = frozenset({Action.DASH, Action.SNAP})


def leap(state, gap):
    """He has only to come level with the far bank, at any height. Gives no buttons for it."""
    room, way = state.quest.stay.room, gap.way
    brink, bank = (way * (column + 0.5) * TILE for column in (gap.brink, gap.far_bank))
    grain = FINE if bank - brink < WIDE else COARSE
    state.art.meter = FULL_METER
    order, seen = count(), {}
    frontier = [((), next(order), state)]
    while frontier:
        here = heapq.heappop(frontier)[-1]
        likeness, means = _likeness(here, grain), _means(here)
        if _is_outdone(seen, likeness, means):
            continue
        seen.setdefault(likeness, []).append(means)
        for there in _next_states(here, way, is_over_pit=way * here.art.body.x > brink + 2 * TILE):
            body, quest = there.art.body, there.quest
            if quest.is_helpless or quest.stay.room is not room or way * body.x < brink - RUN_UP:
                continue
            if way * body.x >= bank - (TILE + body.width) / 2:
                return Found([])
            rank = (-sum(_means(there)), body.y - way * body.x / 2)
            heapq.heappush(frontier, (rank, next(order), there))
    return Found(None, is_exhaustive=True)


def _next_states(state, way, is_over_pit):
    on, back = "rl"[::way]
    for stroke in (*_strokes(state, on, back, is_over_pit), *_tricks(state, on)):
        yield _after(_unthreatened(state), stroke)
    body = state.art.body
    # Wherever a shot could be, one is: so no timing is left untried.
    for gun, (x, y) in guns_in(state.room):
        is_in_line = body.box.top - gun.shot.radius < y < body.y + gun.shot.radius
        is_in_line = is_in_line and terrain.is_in_sight(state.room, (x, y), (body.x, y))
        if is_in_line and body.way_to(x) == -gun.way and state.art.action is not Action.HURT:
            struck = _unthreatened(state)
            struck.shots = [Shot(gun.shot, body.x, y, gun.way * gun.shot.speed)]
            yield _after(struck, f"{on}x*{gun.shot.blow.hit_stop_ticks + 1}")


def _unthreatened(state):
    state = copy_of(state)
    state.shots, state.art.hp = [], state.art.full_hp
    return state


def _after(state, stroke):
    commands = buttons(stroke)
    for command in commands:
        step(state, command)
        if state.quest.is_helpless:
            return state
    while state.art.action in _WAITED_OUT and not state.quest.is_helpless:
        step(state, commands[-1])
    return state


def _strokes(state, on, back, is_over_pit):
    art, footing = state.art, state.art.footing
    can_jump = min(footing.ticks_in_air, footing.ticks_off_wall) <= COYOTE_TICKS or (
        footing.has_double_jump and state.has(Ability.DOUBLE_JUMP)
    )
    for way in (on,) if is_over_pit else (on, back):
        yield f"{way}x*6"
        if can_jump or art.action in {Action.TUMBLE, Action.DOWN}:
            yield f"{way}X {way}x*5"
    if art.body.is_grounded:
        yield f"{on}*2"


def _tricks(state, on):
    art, body = state.art, state.art.body
    can_cancel = art.meter >= TIME_CANCEL_OTHER_COST
    if can_cancel and art.action is not Action.FREE:
        yield f"{on}xC {on}x"
    if body.is_grounded:
        if abs(body.vx) >= BRISK_SPEED:
            yield from (f"d{on}*2", f"d{on}*2 {on}X {on}x")
        if abs(body.vx) >= BRISK_SPEED and can_cancel:
            yield f"d{on}S {on}*5 {on}C"
        return
    if art.footing.has_dash and state.has(Ability.THRUST_BOOTS):
        yield f"{on}xO {on}x"
        yield f"{on}xO {on}x*7 {on}x{'C' if can_cancel else 'S'} {on}x"
    if can_cancel and body.vy > 0 and state.has(Ability.MAGNETIC_BOOTS):
        yield f"dxS {on}x {on}xC {on}x"


def _likeness(state, grain):
    art, body = state.art, state.art.body
    place = (body.x // grain, body.y // grain, round(body.vx / 3), round(body.vy / 3))
    return (*place, body.is_grounded, art.action, art.footing.ticks_in_air <= COYOTE_TICKS)


def _means(state):
    footing = state.art.footing
    has_jump = footing.has_double_jump and state.has(Ability.DOUBLE_JUMP)
    return footing.has_dash, has_jump, state.art.meter / FULL_METER


def _is_outdone(seen, likeness, means):
    return any(
        all(theirs >= his for theirs, his in zip(other, means, strict=True))
        for other in seen.get(likeness, ())
    )
