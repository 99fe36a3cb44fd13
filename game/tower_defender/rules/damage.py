"""What a hit does: to the shield first, then through the armour, to health."""

from collections.abc import Sequence

from game.tower_defender.content.effects import Effect
from game.tower_defender.content.weapons import DamageType, Weapon
from game.tower_defender.rules.afflictions import afflict, afflict_all
from game.tower_defender.rules.events import Provoked, ShieldBroke
from game.tower_defender.rules.state import Peep, State, Tower

# A module's names are quicker to reach than an enum's members, and these are used on every hit.
PIERCES_ARMOUR = DamageType.PLASMA
PASSES_SHIELDS = DamageType.POISON
IS_CONDUCTED = DamageType.ELECTRIC


def strike(
    state: State, tower: Tower, weapon: Weapon, peeps: Sequence[Peep], multiple: float = 1
) -> None:
    """Damage comes before effects, so that no hit strengthens itself."""
    to_health, to_shield = weapon.health_damage * multiple, weapon.shield_damage * multiple
    damage_type, effects, tick = weapon.damage_type, weapon.effects, state.tick
    if to_health:
        for peep in peeps:
            wound(state, peep, tower, damage_type, to_health, to_shield)
            for effect in effects:
                afflict(peep, effect, tower, tick)
            if answer := peep.kind.when_hurt:
                _provoke(state, peep, answer)
    else:
        for effect in effects:
            afflict_all(peeps, effect, tower, tick)


def wound(
    state: State,
    peep: Peep,
    source: Tower | None,
    damage_type: DamageType,
    to_health: float,
    to_shield: float,
) -> None:
    if peep.is_gone:
        return
    peep.hurt_tick = state.tick
    soaked, lost, turned = _split(peep, peep.shield, damage_type, to_health, to_shield)
    if soaked:
        peep.shield -= soaked
        peep.soaked_up += soaked
        if not peep.shield and to_health:
            state.events.append(ShieldBroke(peep))
    if turned:
        peep.turned_aside += turned
    if guard := peep.traits.guard:
        peep.spared += lost * guard / (1 - guard)
    if lost >= peep.health:
        lost, peep.is_gone = peep.health, True
        state.fallen.append(peep)
    peep.health -= lost
    if source:
        source.dealt += soaked + lost


def is_doomed(peep: Peep) -> bool:
    """Whether the missiles that are already after it will kill it."""
    health, shield = peep.health, peep.shield
    for weapon in peep.inbound:
        damage = (weapon.damage_type, weapon.health_damage, weapon.shield_damage)
        soaked, lost, _ = _split(peep, shield, *damage)
        health, shield = health - lost, shield - soaked
    return health <= 0


def _provoke(state: State, peep: Peep, answer: Effect) -> None:
    is_able = not (peep.is_gone or peep.traits.silence or peep.traits.sleep)
    if is_able and afflict(peep, answer, None, state.tick):
        state.events.append(Provoked(peep))


def _split(
    peep: Peep, shield: float, damage_type: DamageType, to_health: float, to_shield: float
) -> tuple[float, float, float]:
    """What the shield soaks up, what health loses, and what armour turns aside."""
    traits = peep.traits
    multiple = (1 + traits.brittle) * (1 - traits.guard)
    if damage_type is IS_CONDUCTED:
        multiple *= 1 + traits.conduct
    soaked = 0.0
    if shield and damage_type is not PASSES_SHIELDS:
        to_shield *= multiple
        if to_shield <= shield:
            return to_shield, 0, 0
        # The share of the hit that the shield could not take goes on.
        soaked, multiple = shield, multiple * (1 - shield / to_shield)
    to_health *= multiple
    if (armour := peep.kind.armour) and damage_type is not PIERCES_ARMOUR:
        turned = to_health * armour * (1 - traits.strip)
        return soaked, to_health - turned, turned
    return soaked, to_health, 0
