"""Towers that do no damage, and change all that is near them."""

from dataclasses import replace

from game.tower_defender.content.effects import SILENCED, asleep, brittle, slowed
from game.tower_defender.content.weapons import (
    Around,
    Category,
    DamageType,
    Neighbours,
    Specialisation,
    TowerKind,
    Weapon,
)

_SPRING = Weapon(
    DamageType.SPECIAL,
    Neighbours(faster_percent=25),
    range_tiles=1.9,
    reload_ticks=60,
)
BOOST = TowerKind(
    "Boost",
    Category.AREA,
    120,
    "Towers near it fire faster. Does not stack.",
    _SPRING,
    (
        Specialisation(
            "Overdrive",
            "Towers near it fire faster still.",
            replace(_SPRING, footprint=Neighbours(faster_percent=50)),
        ),
        Specialisation(
            "Lookout",
            "They reach further, and see the Cloaked.",
            replace(_SPRING, footprint=Neighbours(25, further_percent=20, shares_sight=True)),
        ),
    ),
)

_SANDGLASS = Weapon(
    DamageType.SPECIAL,
    Around(),
    range_tiles=2,
    reload_ticks=30,
    effects=(slowed("slowed", 0.36, 45),),
    reaches_air=True,
)
SLOW = TowerKind(
    "Slow",
    Category.AREA,
    70,
    "Slows every peep in range.",
    _SANDGLASS,
    (
        Specialisation(
            "Treacle",
            "A much deeper slow.",
            replace(_SANDGLASS, effects=(slowed("slowed", 0.5, 45),)),
        ),
        Specialisation(
            "Rust",
            "Slowed peeps take more damage.",
            replace(_SANDGLASS, effects=(slowed("slowed", 0.36, 45), brittle(0.3))),
        ),
    ),
)

_LULLABY = Weapon(
    DamageType.STUN,
    Around(),
    range_tiles=1.8,
    reload_ticks=240,
    effects=(asleep(90),),
    reaches_air=True,
)
STUN = TowerKind(
    "Stun",
    Category.AREA,
    100,
    "Puts every peep in range to sleep.",
    _LULLABY,
    (
        Specialisation(
            "Lie-in",
            "A much longer sleep, and further off.",
            replace(_LULLABY, effects=(asleep(150),), range_tiles=2.2, reload_ticks=330),
        ),
        Specialisation(
            "Hush",
            "Reaches further, and silences auras.",
            replace(_LULLABY, range_tiles=2.4, effects=(asleep(90), SILENCED)),
        ),
    ),
)

KINDS = (BOOST, SLOW, STUN)
