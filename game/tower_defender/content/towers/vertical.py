"""Towers that make something fall from above."""

from dataclasses import replace

from game.tower_defender.content.effects import WET, slowed, snowed
from game.tower_defender.content.weapons import (
    Around,
    Burst,
    Category,
    DamageType,
    Specialisation,
    TowerKind,
    Weapon,
)

_SHOWER = Weapon(
    DamageType.WATER,
    Burst(1.4),
    range_tiles=3.2,
    reload_ticks=180,
    health_damage=1,
    shield_damage=1,
    effects=(WET,),
    linger_ticks=180,
    reaches_air=True,
    sees_cloaked=True,
)
RAIN = TowerKind(
    "Rain",
    Category.VERTICAL,
    90,
    "Wet peeps cannot hide, and fear sparks.",
    _SHOWER,
    (
        Specialisation(
            "Storm",
            "The rain crackles with electricity.",
            replace(_SHOWER, damage_type=DamageType.ELECTRIC, health_damage=2, shield_damage=4),
        ),
        Specialisation(
            "Monsoon",
            "Two showers, and mud that slows.",
            replace(_SHOWER, emitters=2, effects=(WET, slowed("slowed", 0.15, 60))),
        ),
    ),
)

_FLURRY = Weapon(
    DamageType.ICE,
    Around(),
    range_tiles=3,
    reload_ticks=30,
    health_damage=1,
    shield_damage=1,
    effects=(snowed(0.2),),
    reaches_air=True,
)
SNOW = TowerKind(
    "Snow",
    Category.VERTICAL,
    160,
    "A wide, mild slow. Grounds flyers.",
    _FLURRY,
    (
        Specialisation(
            "Blizzard",
            "Wider snow, and deeper.",
            replace(_FLURRY, range_tiles=3.5, effects=(snowed(0.3),)),
        ),
        Specialisation(
            "Hail",
            "Hailstones batter all beneath.",
            replace(_FLURRY, damage_type=DamageType.IMPACT, health_damage=2, shield_damage=2),
        ),
    ),
)

KINDS = (RAIN, SNOW)
