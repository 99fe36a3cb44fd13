"""Towers that shoot or throw something."""

from dataclasses import replace

from game.tower_defender.content.effects import asleep, brittle, burning, frozen, poisoned
from game.tower_defender.content.weapons import (
    Burst,
    Category,
    DamageType,
    Homing,
    Laid,
    Lobbed,
    One,
    Specialisation,
    TowerKind,
    Weapon,
)

_GUN = Weapon(
    DamageType.IMPACT,
    One(),
    range_tiles=2.5,
    reload_ticks=24,
    health_damage=6,
    shield_damage=4,
    reaches_air=True,
)
BULLET = TowerKind(
    "Bullet",
    Category.EJECT,
    60,
    "Cheap and quick. One peep at a time.",
    _GUN,
    (
        Specialisation(
            "Hot Shot",
            "Fiery bullets that set peeps alight.",
            replace(_GUN, damage_type=DamageType.FIRE, effects=(burning(3),)),
        ),
        Specialisation(
            "Live Wire",
            "Electric bullets that crack shields.",
            replace(_GUN, damage_type=DamageType.ELECTRIC, health_damage=7, shield_damage=14),
        ),
    ),
)

_ROCKET = Weapon(
    DamageType.IMPACT,
    One(),
    range_tiles=4.5,
    reload_ticks=120,
    health_damage=60,
    shield_damage=30,
    remote=Homing(7),
    reaches_air=True,
)
MISSILE = TowerKind(
    "Missile",
    Category.EJECT,
    140,
    "Homes in from afar, and never overkills.",
    _ROCKET,
    (
        Specialisation(
            "Salvo",
            "Three small missiles at a time.",
            replace(_ROCKET, emitters=3, health_damage=24, shield_damage=12),
        ),
        Specialisation(
            "Big Bang",
            "Each missile bursts over a crowd.",
            replace(_ROCKET, footprint=Burst(1)),
        ),
    ),
)

_BOMB = Weapon(
    DamageType.IMPACT,
    Burst(1),
    range_tiles=3,
    reload_ticks=108,
    health_damage=27,
    shield_damage=14,
    remote=Lobbed(fuse_ticks=30),
)
GRENADE = TowerKind(
    "Grenade",
    Category.EJECT,
    120,
    "Thrown at a crowd. Bursts in a second.",
    _BOMB,
    (
        Specialisation(
            "Gas Bomb",
            "Bursts into a cloud of poison.",
            replace(
                _BOMB,
                damage_type=DamageType.POISON,
                health_damage=5,
                shield_damage=0,
                linger_ticks=120,
                effects=(poisoned(3),),
            ),
        ),
        Specialisation(
            "Flashbang",
            "The burst knocks peeps out cold.",
            replace(_BOMB, damage_type=DamageType.STUN, effects=(asleep(30),)),
        ),
    ),
)

_TRAP = Weapon(
    DamageType.IMPACT,
    Burst(1),
    range_tiles=3.5,
    reload_ticks=210,
    health_damage=45,
    shield_damage=25,
    remote=Laid(trigger_peeps=2),
)
MINE = TowerKind(
    "Mine",
    Category.EJECT,
    110,
    "Lies in the road until two peeps are close.",
    _TRAP,
    (
        Specialisation(
            "Tripwire",
            "One peep sets it off, and five can wait.",
            replace(
                _TRAP,
                remote=Laid(trigger_peeps=1, trigger_tiles=0.2, most_at_once=5),
                reload_ticks=168,
                health_damage=60,
            ),
        ),
        Specialisation(
            "Ice Mine",
            "The blast freezes whoever is left.",
            replace(
                _TRAP,
                damage_type=DamageType.ICE,
                health_damage=54,
                effects=(frozen(0.5), brittle(0.2)),
            ),
        ),
    ),
)

KINDS = (BULLET, MISSILE, GRENADE, MINE)
