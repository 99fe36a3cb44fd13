"""Towers that strike outward, all round. They do not aim, so a cloak is no help."""

from dataclasses import replace

from game.tower_defender.content.effects import STRIPPED, blazing, poisoned, shoved
from game.tower_defender.content.weapons import (
    Around,
    Blade,
    Category,
    DamageType,
    Specialisation,
    TowerKind,
    Weapon,
)

_NEEDLES = Weapon(
    DamageType.IMPACT,
    Around(),
    range_tiles=1.7,
    reload_ticks=60,
    health_damage=11,
    shield_damage=5,
    effects=(STRIPPED,),
)
SPIKE = TowerKind(
    "Spike",
    Category.EXPAND,
    130,
    "Strips the armour off all who pass.",
    _NEEDLES,
    (
        Specialisation(
            "Barbs",
            "Poisoned spikes that pass shields.",
            replace(
                _NEEDLES,
                damage_type=DamageType.POISON,
                health_damage=9,
                shield_damage=0,
                effects=(STRIPPED, poisoned(3)),
            ),
        ),
        Specialisation(
            "Flak",
            "Reaches further, and into the air.",
            replace(_NEEDLES, range_tiles=2.3, reaches_air=True),
        ),
    ),
)

_BOULDERS = Weapon(
    DamageType.IMPACT,
    Around(),
    range_tiles=1.7,
    reload_ticks=150,
    health_damage=22,
    shield_damage=16,
    effects=(shoved(1),),
)
ROCK = TowerKind(
    "Rock",
    Category.EXPAND,
    150,
    "Knocks peeps back down the road.",
    _BOULDERS,
    (
        Specialisation(
            "Landslide", "Knocks them twice as far.", replace(_BOULDERS, effects=(shoved(2),))
        ),
        Specialisation(
            "Magma",
            "Molten rock that sets peeps ablaze.",
            replace(_BOULDERS, damage_type=DamageType.FIRE, effects=(shoved(1), blazing(3))),
        ),
    ),
)

_DISC = Weapon(
    DamageType.IMPACT,
    Blade(0.55),
    range_tiles=2,
    reload_ticks=6,
    health_damage=8,
    shield_damage=4,
)
SAW = TowerKind(
    "Saw",
    Category.EXPAND,
    100,
    "An orbiting blade. Best inside a bend.",
    _DISC,
    (
        Specialisation(
            "Twin Saw",
            "Two blades, half a turn apart.",
            replace(_DISC, emitters=2, health_damage=6, shield_damage=3),
        ),
        Specialisation(
            "Buzz Saw",
            "An electric blade that cuts shields.",
            replace(_DISC, damage_type=DamageType.ELECTRIC, health_damage=9, shield_damage=18),
        ),
    ),
)

KINDS = (SPIKE, ROCK, SAW)
