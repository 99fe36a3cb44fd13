"""Thrust Boots, the snap of Magnetic Boots, and the Grappling Hook."""

from collections.abc import Container
from math import floor, sqrt

from game.engine.geometry import Point
from game.engine.input import Button
from game.small_wiener.content import movement
from game.small_wiener.content.actions import Ability, Action
from game.small_wiener.content.happenings import What
from game.small_wiener.content.room import FLOORS, LADDER, METAL, SOLID, SPIKES, TILE
from game.small_wiener.rules import terrain
from game.small_wiener.rules.body import Body, approach
from game.small_wiener.rules.hands import Gesture
from game.small_wiener.rules.state import Event, State


def try_dash(state: State) -> bool:
    art, body, hands = state.art, state.art.body, state.hands
    if body.is_grounded or not state.has(Ability.THRUST_BOOTS) or not art.footing.has_dash:
        return False
    # A step, a jump and a steer are two taps as well, but the first is on the ground.
    if hands.take(Gesture.DOUBLE_TAP) and hands.first_tap_at_tick > art.footing.grounded_at_tick:
        body.facing = hands.tapped_way
    elif hands.take(Button.CIRCLE):
        body.facing = hands.way or body.facing
    else:
        return False
    art.begin(Action.DASH)
    art.footing.has_dash = art.footing.can_cut_jump = False
    state.tell(What.DASHED)
    return True


def dash(state: State) -> None:
    art, body = state.art, state.art.body
    body.vx, body.vy = body.facing * movement.DASH_SPEED, 0
    if not state.has(Ability.MAGNETIC_BOOTS):
        return
    metal = _ledge_ahead(state, movement.METAL_SNAP_RANGE, METAL)
    ledge = metal or _ledge_ahead(state, movement.SNAP_RANGE, FLOORS | {LADDER})
    # A ledge that he is about to clear anyway must not cut the dash short.
    if ledge and (ledge[1] < body.y or art.age_ticks + 1 == art.length_ticks):
        art.begin(Action.SNAP, movement.METAL_SNAP_TICKS if metal else None)
        art.goal, body.vx = ledge, 0
        state.events.append(Event(What.SNAPPED, ledge, body.facing))


def snap(state: State) -> None:
    art, body = state.art, state.art.body
    x, y = art.goal
    is_over_it = abs(x - body.x) < 1
    # He keeps a pixel above it until he is there, since only a fall can land.
    level = y + 1 if is_over_it else min(y - 1, body.y)
    body.vx = approach(0, x - body.x, movement.SNAP_SPEED) if body.y < y else 0
    body.vy = approach(0, level - body.y, movement.SNAP_SPEED)
    if is_over_it and body.is_grounded:
        art.begin(Action.FREE)


def anchor_in_range(state: State) -> Point | None:
    """The nearest in plain sight, but one ahead of him before one behind."""
    body = state.art.body
    if not state.has(Ability.GRAPPLING_HOOK):
        return None
    usable = [
        anchor
        for anchor in state.room.anchors
        if movement.HOOK_SHORTEST < _distance(body, anchor) <= movement.HOOK_RANGE
        and terrain.is_in_sight(state.room, body.middle, anchor)
    ]
    ahead = state.hands.way or body.facing
    return min(usable, key=lambda a: (body.way_to(a[0]) != ahead, _distance(body, a)), default=None)


def try_hook(state: State) -> bool:
    anchor = state.hands.wants(Button.TRIANGLE) and anchor_in_range(state)
    if not anchor:
        return False
    state.hands.take(Button.TRIANGLE)
    art = state.art
    art.begin(Action.HOOK_THROW)
    art.goal, art.body.facing = anchor, art.body.way_to(anchor[0])
    art.body.vx = art.body.vy = 0
    state.tell(What.THREW_HOOK)
    return True


def reel(state: State) -> None:
    art, body = state.art, state.art.body
    (x, y), distance = art.goal, _distance(body, art.goal)
    if art.age_ticks == 0:
        state.events.append(Event(What.HOOKED, art.goal))
    if distance <= movement.HOOK_SPEED:
        _fling(state)
    else:
        body.vx = (x - body.x) / distance * movement.HOOK_SPEED
        body.vy = (y - body.middle_y) / distance * movement.HOOK_SPEED


def try_letting_go(state: State) -> bool:
    if not state.hands.take(Button.CROSS):
        return False
    _fling(state)
    return True


def _fling(state: State) -> None:
    art, (onward, upward) = state.art, movement.HOOK_FLING_SPEED
    art.begin(Action.FREE)
    art.body.vx, art.body.vy = approach(0, art.body.vx, onward), -upward
    art.footing.can_cut_jump = False
    art.footing.refresh()


def _ledge_ahead(state: State, within: tuple[int, int], made_of: Container[str]) -> Point | None:
    """Where he would stand on the near end of a floor."""
    room, body, (ahead, off_level) = state.room, state.art.body, within
    here, way = floor(body.x / TILE), body.facing
    rows = range(floor((body.y - off_level) / TILE) + 1, int(body.y + off_level) // TILE + 1)
    for column in range(here + way, floor((body.x + way * ahead) / TILE) + way, way):
        for row in rows:
            is_floor = room.tile(column, row) in made_of and terrain.is_floor(room, column, row)
            if not is_floor or terrain.is_floor(room, column - way, row):
                continue
            x, y = column * TILE + TILE // 2, row * TILE
            start, end = body.box_at(body.x, min(y, body.y)), body.box_at(x, y)
            path = start._replace(left=min(start.left, end.left), right=max(start.right, end.right))
            is_clear = not terrain.is_blocked(room, end, SOLID | {SPIKES})
            if is_clear and not terrain.is_blocked(room, path):
                return x, y
    return None


def _distance(body: Body, point: Point) -> float:
    across, down = point[0] - body.x, point[1] - body.middle_y
    return sqrt(across * across + down * down)
