"""What a tower costs, and what its weapon is, at each step of its upgrading."""

from dataclasses import replace
from functools import cache

from game.tower_defender.content.effects import DAMAGING, SWITCHES, Effect, Modifier, Property
from game.tower_defender.content.ranks import UNRANKED, Ranks, Track
from game.tower_defender.content.tuning import (
    LEVELS,
    MASTERED,
    PRICE_STEP,
    SLOWEST_SHARE,
    SPECIALISED,
    Growth,
)
from game.tower_defender.content.weapons import Neighbours, TowerKind, Weapon

TOP_LEVEL = len(LEVELS)
"""It specialises at this level, and a master has one more."""
MASTER_LEVEL = TOP_LEVEL + 1
TENTH_OF_A_SECOND_TICKS = 6
STRONGEST = {Property.SLOW: round(1 - SLOWEST_SHARE, 2), Property.STRIP: 1}
"""More than this would show on a card, and do nothing."""


def price_of(
    kind: TowerKind, level: int = 1, specialisation: str = "", ranks: Ranks = UNRANKED
) -> int:
    """Of that step alone."""
    share = _growth(level, specialisation).price
    full_price = round(kind.price * share / PRICE_STEP) * PRICE_STEP
    return full_price * (100 - ranks.percent(Track.PRICE)) // 100


def weapon_of(
    kind: TowerKind, level: int = 1, specialisation: str = "", ranks: Ranks = UNRANKED
) -> Weapon:
    """Always the same object, however it is asked for, since weapons are told apart by identity."""
    return _made(kind, level, specialisation, ranks)


@cache
def _made(kind: TowerKind, level: int, specialisation: str, ranks: Ranks) -> Weapon:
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
        range_tiles=round(weapon.range_tiles * growth.range * _share(ranks, Track.RANGE), 1),
        health_damage=_damage(weapon.health_damage, growth, _share(ranks, Track.HEALTH)),
        shield_damage=_damage(weapon.shield_damage, growth, _share(ranks, Track.SHIELD)),
        effects=tuple(_grown(effect, growth, ranks) for effect in weapon.effects),
        grade=(level, specialisation),
    )


@cache
def boosted(weapon: Weapon, further_percent: int, *, sees_cloaked: bool) -> Weapon:
    if not (further_percent or sees_cloaked):
        return weapon
    range_tiles = round(weapon.range_tiles * (100 + further_percent) / 100, 1)
    sees_cloaked |= weapon.sees_cloaked
    return replace(weapon, range_tiles=range_tiles, sees_cloaked=sees_cloaked)


def _growth(level: int, specialisation: str) -> Growth:
    if level == MASTER_LEVEL:
        return MASTERED
    return SPECIALISED if specialisation else LEVELS[level - 1]


def _share(ranks: Ranks, track: Track) -> float:
    return (100 + ranks.percent(track)) / 100


def _damage(at_first: float, growth: Growth, share: float) -> float:
    """A rank adds tenths, or it would be lost on a tower that hits lightly and often."""
    return round(round(at_first * growth.damage) * share, 1)


@cache
def _grown(effect: Effect, growth: Growth, ranks: Ranks) -> Effect:
    """One that has no strength to raise lasts longer instead."""
    if all(modifier.property in SWITCHES for modifier in effect.modifiers):
        tenths = round(effect.ticks * growth.potency / TENTH_OF_A_SECOND_TICKS)
        return replace(effect, ticks=tenths * TENTH_OF_A_SECOND_TICKS)
    modifiers = tuple(_raised(each, growth, ranks) for each in effect.modifiers)
    return replace(effect, modifiers=modifiers)


def _raised(modifier: Modifier, growth: Growth, ranks: Ranks) -> Modifier:
    if modifier.property in DAMAGING:
        track = Track.SHIELD if modifier.property is Property.DRAIN else Track.HEALTH
        return modifier._replace(value=_damage(modifier.value, growth, _share(ranks, track)))
    if modifier.property in SWITCHES:
        return modifier
    value = round(modifier.value * growth.potency, 2)
    return modifier._replace(value=min(value, STRONGEST.get(modifier.property, value)))
