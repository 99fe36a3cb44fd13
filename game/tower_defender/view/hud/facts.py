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

_WORDING = {
    Property.SLOW: ("Slow", "{:.0%}"),
    Property.BURN: ("Burn {s} s", "{:g}/s"),
    Property.POISON: ("Poison {s} s", "{:g}/s"),
    Property.DRAIN: ("Drain {s} s", "{:g}/s"),
    Property.BRITTLE: ("Brittle {s} s", "+{:.0%}"),
    Property.CONDUCT: ("Wet {s} s, zap", "+{:.0%}"),
    Property.STRIP: ("Armour {s} s", "–{:.0%}"),
    Property.SLEEP: ("Sleep", "{s} s"),
    Property.SILENCE: ("Silence", "{s} s"),
    Property.RECOIL: ("Shove, tiles", "{tiles}"),
    Property.GUARD: ("Guards", "{:.0%}"),
    Property.HASTE: ("Hurries", "+{:.0%}"),
    Property.MEND: ("Mends", "{:g}/s"),
}


@lru_cache(maxsize=64)
def weapon_facts(weapon: Weapon, rate: int = FULL_RATE) -> tuple[Fact, ...]:
    extras = _extras(weapon, rate)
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
        yield (
            "Damage each" if weapon.emitters > 1 else "Damage",
            _output(weapon, weapon.health_damage, rate),
        )
        yield "To shields", "passes" if passes else _output(weapon, weapon.shield_damage, rate)
    if not isinstance(weapon.footprint, Neighbours):
        yield "Reload", f"{_seconds(weapon.reload_ticks * FULL_RATE / rate)} s"


def _output(weapon: Weapon, damage: float, rate: int) -> str:
    """By the second, but for a blade or a mine, which hits only when a peep comes its way."""
    if isinstance(weapon.footprint, Blade) or isinstance(weapon.remote, Laid):
        return f"{damage:g}"
    ticks = CLOUD_PULSE_TICKS if weapon.linger_ticks else weapon.reload_ticks * FULL_RATE / rate
    each_second = damage * TICKS_PER_SECOND / ticks
    return f"{round(each_second, 1 if each_second < 10 else 0):g}/s"


def _extras(weapon: Weapon, rate: int) -> Iterator[Fact]:
    if weapon.emitters > 1:
        yield "At once", str(weapon.emitters)
    match weapon.footprint:
        case Burst(radius_tiles):
            burst = f"{_seconds(weapon.linger_ticks)} s cloud" if weapon.linger_ticks else "Blast"
            yield f"{burst} size", f"{radius_tiles:.1f}"
        case Chain(jumps):
            yield "Jumps", str(jumps)
        case Neighbours(faster_percent, further_percent):
            yield "Their rate", f"+{faster_percent}%"
            if further_percent:
                yield "Their range", f"+{further_percent}%"
    if isinstance(weapon.remote, Laid):
        yield "Most laid", str(weapon.remote.most_at_once)
    if weapon.ramp:
        # It ramps by the shot, so a boost brings it to full strength sooner.
        seconds = _seconds(weapon.ramp.ticks * FULL_RATE / rate)
        yield f"After {seconds} s", f"×{weapon.ramp.multiple:g}"
    yield from map(_effect, weapon.effects)


def _effect(effect: Effect, toughness: float = 1) -> Fact:
    """By its first modifier, which is its point."""
    changes, value, _ = effect.modifiers[0]
    value = toughened(value, toughness) if changes is Property.MEND else value
    tiles = f"{round(value * effect.ticks / TICKS_PER_SECOND, 2):g}"
    label, amount = (
        words.format(value, s=_seconds(effect.ticks), tiles=tiles) for words in _WORDING[changes]
    )
    return label, amount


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
