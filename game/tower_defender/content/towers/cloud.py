"""Towers that spill a cloud on the road, where it lingers."""

from dataclasses import replace

from game.tower_defender.content.effects import (
    DRAINED,
    SILENCED,
    STRIPPED,
    WET,
    blazing,
    brittle,
    poisoned,
)
from game.tower_defender.content.weapons import (
    Burst,
    Category,
    DamageType,
    Lobbed,
    Specialisation,
    TowerKind,
    Weapon,
)

_CLOUD = Weapon(DamageType.SMOKE, Burst(1), range_tiles=2, reload_ticks=180, linger_ticks=180)


def _thrown(name: str, cloud: Weapon) -> Specialisation:
    far = replace(cloud, remote=Lobbed(), range_tiles=3.8, reload_ticks=150)
    return Specialisation(name, "Throws its cloud, far and more often.", far)


_GAS = replace(_CLOUD, damage_type=DamageType.POISON, health_damage=2, effects=(poisoned(5),))
POISON = TowerKind(
    "Poison",
    Category.CLOUD,
    130,
    "A clinging gas that passes shields.",
    _GAS,
    (
        _thrown("Stink Bomb", _GAS),
        Specialisation(
            "Acid",
            "A plasma mist that eats through armour.",
            replace(
                _GAS,
                damage_type=DamageType.PLASMA,
                shield_damage=2,
                effects=(poisoned(7), STRIPPED),
            ),
        ),
    ),
)

_FUMES = replace(
    _CLOUD, damage_type=DamageType.SMOKE, health_damage=2, shield_damage=2, effects=(SILENCED,)
)
SMOKE = TowerKind(
    "Smoke",
    Category.CLOUD,
    80,
    "Silences auras, and stops dashes.",
    _FUMES,
    (
        _thrown("Smoke Pot", _FUMES),
        Specialisation(
            "Smog",
            "A wide, poisonous smoke.",
            replace(
                _FUMES,
                damage_type=DamageType.POISON,
                footprint=Burst(1.4),
                shield_damage=0,
                effects=(SILENCED, poisoned(2)),
            ),
        ),
    ),
)

_EMBERS = replace(
    _CLOUD, damage_type=DamageType.FIRE, health_damage=5, shield_damage=2, effects=(blazing(4),)
)
FIRE = TowerKind(
    "Fire",
    Category.CLOUD,
    140,
    "A blaze that spreads when a peep dies.",
    _EMBERS,
    (
        _thrown("Fire Pot", _EMBERS),
        Specialisation(
            "Wildfire",
            "A wider, hotter blaze.",
            replace(_EMBERS, footprint=Burst(1.4), effects=(blazing(6),)),
        ),
    ),
)

_FROST = replace(
    _CLOUD, damage_type=DamageType.ICE, health_damage=1, shield_damage=1, effects=(brittle(0.6),)
)
ICE = TowerKind(
    "Ice",
    Category.CLOUD,
    110,
    "Makes peeps brittle for other towers.",
    _FROST,
    (
        _thrown("Snowball", _FROST),
        Specialisation(
            "Sleet",
            "A wide, wet cloud. Still makes brittle.",
            replace(
                _FROST,
                damage_type=DamageType.WATER,
                footprint=Burst(1.4),
                effects=(brittle(0.6), WET),
                sees_cloaked=True,
            ),
        ),
    ),
)

_STATIC = replace(
    _CLOUD, damage_type=DamageType.ELECTRIC, health_damage=3, shield_damage=8, effects=(DRAINED,)
)
SHOCK = TowerKind(
    "Shock",
    Category.CLOUD,
    110,
    "Drains shields, and keeps them down.",
    _STATIC,
    (
        _thrown("Spark Jar", _STATIC),
        Specialisation(
            "Ion Storm",
            "A plasma cloud that also pierces armour.",
            replace(_STATIC, damage_type=DamageType.PLASMA, health_damage=5),
        ),
    ),
)

KINDS = (POISON, SMOKE, FIRE, ICE, SHOCK)
