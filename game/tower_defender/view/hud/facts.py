"""The numbers on a card, read from the very values that the rules use."""

import math
from collections.abc import Iterator
from functools import lru_cache

from game.engine.pacer import TICKS_PER_SECOND
from game.tower_defender.content.effects import Effect, Property
from game.tower_defender.content.peeps import PeepKind
from game.tower_defender.content.tuning import CLOUD_PULSE_TICKS
from game.tower_defender.content.weapons import Blade, Burst, Chain, Laid, Neighbours, Weapon
from game.tower_defender.rules.damage import PASSES_SHIELDS
from game.tower_defender.rules.marching import toughened
from game.tower_defender.rules.state import FULL_RATE, Peep

Fact = tuple[str, str]
"""A label and its value."""

PASSES = "skips"

_STRENGTHS = {
    Property.SLOW: ("Slows by", "{:.0%}"),
    Property.BURN: ("Burns", "{:g}/s"),
    Property.POISON: ("Poisons", "{:g}/s"),
    Property.DRAIN: ("Drains", "{:g}/s"),
    Property.BRITTLE: ("All damage", "+{:.0%}"),
    Property.CONDUCT: ("Electricity", "+{:.0%}"),
    Property.STRIP: ("Armour lost", "{:.0%}"),
    Property.SLEEP: ("Sleep lasts", "{s} s"),
    Property.SILENCE: ("Silence lasts", "{s} s"),
    Property.RECOIL: ("Shoves", "{tiles} tiles"),
    Property.GUARD: ("Guards", "{:.0%}"),
    Property.HASTE: ("Hurries", "+{:.0%}"),
    Property.MEND: ("Mends", "{:g}/s"),
}
DURATIONS = {
    Property.BURN: "Burns for",
    Property.POISON: "Poisons for",
    Property.DRAIN: "Drains for",
    Property.BRITTLE: "Brittle for",
    Property.CONDUCT: "Wet for",
    Property.STRIP: "Stripped for",
}


@lru_cache(maxsize=64)
def weapon_facts(weapon: Weapon, rate: int = FULL_RATE) -> tuple[Fact, ...]:
    extras = (*_extras(weapon, rate), *_effects(weapon))
    return (*_damage(weapon, rate), ("Range", f"{weapon.range_tiles:.1f}"), *extras)


def kind_facts(kind: PeepKind, toughness: float) -> list[Fact]:
    health, shield = toughened(kind.health, toughness), toughened(kind.shield, toughness)
    body = (str(health), str(shield), kind.armour, kind.tiles_per_second)
    return list(_peep(kind, toughness, *body))


def peep_facts(peep: Peep) -> list[Fact]:
    """As it is at this moment. What is left is rounded up, so that 0 always means none."""
    health = f"{math.ceil(peep.health)}/{peep.full_health}"
    shield = f"{math.ceil(peep.shield)}/{peep.full_shield}"
    armour, speed = peep.kind.armour * (1 - peep.traits.strip), peep.pace * TICKS_PER_SECOND
    return list(_peep(peep.kind, peep.toughness, health, shield, armour, speed))


def _damage(weapon: Weapon, rate: int) -> Iterator[Fact]:
    if weapon.health_damage:
        passes = weapon.damage_type is PASSES_SHIELDS
        label = "Each hit" if _waits_for_peeps(weapon) else "Damage"
        yield label, _output(weapon, weapon.health_damage, rate)
        yield "To shields", PASSES if passes else _output(weapon, weapon.shield_damage, rate)
    if not isinstance(weapon.footprint, Neighbours):
        yield "Reload", f"{_seconds(weapon.reload_ticks * FULL_RATE / rate)} s"


def _waits_for_peeps(weapon: Weapon) -> bool:
    """A blade or a mine hits only when a peep comes its way, so it has no steady rate."""
    return isinstance(weapon.footprint, Blade) or isinstance(weapon.remote, Laid)


def _output(weapon: Weapon, damage: float, rate: int) -> str:
    """By the second, it is that of all its emitters together."""
    if _waits_for_peeps(weapon):
        return f"{damage:g}"
    ticks = CLOUD_PULSE_TICKS if weapon.linger_ticks else weapon.reload_ticks * FULL_RATE / rate
    each_second = weapon.emitters * damage * TICKS_PER_SECOND / ticks
    return f"{round(each_second, 1 if each_second < 10 else 0):g}/s"


def _extras(weapon: Weapon, rate: int) -> Iterator[Fact]:
    if weapon.emitters > 1:
        shots = "Clouds at once" if weapon.linger_ticks else "Shots at once"
        yield "Blades" if isinstance(weapon.footprint, Blade) else shots, str(weapon.emitters)
    match weapon.footprint:
        case Burst(radius_tiles) if weapon.linger_ticks:
            yield "Cloud radius", f"{radius_tiles:.1f}"
            yield "Cloud lasts", f"{_seconds(weapon.linger_ticks)} s"
        case Burst(radius_tiles):
            yield "Blast radius", f"{radius_tiles:.1f}"
        case Chain(jumps):
            yield "Leaps to", f"{jumps} more"
        case Neighbours(faster_percent, further_percent):
            yield "Fire rate", f"+{faster_percent}%"
            if further_percent:
                yield "Their range", f"+{further_percent}%"
    if isinstance(weapon.remote, Laid):
        yield "Most mines", str(weapon.remote.most_at_once)
    if weapon.ramp:
        yield "Builds up to", f"×{weapon.ramp.multiple:g}"
        # It ramps by the shot, so a boost brings it to full strength sooner.
        yield "Builds up in", f"{_seconds(weapon.ramp.ticks * FULL_RATE / rate)} s"


def _effects(weapon: Weapon) -> Iterator[Fact]:
    for effect in weapon.effects:
        yield _effect(effect)
        if label := DURATIONS.get(effect.modifiers[0].property):
            yield label, f"{_seconds(effect.ticks)} s"


def _effect(effect: Effect, toughness: float = 1) -> Fact:
    """By its first modifier, which is its point."""
    changes, value, _ = effect.modifiers[0]
    value = toughened(value, toughness) if changes is Property.MEND else value
    tiles = f"{round(value * effect.ticks / TICKS_PER_SECOND, 2):g}"
    label, amount = _STRENGTHS[changes]
    return label, amount.format(value, s=_seconds(effect.ticks), tiles=tiles)


def _peep(
    kind: PeepKind, toughness: float, health: str, shield: str, armour: float, speed: float
) -> Iterator[Fact]:
    yield "Health", health
    if kind.shield:
        yield "Shield", shield
    if kind.armour:
        yield "Armour", f"{armour:.0%}"
    yield "Speed", f"{round(speed, 2):g}"
    if kind.aura:
        yield _effect(kind.aura.effect, toughness)
    if kind.when_hurt:
        yield "Speed if hurt", _effect(kind.when_hurt)[1]
    yield "Bounty", str(kind.bounty)
    yield "Lives taken", str(kind.lives)


def _seconds(ticks: float) -> str:
    return f"{round(ticks / TICKS_PER_SECOND, 2):g}"
