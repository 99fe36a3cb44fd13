"""Hitboxes meet bodies: who is hit, guarded, caught or parried."""

from game.engine.geometry import Point
from game.small_wiener.content import combat
from game.small_wiener.content.actions import Action
from game.small_wiener.content.enemies import Guard
from game.small_wiener.content.frame_data import Phase
from game.small_wiener.content.happenings import What
from game.small_wiener.rules import wounds
from game.small_wiener.rules.art import defence
from game.small_wiener.rules.enemies import start_move
from game.small_wiener.rules.state import Condition, Enemy, Event, State


def art_strikes(state: State, enemy: Enemy) -> None:
    art, hitbox = state.art, state.art.hitbox
    if not hitbox or not enemy.can_be_hit or enemy in art.touched:
        return
    if not hitbox.overlaps(enemy.body.box):
        return
    at, way = hitbox.meeting_point(enemy.body.box), art.body.way_to(enemy.body.x)
    guard, blow = enemy.guard_against(art.body.x), art.attack.blow
    is_catching = enemy.move.catches and enemy.phase is Phase.HITBOX and not enemy.is_spent

    if blow.breaks_guard:
        if guard is not Guard.NONE:
            state.events.append(Event(What.BROKE_GUARD, at, way))
        _land(state, enemy, way, at)
    elif is_catching:
        _repel(state, enemy, Event(What.CAUGHT, at, way), combat.CAUGHT_BLOCKSTUN_TICKS)
    elif guard is Guard.SHIELD:
        _repel(state, enemy, Event(What.SHIELDED, at, way), combat.SHIELD_BLOCKSTUN_TICKS)
    elif guard is Guard.ORDINARY:
        _connect(state, enemy)
        _block(state, enemy, Event(What.GUARDED, at, way))
        enemy.body.vx = way * combat.GUARD_PUSH
        state.gain_meter(combat.GUARDED_METER)
    else:
        _land(state, enemy, way, at)


def enemy_strikes(state: State, enemy: Enemy) -> None:
    art, move, hitbox = state.art, enemy.move, enemy.hitbox
    if not hitbox or not move.blow or enemy.is_spent or not hitbox.overlaps(art.body.box):
        return
    if wounds.is_dodging(art) or not wounds.can_be_hurt(art):
        return
    enemy.is_spent = True
    at, way = hitbox.meeting_point(art.body.box), enemy.body.facing
    if art.action is Action.PARRY:
        if defence.parry(state, enemy.body.x):
            enemy.become(Condition.REELING, combat.PERFECT_PARRY_STUN_TICKS)
            enemy.body.vx = 0
        return
    defence.note_unparried(state)
    if move.only_shoves:
        state.events.append(Event(What.SHOVED, at, way))
        state.stop_time(move.blow.hit_stop_ticks)
        wounds.blockstun(state, move.blow.stun_ticks, way, move.blow.push)
    else:
        wounds.hurt_art(state, move.blow, move.name, way, at)


def _land(state: State, enemy: Enemy, way: int, at: Point) -> None:
    attack = state.art.attack
    wounds.hurt_enemy(state, enemy, attack.blow, attack.name, way, at)
    state.gain_meter(combat.HIT_METER)
    _connect(state, enemy)


def _connect(state: State, enemy: Enemy) -> None:
    art, attack = state.art, state.art.attack
    art.touched.append(enemy)
    art.phase = Phase.CONNECT
    if attack.bounce and not art.body.is_grounded:
        art.body.vy, art.footing.can_cut_jump = -attack.bounce, False
        if attack.blow.spikes:
            art.footing.refresh()
            state.tell(What.BOUNCED)
        else:
            below = max(0, art.body.y - enemy.body.y)
            art.body.vy -= min(combat.JUGGLE_PULL_LIMIT, below * combat.JUGGLE_PULL)


def _repel(state: State, enemy: Enemy, event: Event, ticks: int) -> None:
    wounds.blockstun(state, ticks, -event.way)
    _block(state, enemy, event)


def _block(state: State, enemy: Enemy, event: Event) -> None:
    state.events.append(event)
    state.stop_time(combat.BLOCK_HIT_STOP_TICKS)
    enemy.blocks, enemy.ticks_since_block = enemy.blocks + 1, 0
    is_answering = enemy.condition is Condition.MOVING and enemy.move is enemy.kind.answer
    if enemy.kind.answer and enemy.blocks >= enemy.kind.blocks_to_answer and not is_answering:
        enemy.blocks = 0
        start_move(state, enemy, enemy.kind.answer)
