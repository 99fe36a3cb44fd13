"""An enemy's picture."""

from game.kit.sprites import Pictures, Sprite, looped, once
from game.small_wiener.content.attacks import ATTACKS
from game.small_wiener.content.enemies import Guard
from game.small_wiener.content.frame_data import Phase
from game.small_wiener.rules.enemy import Condition, Enemy
from game.small_wiener.rules.wounds import LIES_STILL_AFTER_TICKS
from game.small_wiener.view.animation import attack_frame

BLOCK_TICKS = 10
JOLT_TICKS = 10
STANCE_TICKS, WALK_TICKS, REEL_TICKS, TUMBLE_TICKS, FLOP_TICKS = 40, 34, 28, 26, 10
RAGE_TICKS, FLAP_TICKS = 14, 22
LONG_STRIKE_TICKS, LONG_STRIKE_LOOP_TICKS = 12, 10
MUZZLE_FLASH_TICKS = 6

Pose = tuple[str, float, bool]
"""A picture's name, how far through it is, and whether it loops."""


def foe_sprite(pictures: Pictures, enemy: Enemy, last_hit_by: str) -> Sprite:
    if enemy.condition is Condition.MOVING:
        sprite = _moving(pictures, enemy)
    else:
        is_dummy = enemy.kind.rig == "dummy"
        pose, progress, loops = (is_dummy and _flinch(enemy, last_hit_by)) or _pose(enemy)
        sprite = (looped if loops else once)(pictures.frames(f"{enemy.kind.rig}-{pose}"), progress)
    return sprite.facing(enemy.body.facing)


def _moving(pictures: Pictures, enemy: Enemy) -> Sprite:
    move, name = enemy.move, f"{enemy.kind.rig}-{enemy.move.name}"
    is_long = move.timing.hitbox > LONG_STRIKE_TICKS and not move.catches
    if enemy.phase is not Phase.HITBOX or not (is_long or move.leap):
        return attack_frame(pictures, name, move.timing, enemy.age_ticks)
    frames, ticks = pictures.frames(f"{name}-hitbox"), enemy.age_ticks - move.timing.startup
    if move.leap:
        return frames[0 if enemy.body.vy < 0 else -1]
    if move.shot and len(frames) == 2:
        return frames[not any(0 <= ticks - fired < MUZZLE_FLASH_TICKS for fired in move.volley)]
    return looped(frames, ticks / LONG_STRIKE_LOOP_TICKS)


def _flinch(dummy: Enemy, last_hit_by: str) -> Pose | None:
    """The dummy is there to be studied, so it has a flinch for each guard and kind of blow."""
    age, attack = dummy.age_ticks, ATTACKS.get(last_hit_by)
    if dummy.condition is Condition.HURT:
        held = Guard.NONE if dummy.kind.guard is Guard.DUELLIST else dummy.kind.guard
        low = "-low" if attack and attack.is_low else ""
        return f"{held}-hurt{low}", age / dummy.length_ticks, False
    if dummy.condition is Condition.REELING and not age:
        return f"{Guard.NONE}-hurt", 0, False
    if dummy.condition is Condition.AIRBORNE and age < JOLT_TICKS and attack and attack.is_aerial:
        return "juggled", age / JOLT_TICKS, False
    if dummy.condition is Condition.READY and dummy.kind.guard is not Guard.NONE:
        return _on_guard(dummy)
    return None


def _pose(enemy: Enemy) -> Pose:
    age = enemy.age_ticks
    match enemy.condition:
        case Condition.HURT | Condition.RISING:
            name = "hurt" if enemy.condition is Condition.HURT else "rise"
            return name, age / enemy.length_ticks, False
        case Condition.REELING:
            return "broken", age / REEL_TICKS, True
        case Condition.RAGING:
            return "rage", age / RAGE_TICKS, True
        case Condition.DEFEATED if enemy.kind.is_boss:
            return "defeated", age / LIES_STILL_AFTER_TICKS, False
        case Condition.AIRBORNE | Condition.DEFEATED:
            is_falling = enemy.body.vy >= 0
            return "tumble" if is_falling else "launched", age / TUMBLE_TICKS, is_falling
        case Condition.DOWN:
            return "down", age / FLOP_TICKS, False
    if enemy.kind.flies:
        return "walk" if enemy.body.vx else enemy.kind.guard, age / FLAP_TICKS, True
    is_walking = enemy.kind.walk_speed and enemy.body.vx and not _is_blocking(enemy)
    return ("walk", age / WALK_TICKS, True) if is_walking else _on_guard(enemy)


def _on_guard(enemy: Enemy) -> Pose:
    guard = enemy.kind.guard
    if _is_blocking(enemy) and guard is not Guard.DUELLIST:
        return f"{guard}-block", enemy.ticks_since_block / BLOCK_TICKS, False
    return guard, enemy.age_ticks / STANCE_TICKS, True


def _is_blocking(enemy: Enemy) -> bool:
    return bool(enemy.blocks) and enemy.ticks_since_block < BLOCK_TICKS
