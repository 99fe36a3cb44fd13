"""What a blow does to whoever takes it."""

from game.engine.geometry import Point
from game.small_wiener.content import combat
from game.small_wiener.content.actions import DODGE_TICKS, OUT_OF_HARMS_WAY, Action
from game.small_wiener.content.frame_data import Blow, Phase
from game.small_wiener.content.happenings import What
from game.small_wiener.rules.state import Art, Condition, Enemy, Event, State

THROWN_CLEAR = Blow(0, 0, 0, push=5, lift=7)
"""The push and lift of a blow that ends a combo, or the last of Art's health."""


def is_dodging(art: Art) -> bool:
    is_flashing_past = art.attack.is_invulnerable and art.phase not in {None, Phase.RECOVERY}
    return is_flashing_past or art.age_ticks < DODGE_TICKS.get(art.action, 0)


def can_be_hurt(art: Art) -> bool:
    return art.action not in OUT_OF_HARMS_WAY


def hurt_art(state: State, blow: Blow, name: str, way: int, at: Point) -> None:
    art, body = state.art, state.art.body
    damage = _damage(blow, in_recovery=art.is_recovering)
    state.events.append(Event(What.HURT, at, way, name, damage))
    state.stop_time(blow.hit_stop_ticks)
    art.hp = max(0, art.hp - damage)
    knock = blow if art.hp else THROWN_CLEAR
    body.facing, body.vx, body.vy = -way, way * knock.push, -knock.lift
    art.counterattack_ticks = art.footing.forced_ticks = 0
    if knock.lift:
        art.hitstun_ticks = 0
        art.begin(Action.TUMBLE)
    else:
        art.hitstun_ticks = blow.stun_ticks
        art.begin(Action.HURT, blow.stun_ticks)


def blockstun(state: State, ticks: int, way: int, push: float = combat.BLOCKSTUN_PUSH) -> None:
    body = state.art.body
    state.art.begin(Action.BLOCKSTUN, ticks)
    body.facing, body.vx, body.vy = -way, way * push, 0


def hurt_enemy(state: State, enemy: Enemy, blow: Blow, name: str, way: int, at: Point) -> None:
    body, in_recovery = enemy.body, enemy.phase is Phase.RECOVERY
    damage = _damage(blow, in_recovery=in_recovery)
    enemy.combo_hits += 1
    enemy.combo_damage += damage
    enemy.blocks = enemy.ticks_outflanked = 0
    state.events.append(Event(What.HIT, at, way, name, damage))
    if in_recovery:
        state.events.append(Event(What.PUNISHED, at, way))
    state.stop_time(blow.hit_stop_ticks)

    knock = blow if enemy.combo_hits < combat.COMBO_LIMIT else THROWN_CLEAR
    body.facing, body.vx = -way, way * knock.push
    if knock.lift or not body.is_grounded:
        enemy.become(Condition.AIRBORNE)
        body.vy = combat.SPIKE_SPEED if knock.spikes else -(knock.lift or combat.JUGGLE_LIFT)
        body.is_grounded = False
        if knock.gathers:
            sweet_spot = state.art.body.x + way * combat.JUGGLE_GAP
            body.vx = (sweet_spot - body.x) / combat.JUGGLE_GATHER_TICKS
    else:
        condition = Condition.REELING if blow.breaks_guard else Condition.HURT
        enemy.become(condition, _stun_ticks(blow, enemy.combo_hits))


def _damage(blow: Blow, *, in_recovery: bool) -> int:
    return blow.damage * combat.RECOVERY_DAMAGE_PERCENT // 100 if in_recovery else blow.damage


def _stun_ticks(blow: Blow, combo_hits: int) -> int:
    decay = combat.STUN_DECAY_TICKS * max(0, combo_hits - combat.STUN_DECAYS_AFTER_HITS)
    return max(combat.SHORTEST_STUN_TICKS, blow.stun_ticks - decay)
