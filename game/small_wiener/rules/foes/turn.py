"""An enemy's turn, from top to bottom."""

from game.engine.pacer import TICKS_PER_SECOND
from game.small_wiener.content import combat, movement
from game.small_wiener.content.actions import Action
from game.small_wiener.content.enemies import Guard
from game.small_wiener.content.enemy_moves import LEAP_GRAVITY
from game.small_wiener.content.frame_data import Phase
from game.small_wiener.content.happenings import What
from game.small_wiener.rules import terrain
from game.small_wiener.rules.body import approach, sign
from game.small_wiener.rules.enemy import Condition, Enemy
from game.small_wiener.rules.foes import moves, wits
from game.small_wiener.rules.state import State

FORGETS_BLOCKS_AFTER_TICKS = TICKS_PER_SECOND
DRAG = 0.3


def take_turn(state: State, enemy: Enemy) -> None:
    body = enemy.body
    enemy.age_ticks += 1
    enemy.ticks_since_block += 1
    if enemy.ticks_since_block > FORGETS_BLOCKS_AFTER_TICKS:
        enemy.blocks = 0
    if 0 < enemy.length_ticks <= enemy.age_ticks:
        _finish(state, enemy)
    if enemy.condition is not Condition.AIRBORNE and not _is_hurtling(enemy):
        body.vx = approach(body.vx, 0, DRAG)
        body.vy = approach(body.vy, 0, DRAG) if enemy.is_flying else body.vy
    if enemy.condition is Condition.READY:
        wits.decide(state, enemy)
    if enemy.condition is Condition.MOVING:
        moves.carry_on(state, enemy)
    _travel(state, enemy)
    _keep_apart(state, enemy)


def _finish(state: State, enemy: Enemy) -> None:
    if enemy.condition is Condition.DOWN:
        enemy.become(Condition.RISING, combat.ENEMY_RISE_TICKS)
    elif enemy.condition is Condition.MOVING and enemy.move.then:
        if enemy.kind.is_boss:
            enemy.body.facing = enemy.body.way_to(state.art.body.x)
        moves.start(state, enemy, enemy.move.then)
    else:
        was_provoked = enemy.condition is Condition.REELING or enemy.has_just_answered
        breath_ticks = _breath_of(state, enemy)
        enemy.become(Condition.READY)
        if enemy.kind.is_boss and was_provoked:
            # It has had its rest. Otherwise one trick, repeated, would keep it from ever attacking.
            enemy.age_ticks = enemy.kind.rest_ticks - breath_ticks
        _end_combo(state, enemy)


def _breath_of(state: State, boss: Enemy) -> int:
    """Its guard is up meanwhile, so one that a grab opens could be sent reeling for ever."""
    could_be_looped = boss.condition is Condition.REELING and boss.kind.guard is Guard.ORDINARY
    return 0 if could_be_looped and state.setup.bosses_hit_back else combat.BOSS_BREATH_TICKS


def _end_combo(state: State, enemy: Enemy) -> None:
    if enemy.combo_hits:
        state.tell(What.COMBO_ENDED, enemy)
    enemy.combo_hits = enemy.combo_damage = 0


def _is_hurtling(enemy: Enemy) -> bool:
    move = enemy.move
    return enemy.is_leaping or (enemy.phase is Phase.HITBOX and bool(move.swoop or move.charges))


def _travel(state: State, enemy: Enemy) -> None:
    body, room = enemy.body, state.room
    is_at_rest = body.is_grounded and not (enemy.is_flying or body.vx or body.vy)
    if is_at_rest and terrain.has_floor(room, body.box):
        return  # As most are, for most of the time.
    if not enemy.is_flying:
        juggled = combat.JUGGLE_GRAVITY + combat.JUGGLE_GRAVITY_PER_HIT * enemy.combo_hits
        body.vy = min(body.vy + (LEAP_GRAVITY if enemy.is_leaping else juggled), combat.SPIKE_SPEED)
    was_leaping, was_moving = enemy.is_leaping, bool(body.vx)
    if not body.width / 2 <= body.x + body.vx <= room.width - body.width / 2:
        body.vx = 0  # Only Art leaves a room.
    terrain.move(room, body)
    if enemy.condition is Condition.AIRBORNE and body.is_grounded:
        enemy.become(Condition.DOWN, combat.ENEMY_DOWN_TICKS)
        state.tell(What.ENEMY_LANDED, enemy)
        _end_combo(state, enemy)
    elif was_leaping and body.is_grounded:
        moves.land(state, enemy)
    elif enemy.phase is Phase.HITBOX and enemy.move.charges and was_moving and not body.vx:
        enemy.become(Condition.REELING, combat.CRASH_REEL_TICKS)
        state.tell(What.CRASHED, enemy)


def _keep_apart(state: State, enemy: Enemy) -> None:
    """Art gives way, unless a wall is behind him. Only a roll goes through."""
    art, body = state.art.body, enemy.body
    overlap = body.width / 2 + combat.PERSONAL_SPACE - abs(art.x - body.x)
    if overlap <= 0 or state.art.action is Action.ROLL:
        return
    if enemy.is_flying or _is_hurtling(enemy) or not enemy.is_alive:
        return
    top = body.y - body.height * combat.CLEARED_SHARE
    if enemy.condition is Condition.AIRBORNE:
        # Whoever jumps after it holding forward must not sail past beneath it.
        is_in_the_way = not art.is_grounded and top < art.y
    else:
        is_in_the_way = top < art.y < body.y + art.height
    if not is_in_the_way:
        return
    away = sign(art.x - body.x) or -art.facing
    # No faster than they closed, so that he slips off its head rather than being thrown.
    push = min(overlap, movement.RUN_SPEED + abs(art.vx) + abs(body.vx))
    if terrain.move_across(state.room, art, away * push):
        terrain.move_across(state.room, body, -away * push)
