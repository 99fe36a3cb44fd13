"""Carries on an enemy's move, for one tick."""

from game.small_wiener.content import enemy_moves
from game.small_wiener.content.enemy_moves import EnemyMove, Flight, ShotKind
from game.small_wiener.content.frame_data import Phase
from game.small_wiener.content.happenings import What
from game.small_wiener.content.room import SPIKES, TILE
from game.small_wiener.rules import terrain
from game.small_wiener.rules.body import toward
from game.small_wiener.rules.enemy import Condition, Enemy, Shot
from game.small_wiener.rules.state import Event, State

PULLS_AFTER_TICKS = 16


def start(state: State, enemy: Enemy, move: EnemyMove) -> None:
    timing = move.timing
    enemy.become(Condition.MOVING, timing.total - (timing.recovery if move.then else 0))
    enemy.move, enemy.is_spent = move, False
    state.tell(What.TELEGRAPHED, enemy, move.sound)


def carry_on(state: State, enemy: Enemy) -> None:
    body, move, timing = enemy.body, enemy.move, enemy.move.timing
    if move.catches:
        if enemy.phase is Phase.HITBOX and not enemy.is_spent and has_feinted(state):
            enemy.is_spent = True
            state.tell(What.BAITED, enemy)
    elif enemy.phase is Phase.STARTUP:
        _wind_up(state, enemy)
    elif enemy.is_leaping:
        enemy.age_ticks = timing.startup
    elif enemy.phase is Phase.HITBOX:
        _strike(state, enemy)
    elif enemy.age_ticks == timing.startup + timing.hitbox:
        body.vx = 0


def land(state: State, enemy: Enemy) -> None:
    """The end of a leap."""
    enemy.body.vx = 0
    state.tell(What.CRASHED, enemy)
    if shot := enemy.move.shot:
        _fire(state, enemy, shot, way=1)
        _fire(state, enemy, shot, way=-1)


def has_feinted(state: State) -> bool:
    return any(e.what is What.TIME_CANCELLED and e.name == Phase.STARTUP for e in state.events)


def has_ground(state: State, enemy: Enemy, speed: float) -> bool:
    """Whether a step at that speed keeps it from a drop and from spikes."""
    body = enemy.body
    toe = body.x + speed + (body.width if speed > 0 else -body.width) / 2
    column, row = int(toe // TILE), int(body.y // TILE)
    return terrain.is_floor(state.room, column, row) and state.room.tile(column, row - 1) != SPIKES


def _wind_up(state: State, enemy: Enemy) -> None:
    art, body, move = state.art.body, enemy.body, enemy.move
    if enemy.age_ticks == move.timing.startup - enemy_moves.LATCH_LEAD_TICKS:
        state.tell(What.LATCHED, enemy, move.sound)
    if move.pull and enemy.age_ticks > PULLS_AFTER_TICKS and body.way_to(art.x) == body.facing:
        terrain.move_across(state.room, art, -body.facing * move.pull)


def _strike(state: State, enemy: Enemy) -> None:
    art, body, move = state.art.body, enemy.body, enemy.move
    ticks = enemy.age_ticks - move.timing.startup
    if move.swoop:
        if ticks == 0:
            body.facing = body.way_to(art.x)
            body.vx, body.vy = toward(body.middle, art.middle, move.swoop)
    elif move.leap:
        if ticks == 0:
            flight_ticks = 2 * move.leap / enemy_moves.LEAP_GRAVITY
            body.vx, body.vy, body.is_grounded = (art.x - body.x) / flight_ticks, -move.leap, False
    else:
        speed = body.facing * move.lunge
        body.vx = speed if not enemy.is_spent and has_ground(state, enemy, speed) else 0
    if (move.blow and ticks == 0) or (move.shot and ticks in move.volley):
        state.tell(What.STRUCK, enemy, move.sound)
    if move.shot and not move.leap and ticks in move.volley:
        _fire(state, enemy, move.shot, body.facing)
    if (move.charges and not body.vx) or (move.swoop and enemy.is_spent):
        body.vx = body.vy = 0
        enemy.age_ticks = move.timing.startup + move.timing.hitbox


def _fire(state: State, enemy: Enemy, kind: ShotKind, way: int) -> None:
    art, body, move = state.art.body, enemy.body, enemy.move
    x, y = body.x + way * move.muzzle[0], body.y - move.muzzle[1]
    match move.flight:
        case Flight.LEVEL | Flight.BOTH_WAYS:
            shot = Shot(kind, x, y, way * kind.speed)
        case Flight.AIMED:
            shot = Shot(kind, x, y, *toward((x, y), art.middle, kind.speed), source=body)
        case Flight.LOBBED:
            ticks, gravity = enemy_moves.LOB_TICKS, enemy_moves.LOB_GRAVITY
            rise = (art.middle_y - y) / ticks - gravity * ticks / 2
            shot = Shot(kind, x, y, (art.x - x) / ticks, rise, gravity, source=body)
        case Flight.DROPPED:
            x, y, hangs = art.x, body.y - enemy_moves.DROP_HEIGHT, enemy_moves.DROP_HANGS_TICKS
            shot = Shot(kind, x, y, 0, kind.speed * 1.5, hangs_ticks=hangs, source=body)
    state.shots.append(shot)
    state.events.append(Event(What.FIRED, (x, y), way))
