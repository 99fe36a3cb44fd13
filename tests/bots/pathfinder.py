"""Searches for buttons that take Art somewhere in one room, unhurt, by the real rules.

It tries short strokes of the buttons from each state, nearest the goal first, and never goes on
twice from states that are nearly alike.
"""

import heapq
from collections.abc import Callable
from functools import lru_cache
from itertools import count
from typing import NamedTuple

from game.small_wiener.content.actions import Ability, Action
from game.small_wiener.content.happenings import What
from game.small_wiener.content.machinery import TIDE_CYCLE_TICKS
from game.small_wiener.content.room import (
    CRACKED_FLOOR,
    CRACKED_WALL,
    FLOORS,
    GATE,
    LADDER,
    SOLID,
    SPIKES,
    TILE,
    Mark,
)
from game.small_wiener.rules import terrain
from game.small_wiener.rules.art.abilities import anchor_in_range
from tests.bots.bouncer import bounces
from tests.bots.foresight import buttons, copy_of, step

STROKE_TICKS = 6
TICKS_A_TILE = 7.5
GREED = 3
HIGH_AIR_COST = 3
BUSY_TICKS = 40
STEERABLE = frozenset({Action.FREE, Action.CLIMB, Action.SLIDE})


class Goal(NamedTuple):
    cells: tuple
    """Where to head for."""
    is_met: Callable


class Found(NamedTuple):
    commands: list | None
    """None if there is no way."""
    is_exhaustive: bool = False
    """Whether it tried all that it could before giving up."""
    part_way: list | None = None
    """To the safe ground that came nearest."""


def find(state, goal, *, most_states=6000):
    room = state.quest.stay.room
    distances = distances_to(state.room, goal.cells, _what_gives_way(state))
    if _cell_of(state) not in distances:
        return Found(None, is_exhaustive=True)
    order, seen = count(), set()
    frontier = [(0, next(order), state, None)]
    nearest = (distances[_cell_of(state)], None)
    while frontier and len(seen) < most_states:
        _, _, here, trail = heapq.heappop(frontier)
        for stroke in (*map(buttons, _strokes(here)), *bounces(here)):
            there, used = copy_of(here), []
            outcome = _try(there, stroke, used, goal, room)
            if outcome == "met":
                return Found([*_unwound(trail), *used])
            if outcome == "spoilt" or (likeness := _likeness(there)) in seen:
                continue
            seen.add(likeness)
            to_go = distances.get(_cell_of(there), len(distances))
            if to_go < nearest[0] and is_on_safe_ground(there):
                nearest = (to_go, (trail, used))
            guess = there.tick + GREED * TICKS_A_TILE * to_go
            heapq.heappush(frontier, (guess, next(order), there, (trail, used)))
    return Found(None, is_exhaustive=not frontier, part_way=_unwound(nearest[1]))


def is_on_safe_ground(state):
    return state.quest.safe_place[1:] == (state.art.body.x, state.art.body.y)


@lru_cache(64)
def distances_to(room, cells, passable):
    """In tiles, through the air. Air that is high above any floor counts for more."""
    columns, rows = len(room.rows[0]), len(room.rows)
    distances, frontier = {}, [(0, cell) for cell in cells]
    while frontier:
        distance, (column, row) = heapq.heappop(frontier)
        tile = room.tile(column, row)
        is_open = tile in passable or (tile not in SOLID and tile != SPIKES)
        if (column, row) in distances or not (
            is_open and 0 <= column < columns and 0 <= row < rows
        ):
            continue
        distances[column, row] = distance
        is_low = tile == LADDER or any(room.tile(column, row + n) in FLOORS for n in range(1, 5))
        for right, down in ((-1, 0), (1, 0), (0, -1), (0, 1)):
            if down > 0 and tile == CRACKED_FLOOR:
                continue  # It cannot be broken from below.
            cost = HIGH_AIR_COST if down > 0 and not is_low else 1
            heapq.heappush(frontier, (distance + cost, (column + right, row + down)))
    return distances


def _what_gives_way(state):
    wanted = state.room.gate_wants
    has_keys = bool(wanted) and state.quest.journey.found.issuperset(wanted)
    return CRACKED_WALL + CRACKED_FLOOR * state.has(Ability.MAGNETIC_BOOTS) + GATE * has_keys


def _try(state, commands, used, goal, room):
    """Plays a stroke, and waits out whatever it began."""
    for ticks in range(len(commands) + BUSY_TICKS):
        if ticks >= len(commands) and state.art.action in STEERABLE and not state.hit_stop_ticks:
            break
        used.append(commands[min(ticks, len(commands) - 1)])
        if any(event.what is What.HURT for event in step(state, used[-1])):
            return "spoilt"
        if goal.is_met(state):
            return "met"
        if state.quest.stay.room is not room:
            return "spoilt"
    return "on"


def _strokes(state):
    body, footing = state.art.body, state.art.footing
    rest = f"*{STROKE_TICKS - 1}"
    can_jump = min(footing.ticks_in_air, footing.ticks_off_wall) <= STROKE_TICKS or (
        footing.has_double_jump and state.has(Ability.DOUBLE_JUMP)
    )
    can_dash = not body.is_grounded and footing.has_dash and state.has(Ability.THRUST_BOOTS)
    for way in ("r", "l", ""):
        yield f"{way or '.'}*{STROKE_TICKS}" if body.is_grounded else f"{way}x*{STROKE_TICKS}"
        if can_jump:
            yield f"{way}X {way}x{rest}"
        if way and can_dash:
            yield f"{way}xO {way}x"
        if way and anchor_in_range(state):
            yield f"{way}T {way}"
        if way and body.is_grounded and _is_by_a_tunnel(state):
            yield f"d{way}*{2 * STROKE_TICKS}"
    if terrain.is_blocked(state.room, body.box._replace(bottom=body.y + 1), LADDER):
        yield from (f"u*{STROKE_TICKS}", f"d*{STROKE_TICKS}")
    if body.is_grounded and not terrain.is_blocked(state.room, body.box_at(body.x, body.y + 1)):
        yield f"dX .{rest}"
    yield from _uses_of_the_sword(state)


def _uses_of_the_sword(state):
    room, body = state.room, state.art.body

    def is_near(x, y, tiles):
        return max(abs(x - body.x), abs(y - body.y)) <= tiles * TILE

    near = [shot for shot in state.shots if not shot.is_returned and is_near(shot.x, shot.y, 4.5)]
    walls = [spot for spot in room.spots(CRACKED_WALL) if is_near(*spot, 3)]
    if walls or (room.cells(Mark.SWITCH) and any(not shot.kind.is_heavy for shot in near)):
        yield from ("rS .", "lS .")
    if any(shot.kind.is_heavy for shot in near) and not body.is_grounded:
        yield from ("rxP rx", "lxP lx")
    if not body.is_grounded and any(is_near(*spot, 4) for spot in room.spots(CRACKED_FLOOR)):
        yield "dS ."


def _is_by_a_tunnel(state):
    column, row = _cell_of(state)
    tile = state.room.tile
    return any(
        tile(column + n, row - 1) in SOLID and tile(column + n, row) not in SOLID
        for n in (-1, 0, 1)
    )


def _cell_of(state):
    body, room = state.art.body, state.room
    column, row = int(body.x // TILE), int((body.y - 1) // TILE)
    return max(0, min(column, len(room.rows[0]) - 1)), max(0, min(row, len(room.rows) - 1))


def _likeness(state):
    art, body, room = state.art, state.art.body, state.room
    is_timed = room.water and room.water.tide_tiles
    is_busy = state.shots or state.enemies or room.cells(Mark.BURNER) or state.quest.stay.perches
    ticks = state.quest.stay.ticks % (TIDE_CYCLE_TICKS if is_timed else 180)
    moment = ticks // STROKE_TICKS if body.is_grounded else ticks % 90 // 30
    return (
        *(body.x // 18, body.y // 18, round(body.vx / 4), round(body.vy / 5), body.is_grounded),
        *(art.footing.has_dash, art.footing.has_double_jump, art.action is Action.CLIMB),
        moment if is_timed or is_busy else 0,
        id(room),
        sum(shot.is_returned for shot in state.shots),
    )


def _unwound(trail):
    strokes = []
    while trail:
        trail, used = trail
        strokes.append(used)
    return [command for used in reversed(strokes) for command in used]
