"""Towers that strike at once, along a ray."""

from dataclasses import replace

from game.tower_defender.content.effects import STRIPPED, asleep, burning, frozen
from game.tower_defender.content.weapons import (
    Category,
    Chain,
    DamageType,
    Fan,
    One,
    Ramp,
    Specialisation,
    TowerKind,
    Weapon,
)

_RAY = Weapon(
    DamageType.LAZER,
    One(),
    range_tiles=3,
    reload_ticks=6,
    health_damage=2,
    shield_damage=1,
    ramp=Ramp(2.5, 180),
    reaches_air=True,
)
LAZER = TowerKind(
    "Lazer",
    Category.BEAM,
    120,
    "Grows stronger while it stays on one peep.",
    _RAY,
    (
        Specialisation(
            "Heat Ray",
            "A beam of fire that ramps higher still.",
            replace(_RAY, damage_type=DamageType.FIRE, ramp=Ramp(3, 180), effects=(burning(3),)),
        ),
        Specialisation(
            "Frost Ray",
            "A beam of ice that pins its peep down.",
            replace(_RAY, damage_type=DamageType.ICE, effects=(frozen(0.3),)),
        ),
    ),
)

_LANCE = Weapon(
    DamageType.PLASMA,
    Fan(0.4),
    range_tiles=3.2,
    reload_ticks=72,
    health_damage=28,
    shield_damage=12,
    reaches_air=True,
)
PLASMA = TowerKind(
    "Plasma",
    Category.BEAM,
    170,
    "Pierces armour, and everyone in a line.",
    _LANCE,
    (
        Specialisation(
            "Long Lance",
            "A longer, wider line.",
            replace(_LANCE, range_tiles=4.5, footprint=Fan(0.55)),
        ),
        Specialisation(
            "Tin Opener",
            "Peels armour off for other towers too.",
            replace(_LANCE, health_damage=33, effects=(STRIPPED,)),
        ),
    ),
)

_ARC = Weapon(
    DamageType.ELECTRIC,
    Chain(jumps=3, jump_tiles=1.5),
    range_tiles=2.6,
    reload_ticks=60,
    health_damage=13,
    shield_damage=42,
    reaches_air=True,
)
LIGHTNING = TowerKind(
    "Lightning",
    Category.BEAM,
    180,
    "Leaps between peeps. Strong on shields.",
    _ARC,
    (
        Specialisation(
            "Forked",
            "Leaps to twice as many, a little less hard.",
            replace(_ARC, footprint=Chain(jumps=7, jump_tiles=1.5), health_damage=11),
        ),
        Specialisation(
            "Thunder", "Each bolt brings a moment's sleep.", replace(_ARC, effects=(asleep(24),))
        ),
    ),
)

KINDS = (LAZER, PLASMA, LIGHTNING)
