"""An enemy's picture."""

from game.kit.sprites import Pictures, Sprite, looped, once
from game.small_wiener.content.attacks import ATTACKS
from game.small_wiener.content.enemies import Guard
from game.small_wiener.rules.state import Condition, Enemy
from game.small_wiener.view.animation import attack_frame

BLOCK_TICKS = 10
JOLT_TICKS = 10
STANCE_TICKS, WALK_TICKS, REEL_TICKS, TUMBLE_TICKS, FLOP_TICKS = 40, 34, 28, 26, 10


def foe_sprite(pictures: Pictures, enemy: Enemy, last_hit_by: str) -> Sprite:
    if enemy.condition is Condition.MOVING:
        name = f"{enemy.kind.rig}-{enemy.move.name}"
        sprite = attack_frame(pictures, name, enemy.move.timing, enemy.age_ticks)
    else:
        pose, progress, loops = _pose(enemy, last_hit_by)
        sprite = (looped if loops else once)(pictures.frames(f"{enemy.kind.rig}-{pose}"), progress)
    return sprite.facing(enemy.body.facing)


def _pose(enemy: Enemy, last_hit_by: str) -> tuple[str, float, bool]:
    """The picture's name, how far through it is, and whether it loops."""
    age = enemy.age_ticks
    match enemy.condition:
        case Condition.HURT:
            is_low = last_hit_by in ATTACKS and ATTACKS[last_hit_by].is_low
            held = Guard.NONE if enemy.kind.guard is Guard.DUELLIST else enemy.kind.guard
            return f"{held}-hurt{'-low' * is_low}", age / enemy.length_ticks, False
        case Condition.REELING:
            return ("broken", age / REEL_TICKS, True) if age else (f"{Guard.NONE}-hurt", 0, False)
        case Condition.AIRBORNE:
            return _in_the_air(enemy, last_hit_by)
        case Condition.DOWN:
            return "down", age / FLOP_TICKS, False
        case Condition.RISING:
            return "rise", age / enemy.length_ticks, False
    return _ready(enemy)


def _in_the_air(enemy: Enemy, last_hit_by: str) -> tuple[str, float, bool]:
    age = enemy.age_ticks
    if age < JOLT_TICKS and last_hit_by in ATTACKS and ATTACKS[last_hit_by].is_aerial:
        return "juggled", age / JOLT_TICKS, False
    if enemy.body.vy < 0:
        return "launched", age / TUMBLE_TICKS, False
    return "tumble", age / TUMBLE_TICKS, True


def _ready(enemy: Enemy) -> tuple[str, float, bool]:
    guard = enemy.kind.guard
    if enemy.blocks and enemy.ticks_since_block < BLOCK_TICKS:
        return f"{guard}-block", enemy.ticks_since_block / BLOCK_TICKS, False
    if enemy.body.vx and guard is Guard.NONE:
        return "walk", enemy.age_ticks / WALK_TICKS, True
    return guard, enemy.age_ticks / STANCE_TICKS, True
