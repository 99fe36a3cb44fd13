"""What a blow does to whoever takes it."""

from math import prod

from game.engine.geometry import Point
from game.small_wiener.content import combat
from game.small_wiener.content.actions import DODGE_TICKS, OUT_OF_HARMS_WAY, Action
from game.small_wiener.content.frame_data import Blow, Phase
from game.small_wiener.content.happenings import What
from game.small_wiener.rules.enemy import Condition, Enemy
from game.small_wiener.rules.state import Art, Event, State

THROWN_CLEAR = Blow(0, 0, 0, push=5, lift=7)
"""The push and lift of a blow that ends a combo, or the last of anyone's health."""
LIES_STILL_AFTER_TICKS = 60


def is_dodging(art: Art) -> bool:
    is_flashing_past = art.attack.is_invulnerable and art.phase not in {None, Phase.RECOVERY}
    return is_flashing_past or art.age_ticks < DODGE_TICKS.get(art.action, 0)


def can_be_hurt(art: Art) -> bool:
    return art.action not in OUT_OF_HARMS_WAY


def hurt_art(state: State, blow: Blow, name: str, way: int, at: Point) -> None:
    art, body = state.art, state.art.body
    damage = _scaled(
        blow.damage,
        combat.RECOVERY_DAMAGE_PERCENT if art.is_recovering else 100,
        art.build.damage_taken_percent,
        state.setup.assists.damage_percent,
    )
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


def hurt_enemy(state: State, enemy: Enemy, blow: Blow, hit: Event, percent: int = 100) -> None:
    """`hit` is the event that tells of it, but for its damage."""
    in_recovery = enemy.phase is Phase.RECOVERY
    damage = _scaled(
        blow.damage,
        percent,
        combat.RECOVERY_DAMAGE_PERCENT if in_recovery else 100,
        state.art.build.damage_dealt_percent,
        state.setup.assists.dealt_percent,
    )
    enemy.combo_hits += 1
    enemy.combo_damage += damage
    state.events.append(hit._replace(amount=damage, whose=enemy))
    if in_recovery:
        state.events.append(Event(What.PUNISHED, hit.at, hit.way))
    state.stop_time(blow.hit_stop_ticks)

    if enemy.kind.hp:
        enemy.hp = max(0, enemy.hp - damage)
    if enemy.kind.hp and not enemy.hp:
        defeat(state, enemy, hit.way)
    elif not enemy.kind.is_boss:
        _knock(state, enemy, blow, hit.way)
    elif enemy.kind.becomes and enemy.hp <= enemy.kind.becomes_at_hp:
        enemy.kind, enemy.moves_made = enemy.kind.becomes, 0
        enrage(state, enemy)


def stagger(enemy: Enemy, ticks: int) -> None:
    """A boss's stagger is of one length, and nothing renews it."""
    if enemy.can_be_hit and not (enemy.kind.is_boss and enemy.condition is Condition.REELING):
        enemy.become(Condition.REELING, combat.BOSS_REEL_TICKS if enemy.kind.is_boss else ticks)
        enemy.body.vx = 0


def enrage(state: State, boss: Enemy) -> None:
    boss.become(Condition.RAGING, combat.RAGE_TICKS)
    boss.body.vx, boss.body.facing = 0, boss.body.way_to(state.art.body.x)
    state.tell(What.RAGED, boss, boss.kind.name)


def defeat(state: State, enemy: Enemy, way: int) -> None:
    body = enemy.body
    enemy.become(Condition.DEFEATED)
    enemy.hp, body.vx = 0, 0
    if not enemy.kind.is_boss:
        body.facing, body.vx, body.vy = -way, way * THROWN_CLEAR.push, -THROWN_CLEAR.lift
    state.tell(What.DEFEATED, enemy, enemy.kind.name)


def _knock(state: State, enemy: Enemy, blow: Blow, way: int) -> None:
    body = enemy.body
    enemy.blocks = enemy.ticks_outflanked = 0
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


def _scaled(damage: int, *percents: int) -> int:
    """Rounded once, at the end."""
    return prod(percents, start=damage) // prod(100 for _ in percents)


def _stun_ticks(blow: Blow, combo_hits: int) -> int:
    decay = combat.STUN_DECAY_TICKS * max(0, combo_hits - combat.STUN_DECAYS_AFTER_HITS)
    return max(combat.SHORTEST_STUN_TICKS, blow.stun_ticks - decay)
