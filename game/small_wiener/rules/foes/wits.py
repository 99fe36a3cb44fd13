"""What an enemy does when it is free to choose."""

from game.engine.pacer import TICKS_PER_SECOND
from game.small_wiener.content import combat
from game.small_wiener.content.actions import OUT_OF_HARMS_WAY
from game.small_wiener.content.enemies import Guard
from game.small_wiener.content.enemy_moves import CATCH, EnemyMove, Flight
from game.small_wiener.content.frame_data import Phase
from game.small_wiener.content.room import TILE
from game.small_wiener.rules import terrain
from game.small_wiener.rules.body import approach
from game.small_wiener.rules.enemy import Enemy
from game.small_wiener.rules.foes import moves
from game.small_wiener.rules.state import State
from game.small_wiener.rules.trials import is_cleared

NOTICES_ACROSS, NOTICES_FROM_ABOVE, NOTICES_FROM_BELOW = 10 * TILE, 6 * TILE, 3.5 * TILE
"""Less than the picture ever shows on that side of Art, so that nothing strikes from off screen."""
DUMMY_NOTICES_ACROSS = 12 * TILE
LEVEL_WITHIN = 2.5 * TILE
GOES_HOME_AFTER_TICKS = 2 * TICKS_PER_SECOND
LEFT_ALONE_BEYOND = 6 * TILE
BOSS_PATIENCE_TICKS = 150
"""It chases him for so long, and then strikes anyway."""
HOVERS_AT, LEASH = (130, 104), 5 * TILE
"""A flyer keeps to its post, so that it cannot be led away and used as a stepping stone."""


def decide(state: State, enemy: Enemy) -> None:
    art, body, kind = state.art.body, enemy.body, enemy.kind
    enemy.ticks_outflanked = enemy.ticks_outflanked + 1 if body.way_to(art.x) != body.facing else 0
    if enemy.ticks_outflanked >= kind.turn_ticks:
        if _try_rebuff(state, enemy):
            return
        body.facing, enemy.ticks_outflanked = -body.facing, 0
    is_roused = bool(kind.pattern) and notices(state, enemy) and not is_cleared(state)
    if kind.flies:
        _hover(state, enemy, is_roused=is_roused)
    elif body.y < min(art.y, enemy.post.y) - LEVEL_WITHIN:
        _climb_down(state, enemy)

    if is_roused:
        _press_attack(state, enemy)
    elif abs(art.x - body.x) > LEFT_ALONE_BEYOND and enemy.age_ticks > GOES_HOME_AFTER_TICKS:
        _walk(state, enemy, approach(0, enemy.post.x - body.x, kind.walk_speed))
    can_catch = not (kind.is_boss and enemy.has_just_answered)
    if can_catch and enemy.guard_against(art.x) is Guard.DUELLIST and _sees_startup(state, enemy):
        moves.start(state, enemy, CATCH)


def notices(state: State, enemy: Enemy) -> bool:
    """A boss's arena is one screen, so it always does."""
    art, body = state.art.body, enemy.body
    is_near = abs(art.x - body.x) <= (NOTICES_ACROSS if enemy.kind.hp else DUMMY_NOTICES_ACROSS)
    return enemy.kind.is_boss or (
        is_near and -NOTICES_FROM_BELOW <= art.y - body.y <= NOTICES_FROM_ABOVE
    )


def _press_attack(state: State, enemy: Enemy) -> None:
    art, body, kind = state.art.body, enemy.body, enemy.kind
    move = kind.pattern[enemy.moves_made % len(kind.pattern)]
    if enemy.ticks_outflanked:
        return
    is_impatient = kind.is_boss and enemy.age_ticks >= kind.rest_ticks + BOSS_PATIENCE_TICKS
    is_far = move.reach and move.needs_to_be_close and abs(art.x - body.x) > move.reach.far
    if is_far and not is_impatient:
        _walk(state, enemy, body.facing * kind.walk_speed)
    elif enemy.age_ticks >= kind.rest_ticks and _is_its_turn(state):
        enemy.moves_made += 1
        if kind.is_boss or _could_reach(state, enemy, move):
            moves.start(state, enemy, move)


def _is_its_turn(state: State) -> bool:
    """They wind up one at a time, so that each telegraph can be answered."""
    is_taken = any(
        enemy.phase is Phase.STARTUP or (enemy.phase and enemy.move.then) for enemy in state.enemies
    )
    return not is_taken and state.art.action not in OUT_OF_HARMS_WAY


def _could_reach(state: State, enemy: Enemy, move: EnemyMove) -> bool:
    art, body = state.art.body, enemy.body
    goes_level = move.flight is Flight.LEVEL and not move.swoop
    is_in_line = not goes_level or abs(art.y - body.y) <= LEVEL_WITHIN
    return is_in_line and terrain.is_in_sight(state.room, body.middle, art.middle)


def _try_rebuff(state: State, enemy: Enemy) -> bool:
    rebuff = enemy.kind.rebuff
    if not rebuff or not rebuff.reach or enemy.move is rebuff:
        return False
    if not enemy.body.reaching(rebuff.reach).overlaps(state.art.body.box):
        return False
    moves.start(state, enemy, rebuff)
    return True


def _walk(state: State, enemy: Enemy, speed: float) -> None:
    body = enemy.body
    is_crowded = any(
        other is not enemy
        and (other.body.x - body.x) * speed > 0
        and body.distance_to(other.body) < (body.width + other.body.width) / 2 + TILE / 2
        for other in state.enemies
    )
    if speed and not is_crowded and (enemy.kind.flies or moves.has_ground(state, enemy, speed)):
        body.vx = speed


def _climb_down(state: State, enemy: Enemy) -> None:
    """Through a platform that it has been knocked onto."""
    body = enemy.body
    if body.is_grounded and not terrain.is_blocked(state.room, body.box_at(body.x, body.y + 1)):
        body.y, body.is_grounded = body.y + 1, False


def _hover(state: State, enemy: Enemy, *, is_roused: bool) -> None:
    art, body, post, speed = state.art.body, enemy.body, enemy.post, enemy.kind.walk_speed
    x, y = (art.x - body.facing * HOVERS_AT[0], art.y - HOVERS_AT[1]) if is_roused else post
    body.vx = approach(0, approach(post.x, x, LEASH) - body.x, speed)
    body.vy = approach(0, approach(post.y, y, LEASH / 2) - body.y, speed)


def _sees_startup(state: State, enemy: Enemy) -> bool:
    """It is not fooled by a startup that can still be taken back for free."""
    art, attack = state.art, state.art.attack
    is_committed = art.phase is Phase.STARTUP and art.age_ticks >= combat.FREE_CANCEL_TICKS
    if not (is_committed or moves.has_feinted(state)) or enemy.is_opened_by(attack):
        return False
    swept = art.body.reaching(attack.reach, attack.lunge * attack.timing.hitbox)
    return swept.overlaps(enemy.body.box)
