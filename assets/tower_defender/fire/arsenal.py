"""The catalogue's weapons, so that only what some tower can fire is baked."""

from collections.abc import Callable, Iterable, Mapping
from typing import TypeVar

from game.tower_defender.content.layout import TILE
from game.tower_defender.content.towers import TOWERS
from game.tower_defender.content.weapons import Burst, Category, DamageType, TowerKind, Weapon

Drawing = TypeVar("Drawing")


def weapons_of(kind: TowerKind) -> list[Weapon]:
    return [kind.weapon, *(special.weapon for special in kind.specialisations)]


def weapons(*categories: Category) -> list[Weapon]:
    """Of those categories, or else of all."""
    kinds = (kind for kind in TOWERS.values() if not categories or kind.category in categories)
    return [weapon for kind in kinds for weapon in weapons_of(kind)]


def damage_types(
    among: Iterable[Weapon], where: Callable[[Weapon], object] = bool
) -> list[DamageType]:
    return sorted({weapon.damage_type for weapon in among if where(weapon)})


def lingering(among: Iterable[Weapon]) -> list[tuple[DamageType, int]]:
    """Each damage type that lingers, with each radius that it does so at, in pixels."""
    return sorted(
        {
            (weapon.damage_type, round(weapon.footprint.radius_tiles * TILE))
            for weapon in among
            if weapon.linger_ticks and isinstance(weapon.footprint, Burst)
        }
    )


def drawing_for(subject: str, damage: DamageType, known: Mapping[DamageType, Drawing]) -> Drawing:
    if damage not in known:
        raise ValueError(f"A tower needs the sprite '{subject}-{damage}', which has no drawing.")
    return known[damage]
