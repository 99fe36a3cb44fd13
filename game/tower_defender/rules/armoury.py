"""What a tower costs, and what its weapon is, at each step of its upgrading."""

from dataclasses import replace
from functools import cache

from game.tower_defender.content.effects import DAMAGING, SWITCHES, Effect, Modifier
from game.tower_defender.content.tuning import LEVELS, PRICE_STEP, SPECIALISED, Growth
from game.tower_defender.content.weapons import Neighbours, TowerKind, Weapon

TOP_LEVEL = len(LEVELS)
TENTH_OF_A_SECOND_TICKS = 6


def price_of(kind: TowerKind, level: int = 1, specialisation: str = "") -> int:
    """Of that step alone."""
    share = _growth(level, specialisation).price
    return round(kind.price * share / PRICE_STEP) * PRICE_STEP


@cache
def weapon_of(kind: TowerKind, level: int = 1, specialisation: str = "") -> Weapon:
    """Its numbers are rounded here, so that a card can show exactly what the rules use."""
    named = (choice.weapon for choice in kind.specialisations if choice.name == specialisation)
    weapon, growth = next(named, kind.weapon), _growth(level, specialisation)
    footprint = weapon.footprint
    if isinstance(footprint, Neighbours):
        faster_percent = round(footprint.faster_percent * growth.potency)
        footprint = replace(footprint, faster_percent=faster_percent)
    return replace(
        weapon,
        footprint=footprint,
        range_tiles=round(weapon.range_tiles * growth.range, 1),
        health_damage=round(weapon.health_damage * growth.damage),
        shield_damage=round(weapon.shield_damage * growth.damage),
        effects=tuple(_grown(effect, growth) for effect in weapon.effects),
    )


@cache
def boosted(weapon: Weapon, further_percent: int, *, sees_cloaked: bool) -> Weapon:
    if not (further_percent or sees_cloaked):
        return weapon
    range_tiles = round(weapon.range_tiles * (100 + further_percent) / 100, 1)
    sees_cloaked |= weapon.sees_cloaked
    return replace(weapon, range_tiles=range_tiles, sees_cloaked=sees_cloaked)


def _growth(level: int, specialisation: str) -> Growth:
    return SPECIALISED if specialisation else LEVELS[level - 1]


@cache
def _grown(effect: Effect, growth: Growth) -> Effect:
    """One that has no strength to raise lasts longer instead."""
    if all(modifier.property in SWITCHES for modifier in effect.modifiers):
        tenths = round(effect.ticks * growth.potency / TENTH_OF_A_SECOND_TICKS)
        return replace(effect, ticks=tenths * TENTH_OF_A_SECOND_TICKS)
    return replace(effect, modifiers=tuple(_raised(each, growth) for each in effect.modifiers))


def _raised(modifier: Modifier, growth: Growth) -> Modifier:
    if modifier.property in DAMAGING:
        return modifier._replace(value=round(modifier.value * growth.damage))
    if modifier.property in SWITCHES:
        return modifier
    return modifier._replace(value=round(modifier.value * growth.potency, 2))
