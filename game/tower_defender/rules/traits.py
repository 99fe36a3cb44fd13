"""What a peep's effects come to. Crowds suffer alike, so each mixture is worked out once."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple

from game.engine.pacer import TICKS_PER_SECOND
from game.tower_defender.content.effects import Effect, Property
from game.tower_defender.content.tuning import PEEP_PULSE_TICKS
from game.tower_defender.content.weapons import DamageType

PULSE_SECONDS = PEEP_PULSE_TICKS / TICKS_PER_SECOND

_STINGS = {
    Property.BURN: DamageType.FIRE,
    Property.POISON: DamageType.POISON,
    Property.DRAIN: DamageType.ELECTRIC,
}


class Sting(NamedTuple):
    """The damage that an effect does at each of a peep's pulses."""

    effect: Effect
    damage_type: DamageType
    health_damage: float
    shield_damage: float


@dataclass(frozen=True, slots=True)
class Traits:
    """The value of each `Property`, under its name."""

    slow: float = 0
    haste: float = 0
    recoil: float = 0
    burn: float = 0
    poison: float = 0
    drain: float = 0
    mend: float = 0
    brittle: float = 0
    conduct: float = 0
    guard: float = 0
    strip: float = 0
    sleep: float = 0
    silence: float = 0
    reveal: float = 0
    ground: float = 0
    no_healing: float = 0

    stings: tuple[Sting, ...] = ()
    names: tuple[str, ...] = ()
    """Of the effects, each once, in alphabetical order."""


UNTOUCHED = Traits()


@lru_cache(maxsize=4096)
def traits_of(effects: tuple[Effect, ...], fadings: tuple[float, ...]) -> Traits:
    """`fadings` says how far each has faded, from 0 to 1."""
    values: dict[str, Any] = {}
    strongest: dict[Property, Effect] = {}
    for effect, faded in zip(effects, fadings, strict=True):
        for name, full, fades_to in effect.modifiers:
            value = full if fades_to is None else full + (fades_to - full) * faded
            if value > values.get(name, 0):
                values[name], strongest[name] = value, effect
    stings = [
        _sting(stinging, strongest[stinging], values[stinging] * PULSE_SECONDS)
        for stinging in _STINGS
        if stinging in strongest
    ]
    names = sorted({effect.name for effect in effects})
    return Traits(**values, stings=tuple(stings), names=tuple(names))


def _sting(stinging: Property, effect: Effect, damage: float) -> Sting:
    return Sting(effect, _STINGS[stinging], 0 if stinging is Property.DRAIN else damage, damage)
