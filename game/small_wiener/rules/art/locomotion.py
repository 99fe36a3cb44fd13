"""Running, falling and climbing: the speeds that the D-pad asks for, and the room's answer."""

from game.engine.input import Button
from game.small_wiener.content import movement
from game.small_wiener.content.actions import Action, Gait
from game.small_wiener.content.happenings import What
from game.small_wiener.content.room import GRIPPY, TILE
from game.small_wiener.rules import terrain
from game.small_wiener.rules.body import approach, sign
from game.small_wiener.rules.state import State


def roam(state: State) -> None:
    """While nothing has hold of him."""
    art, body, way = state.art, state.art.body, state.hands.way
    is_watching = art.target is not None and not art.runs_while_locked
    if art.footing.forced_ticks:
        way = body.facing
    elif art.target and is_watching:
        body.facing = body.way_to(art.target.body.x)
    elif way and way != body.facing:
        body.facing = way
        if body.is_grounded and -way * body.vx >= movement.BRISK_SPEED:
            state.tell(What.TURNED)

    speed = art.build.run_speed
    if body.is_grounded and body.height == movement.LOW_HEIGHT:
        speed = movement.CRAWL_SPEED
    elif body.is_grounded and is_watching:
        speed = movement.WALK_SPEED
    steer(state, way, speed)
    fall(state)

    gait = _gait_on_ground(state, speed) if body.is_grounded else _gait_in_air(state, way)
    if gait is Gait.WALL_SLIDE:
        body.vy, body.facing = min(body.vy, movement.WALL_SLIDE_SPEED), way
    if gait is Gait.FAST_FALL and art.gait is not gait:
        state.tell(What.FELL_FAST)
    art.gait = gait


def steer(state: State, way: int, speed: float) -> None:
    body = state.art.body
    if body.is_grounded:
        step = movement.RUN_ACCELERATION
    else:
        step = movement.MOMENTUM_DRAG if way * body.vx > speed else movement.AIR_ACCELERATION
    body.vx = approach(body.vx, way * speed, step)


def fall(state: State) -> None:
    body, footing = state.art.body, state.art.footing
    holds_jump = Button.CROSS in state.hands.held
    gravity, top_speed = movement.FALL_GRAVITY, movement.FALL_SPEED
    if state.art.action is Action.FREE and _is_diving(state):
        gravity, top_speed = movement.FAST_FALL_GRAVITY, movement.FAST_FALL_SPEED
    elif holds_jump and abs(body.vy) < movement.APEX_SPEED:
        gravity = movement.GRAVITY / 2
    elif body.vy < 0:
        is_cut_short = footing.can_cut_jump and not holds_jump
        gravity = movement.RELEASED_GRAVITY if is_cut_short else movement.GRAVITY
    body.vy = approach(body.vy, top_speed, gravity)


def climb(state: State) -> None:
    art, body, room = state.art, state.art.body, state.room
    vertical = state.hands.vertical
    body.vx, body.vy = 0, vertical * movement.CLIMB_SPEED
    art.footing.refresh()
    if body.is_grounded:
        art.begin(Action.FREE)
    elif not terrain.is_ladder_at(room, body.x, body.y + body.vy):
        art.begin(Action.FREE)
        if vertical < 0 and terrain.shift(room, body, 0, -(body.y % TILE)):
            body.vy = 0


def travel(state: State) -> None:
    """Moves him by his speeds, forgiving a clipped corner."""
    art, body, footing = state.art, state.art.body, state.art.footing
    was_grounded, speed = body.is_grounded, body.vy
    if not was_grounded:
        _clear_ledge(state)
        _clear_corner(state)
    terrain.move(state.room, body)

    footing.forced_ticks = max(0, footing.forced_ticks - 1)
    footing.ticks_in_air += 1
    footing.ticks_off_wall += 1
    if body.is_grounded or art.action is Action.CLIMB:
        footing.ticks_in_air = footing.forced_ticks = 0
        footing.grounded_at_tick, footing.can_cut_jump = state.tick, False
        footing.refresh()
    elif wall_way := _wall_beside(state, movement.WALL_SLACK):
        footing.wall_way, footing.ticks_off_wall = wall_way, 0
    if body.is_grounded and not was_grounded:
        state.tell(What.LANDED, amount=int(speed))


def _is_diving(state: State) -> bool:
    return state.hands.vertical > 0 and state.art.body.vy > -movement.APEX_SPEED


def _gait_on_ground(state: State, speed: float) -> Gait:
    if speed == movement.CRAWL_SPEED:
        return Gait.CRAWL if state.hands.way else Gait.CROUCH
    if state.hands.way:
        return Gait.RUN if speed >= movement.RUN_SPEED else Gait.WALK
    if state.hands.vertical < 0:
        return Gait.LOOK_UP
    return Gait.STANCE if state.art.target else Gait.IDLE


def _gait_in_air(state: State, way: int) -> Gait:
    if _is_diving(state):
        return Gait.FAST_FALL
    if state.art.body.vy < 0:
        return Gait.JUMP
    return Gait.WALL_SLIDE if way and way == _wall_beside(state, 1) else Gait.FALL


def _wall_beside(state: State, within: float) -> int:
    body = state.art.body
    for way in (body.facing, -body.facing):
        if terrain.is_blocked(state.room, body.box_at(body.x + way * within, body.y), GRIPPY):
            return way
    return 0


def _clear_ledge(state: State) -> None:
    body, room = state.art.body, state.room
    rise, ahead = body.y % TILE, body.x + body.vx
    is_clipping = rise <= movement.LEDGE_SLACK and terrain.is_blocked(
        room, body.box_at(ahead, body.y)
    )
    if is_clipping and not terrain.is_blocked(room, body.box_at(ahead, body.y - rise)):
        terrain.shift(room, body, 0, -rise)


def _clear_corner(state: State) -> None:
    body, room = state.art.body, state.room
    if body.vy >= 0 or not terrain.is_blocked(room, body.box_at(body.x, body.y + body.vy)):
        return
    for distance in range(1, movement.CORNER_SLACK + 1):
        for way in (sign(body.vx),) if body.vx else (-1, 1):
            aside = body.box_at(body.x + way * distance, body.y + body.vy)
            if not terrain.is_blocked(room, aside) and terrain.shift(room, body, way * distance, 0):
                return
