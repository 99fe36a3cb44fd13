"""Hitboxes meet bodies: who is hit, guarded, caught or parried."""

from game.engine.geometry import Point
from game.small_wiener.content import combat
from game.small_wiener.content.actions import Action
from game.small_wiener.content.enemies import Guard
from game.small_wiener.content.frame_data import Phase
from game.small_wiener.content.happenings import What
from game.small_wiener.rules import wounds
from game.small_wiener.rules.art import defence
from game.small_wiener.rules.enemy import Condition, Enemy
from game.small_wiener.rules.foes import moves
from game.small_wiener.rules.state import Event, State


def art_strikes(state: State, enemy: Enemy) -> None:
    art, hitbox = state.art, state.art.hitbox
    if not hitbox or not enemy.can_be_hit or enemy in art.touched:
        return
    if not hitbox.overlaps(enemy.body.box):
        return
    at, way = hitbox.meeting_point(enemy.body.box), art.body.way_to(enemy.body.x)
    guard = enemy.guard_against(art.body.x)
    is_catching = enemy.move.catches and enemy.phase is Phase.HITBOX and not enemy.is_spent

    if enemy.is_opened_by(art.attack):
        if guard is not Guard.NONE:
            state.events.append(Event(What.BROKE_GUARD, at, way))
        if enemy.kind.is_boss and (guard is not Guard.NONE or art.attack.is_blade):
            wounds.stagger(enemy, art.attack.blow.stun_ticks)
        _land(state, enemy, way, at)
    elif is_catching:
        _repel(state, enemy, Event(What.CAUGHT, at, way), combat.CAUGHT_BLOCKSTUN_TICKS)
    elif guard is Guard.SHIELD:
        _repel(state, enemy, Event(What.SHIELDED, at, way), combat.SHIELD_BLOCKSTUN_TICKS)
    elif guard in {Guard.ORDINARY, Guard.SHELL}:
        _connect(state, enemy)
        _block(state, enemy, Event(What.GUARDED, at, way))
        enemy.body.vx = 0 if enemy.kind.is_boss else way * combat.GUARD_PUSH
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
    if move.reach and move.reach.near < 0:
        way = enemy.body.way_to(art.body.x)
    if art.action is Action.PARRY:
        if defence.parry(state, enemy.body.x):
            wounds.stagger(enemy, combat.PERFECT_PARRY_STUN_TICKS)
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
    is_trade = enemy.kind.is_boss and enemy.phase in {Phase.STARTUP, Phase.HITBOX}
    percent = combat.MID_MOVE_DAMAGE_PERCENT if is_trade and not enemy.move.catches else 100
    wounds.hurt_enemy(state, enemy, attack.blow, Event(What.HIT, at, way, attack.name), percent)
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
    state.events.append(event._replace(whose=enemy))
    state.stop_time(combat.BLOCK_HIT_STOP_TICKS)
    enemy.blocks, enemy.ticks_since_block = enemy.blocks + 1, 0
    is_busy = enemy.condition is Condition.MOVING and not enemy.move.catches
    if enemy.kind.answer and enemy.blocks >= enemy.kind.blocks_to_answer and not is_busy:
        enemy.blocks = 0
        moves.start(state, enemy, enemy.kind.answer)
