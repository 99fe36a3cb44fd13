"""An enemy's turn. What it does is all in its kind; none of it is left to chance."""

from game.engine.pacer import TICKS_PER_SECOND
from game.small_wiener.content import combat, movement
from game.small_wiener.content.actions import OUT_OF_HARMS_WAY, Action
from game.small_wiener.content.enemies import Guard
from game.small_wiener.content.enemy_moves import CATCH, MUZZLE, EnemyMove
from game.small_wiener.content.frame_data import Phase
from game.small_wiener.content.happenings import What
from game.small_wiener.content.room import TILE
from game.small_wiener.rules import terrain
from game.small_wiener.rules.body import approach, sign
from game.small_wiener.rules.state import Condition, Enemy, Event, Shot, State
from game.small_wiener.rules.trials import is_cleared

NOTICES_WITHIN = (12 * TILE, 5 * TILE)
"""Less than half the picture, so that nothing strikes from off screen."""
FORGETS_BLOCKS_AFTER_TICKS = TICKS_PER_SECOND
GOES_HOME_AFTER_TICKS = 2 * TICKS_PER_SECOND
LEFT_ALONE_BEYOND = 6 * TILE
DRAG = 0.3


def take_turn(state: State, enemy: Enemy) -> None:
    body = enemy.body
    enemy.age_ticks += 1
    enemy.ticks_since_block += 1
    if enemy.ticks_since_block > FORGETS_BLOCKS_AFTER_TICKS:
        enemy.blocks = 0
    if enemy.age_ticks == enemy.length_ticks:
        _finish(state, enemy)
    if enemy.condition is not Condition.AIRBORNE:
        body.vx = approach(body.vx, 0, DRAG)
    if enemy.condition is Condition.READY:
        _decide(state, enemy)
    if enemy.condition is Condition.MOVING:
        _carry_on(state, enemy)

    gravity = combat.JUGGLE_GRAVITY + combat.JUGGLE_GRAVITY_PER_HIT * enemy.combo_hits
    body.vy = min(body.vy + gravity, combat.SPIKE_SPEED)
    terrain.move(state.room, body)
    if enemy.condition is Condition.AIRBORNE and body.is_grounded:
        enemy.become(Condition.DOWN, combat.ENEMY_DOWN_TICKS)
        state.tell(What.ENEMY_LANDED, body)
        _end_combo(state, enemy)


def start_move(state: State, enemy: Enemy, move: EnemyMove) -> None:
    timing = move.timing
    enemy.become(Condition.MOVING, timing.total - (timing.recovery if move.then else 0))
    enemy.move, enemy.is_spent = move, False
    state.tell(What.TELEGRAPHED, enemy.body, move.name)


def keep_apart(state: State, enemy: Enemy) -> None:
    """Art gives way, unless a wall is behind him. Only a roll goes through."""
    art, body, (width, height) = state.art.body, enemy.body, combat.PERSONAL_SPACE
    overlap = width - abs(art.x - body.x)
    if enemy.condition is Condition.AIRBORNE:
        # Whoever jumps after it holding forward must not sail past beneath it.
        is_in_the_way = not art.is_grounded and body.y - height < art.y
    else:
        is_in_the_way = body.y - height < art.y < body.y + art.height
    if overlap <= 0 or not is_in_the_way or state.art.action is Action.ROLL:
        return
    away = sign(art.x - body.x) or -art.facing
    # No faster than they closed, so that he slips off its head rather than being thrown.
    push = min(overlap, movement.RUN_SPEED + abs(art.vx) + abs(body.vx))
    if terrain.move_across(state.room, art, away * push):
        terrain.move_across(state.room, body, -away * push)


def _finish(state: State, enemy: Enemy) -> None:
    if enemy.condition is Condition.DOWN:
        enemy.become(Condition.RISING, combat.ENEMY_RISE_TICKS)
    elif enemy.condition is Condition.MOVING and enemy.move.then:
        start_move(state, enemy, enemy.move.then)
    else:
        enemy.become(Condition.READY)
        _end_combo(state, enemy)


def _end_combo(state: State, enemy: Enemy) -> None:
    if enemy.combo_hits:
        state.tell(What.COMBO_ENDED, enemy.body)
    enemy.combo_hits = enemy.combo_damage = 0


def _decide(state: State, enemy: Enemy) -> None:
    art, body, kind = state.art.body, enemy.body, enemy.kind
    enemy.ticks_outflanked = enemy.ticks_outflanked + 1 if body.way_to(art.x) != body.facing else 0
    if enemy.ticks_outflanked >= kind.turn_ticks:
        body.facing, enemy.ticks_outflanked = -body.facing, 0
    distance = abs(art.x - body.x)
    notices = distance <= NOTICES_WITHIN[0] and abs(art.y - body.y) <= NOTICES_WITHIN[1]

    if enemy.guard_against(art.x) is Guard.DUELLIST and _sees_startup(state, enemy):
        start_move(state, enemy, CATCH)
    elif kind.pattern and notices and not is_cleared(state):
        _press_attack(state, enemy)
    elif distance > LEFT_ALONE_BEYOND and enemy.age_ticks > GOES_HOME_AFTER_TICKS:
        body.vx = approach(0, enemy.post_x - body.x, kind.walk_speed)


def _press_attack(state: State, enemy: Enemy) -> None:
    body, kind = enemy.body, enemy.kind
    move = kind.pattern[enemy.moves_made % len(kind.pattern)]
    if enemy.ticks_outflanked:
        return
    if move.reach and abs(state.art.body.x - body.x) > move.reach.far:
        body.vx = body.facing * kind.walk_speed
    elif enemy.age_ticks >= kind.rest_ticks and state.art.action not in OUT_OF_HARMS_WAY:
        enemy.moves_made += 1
        start_move(state, enemy, move)


def _sees_startup(state: State, enemy: Enemy) -> bool:
    """It is not fooled by a startup that can still be taken back for free."""
    art, attack = state.art, state.art.attack
    is_committed = art.phase is Phase.STARTUP and art.age_ticks >= combat.FREE_CANCEL_TICKS
    swept = art.body.reaching(attack.reach, attack.lunge * attack.timing.hitbox)
    is_shown = is_committed or _has_feinted(state)
    return is_shown and not attack.blow.breaks_guard and swept.overlaps(enemy.body.box)


def _has_feinted(state: State) -> bool:
    return any(e.what is What.TIME_CANCELLED and e.name == Phase.STARTUP for e in state.events)


def _carry_on(state: State, enemy: Enemy) -> None:
    body, move = enemy.body, enemy.move
    if move.catches:
        if enemy.phase is Phase.HITBOX and not enemy.is_spent and _has_feinted(state):
            enemy.is_spent = True
            state.tell(What.BAITED, body)
        return
    if enemy.phase is Phase.HITBOX:
        body.vx = 0 if enemy.is_spent else body.facing * move.lunge
    elif enemy.age_ticks == move.timing.startup + move.timing.hitbox:
        body.vx = 0
    if enemy.age_ticks != move.timing.startup:
        return
    state.tell(What.STRUCK, body, move.name)
    if move.shot:
        muzzle = (body.x + body.facing * MUZZLE[0], body.y - MUZZLE[1])
        state.shots.append(Shot(move.shot, *muzzle, body.facing * move.shot.speed))
        state.events.append(Event(What.FIRED, muzzle, body.facing))
