"""Cross and the D-pad: jumps, dodges, slides, drops and ladders."""

from game.engine.input import Button
from game.small_wiener.content import movement
from game.small_wiener.content.actions import Ability, Action
from game.small_wiener.content.attacks import Aim
from game.small_wiener.content.happenings import What
from game.small_wiener.content.movement import COYOTE_TICKS
from game.small_wiener.content.room import TILE
from game.small_wiener.rules import terrain
from game.small_wiener.rules.art.posture import can_stand
from game.small_wiener.rules.body import sign
from game.small_wiener.rules.state import State

TICKS_FROM_LANDING = 4
"""A press this near the floor is meant for the landing, and must not spend the double jump."""


def try_jump(state: State) -> bool:
    art, body, footing = state.art, state.art.body, state.art.footing
    if not state.hands.wants(Button.CROSS) or not can_stand(state):
        return False
    if footing.ticks_in_air <= COYOTE_TICKS:
        _leap(state, movement.JUMP_SPEED, What.JUMPED)
    elif _means_wall_jump(state):
        outward, upward = movement.WALL_JUMP_SPEED
        body.facing = -footing.wall_way
        body.vx, footing.forced_ticks = body.facing * outward, movement.WALL_JUMP_FORCED_TICKS
        _leap(state, upward, What.WALL_JUMPED)
    elif state.has(Ability.DOUBLE_JUMP) and footing.has_double_jump and not _is_landing(state):
        art.footing.has_double_jump = False
        _leap(state, movement.DOUBLE_JUMP_SPEED, What.DOUBLE_JUMPED)
    else:
        return False
    return True


def try_dodge(state: State) -> bool:
    """Blockstun allows no jump, so there it needs no lock to tell the two apart."""
    art, body, way = state.art, state.art.body, state.hands.cross_way or state.hands.way
    may_dodge = art.target or art.action is Action.BLOCKSTUN
    if not (may_dodge and way and body.is_grounded and state.hands.take(Button.CROSS)):
        return False
    if art.target:
        body.facing = body.way_to(art.target.body.x)
    if way == body.facing:
        art.begin(Action.ROLL)
        body.vx = way * movement.ROLL_SPEED
        state.tell(What.ROLLED)
    else:
        art.begin(Action.BACKFLIP)
        backward, upward = movement.BACKFLIP_SPEED
        body.vx, body.vy = way * backward, -upward
        state.tell(What.BACKFLIPPED)
    return True


def try_slide(state: State) -> bool:
    art, body = state.art, state.art.body
    if not _is_running(state) or state.hands.vertical <= 0 or art.target:
        return False
    art.begin(Action.SLIDE)
    body.vx = sign(body.vx) * movement.SLIDE_SPEED
    state.tell(What.SLID)
    return True


def try_drop(state: State) -> bool:
    """Either way of asking needs a fresh press, so it is always through exactly one."""
    art, hands, footing = state.art, state.hands, state.art.footing
    if not art.body.is_grounded or hands.vertical <= 0 or art.target:
        footing.down_held_ticks = 0
    elif hands.take(Button.DOWN) or footing.down_held_ticks:
        footing.down_held_ticks += 1
    is_asked = _wants_down_with_cross(state) or footing.down_held_ticks > movement.DROP_HOLD_TICKS
    if not is_asked or not art.body.is_grounded or not terrain.shift(state.room, art.body, 0, 1):
        return False
    hands.take(Button.CROSS)
    art.begin(Action.FREE)
    art.body.is_grounded = False
    footing.ticks_in_air, footing.down_held_ticks = COYOTE_TICKS + 1, 0
    state.tell(What.DROPPED)
    return True


def try_ladder(state: State) -> bool:
    art, body, vertical = state.art, state.art.body, state.hands.vertical
    # Whoever jumps off with Up still held must not be caught again at once.
    is_leaping = body.vy < -movement.CLIMB_SPEED
    if not vertical or is_leaping or (vertical > 0 and not body.is_grounded):
        return False
    # Down at a run cannot wait to see if it was an aim, since it would have begun a slide.
    beats_a_slide = state.setup.favours_ladders and vertical > 0 and _is_running(state)
    if body.is_grounded and could_be_aiming(state) and not beats_a_slide:
        return False
    for x in _within_reach(state):
        to_middle = x // TILE * TILE + TILE / 2 - body.x
        is_there = terrain.is_ladder_at(state.room, x, body.y + vertical)
        if is_there and terrain.shift(state.room, body, to_middle, vertical):
            art.begin(Action.CLIMB)
            body.vx = body.vy = 0
            body.is_grounded = False
            return True
    return False


def try_ladder_from_slide(state: State) -> bool:
    return state.setup.favours_ladders and state.hands.vertical > 0 and try_ladder(state)


def try_leaving_ladder(state: State) -> bool:
    hands = state.hands
    leant_ticks = state.tick - hands.last_pressed(Button.LEFT, Button.RIGHT)
    steps_off = hands.way and not hands.vertical and leant_ticks >= movement.LEAVE_LADDER_TICKS
    if not steps_off and not (_wants_down_with_cross(state) and hands.take(Button.CROSS)):
        return False
    state.art.begin(Action.FREE)
    return True


def could_be_aiming(state: State) -> bool:
    """Up or Down is so fresh that Square may yet follow it."""
    return state.tick - state.hands.last_pressed(Button.UP, Button.DOWN) < movement.CHORD_TICKS


def _is_running(state: State) -> bool:
    body = state.art.body
    return body.is_grounded and body.vx * body.facing >= movement.BRISK_SPEED


def _within_reach(state: State) -> list[float]:
    """Where he feels for a ladder. It is further only from the ground, so no jump gains by it."""
    body = state.art.body
    reaches = [body.width / 3]
    if state.setup.favours_ladders and body.is_grounded:
        reaches.append(movement.LADDER_REACH - TILE / 2)
    return [body.x, *(body.x + way * reach for reach in reaches for way in (-1, 1))]


def _wants_down_with_cross(state: State) -> bool:
    hands = state.hands
    return hands.wants(Button.CROSS) and Aim.DOWN in {hands.cross_aim, hands.aim}


def _means_wall_jump(state: State) -> bool:
    footing = state.art.footing
    is_for_the_floor = _is_landing(state) and state.hands.way != footing.wall_way
    return footing.ticks_off_wall <= COYOTE_TICKS and not is_for_the_floor


def _leap(state: State, speed: float, what: What) -> None:
    art, footing = state.art, state.art.footing
    state.hands.take(Button.CROSS)
    state.tell(what)
    art.begin(Action.FREE)
    art.body.vy, art.body.is_grounded = -speed, False
    footing.ticks_in_air = footing.ticks_off_wall = COYOTE_TICKS + 1
    footing.can_cut_jump = True


def _is_landing(state: State) -> bool:
    body = state.art.body
    floor_y = terrain.floor_within(state.room, body, body.vy * TICKS_FROM_LANDING)
    return body.vy > 0 and floor_y is not None
