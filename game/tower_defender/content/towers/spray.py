"""Towers that hose a wedge of the road."""

from dataclasses import replace

from game.tower_defender.content.effects import (
    WET,
    brittle,
    burning,
    envenomed,
    frozen,
    shoved,
    slowed,
)
from game.tower_defender.content.weapons import (
    Category,
    DamageType,
    Fan,
    Specialisation,
    TowerKind,
    Weapon,
)

_TORCH = Weapon(
    DamageType.FIRE,
    Fan(0.25, flare=0.35),
    range_tiles=2,
    reload_ticks=12,
    health_damage=2,
    shield_damage=1,
    effects=(burning(7),),
)
FLAME = TowerKind(
    "Flame",
    Category.SPRAY,
    110,
    "Burns a crowd, and stops it healing.",
    _TORCH,
    (
        Specialisation(
            "Dragon",
            "A longer flame that reaches flyers.",
            replace(_TORCH, range_tiles=2.8, reaches_air=True),
        ),
        Specialisation(
            "Venom",
            "Sprays poison, which passes shields.",
            replace(
                _TORCH, damage_type=DamageType.POISON, shield_damage=0, effects=(envenomed(7),)
            ),
        ),
    ),
)

_CHILLER = Weapon(
    DamageType.ICE,
    Fan(0.25, flare=0.12),
    range_tiles=2.3,
    reload_ticks=24,
    health_damage=1,
    shield_damage=1,
    effects=(frozen(0.54),),
)
FREEZE = TowerKind(
    "Freeze",
    Category.SPRAY,
    160,
    "The deepest slow, in a narrow jet.",
    _CHILLER,
    (
        Specialisation(
            "Shatter",
            "Frozen peeps take more damage.",
            replace(_CHILLER, effects=(frozen(0.54), brittle(0.25))),
        ),
        Specialisation(
            "Fire Hose",
            "Water that slows, soaks and shoves.",
            replace(
                _CHILLER,
                damage_type=DamageType.WATER,
                health_damage=2,
                effects=(slowed("slowed", 0.54, 60), WET, shoved(0.8)),
                sees_cloaked=True,
            ),
        ),
    ),
)

KINDS = (FLAME, FREEZE)
