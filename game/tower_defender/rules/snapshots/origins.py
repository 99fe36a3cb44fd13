"""Weapons and effects are told apart by identity, so they are saved by where they come from."""

from collections.abc import Iterator
from functools import cache
from itertools import product

from game.engine.fields import UnreadableError
from game.tower_defender.content.effects import Effect
from game.tower_defender.content.peeps import PEEPS
from game.tower_defender.content.ranks import Ranks
from game.tower_defender.content.towers import TOWERS
from game.tower_defender.content.weapons import Neighbours, TowerKind, Weapon
from game.tower_defender.rules.armoury import MASTER_LEVEL, TOP_LEVEL, boosted, weapon_of
from game.tower_defender.rules.snapshots.records import Record
from game.tower_defender.rules.state import Tower

Grade = tuple[int, str]
Boost = tuple[int, bool]
"""How much further it reaches, in per cent, and whether it shares a Boost's sight."""

UNGRADED: Grade = (0, "")
UNBOOSTED: Boost = (0, False)


@cache
def grades_of(kind: TowerKind) -> list[Grade]:
    names = [choice.name for choice in kind.specialisations]
    return [*product(range(1, TOP_LEVEL + 1), [""]), *product((TOP_LEVEL, MASTER_LEVEL), names)]


def grade_that_gave(effect: Effect, source: Tower | None) -> Grade:
    """The tower may have been upgraded since."""
    return (
        _grades_by_effect(source.kind, source.ranks).get(effect, UNGRADED) if source else UNGRADED
    )


def possible_boosts() -> list[Boost]:
    footprints = (weapon.footprint for weapon in _entries())
    reaches = [each.further_percent for each in footprints if isinstance(each, Neighbours)]
    return list(product(dict.fromkeys([0, *reaches]), (False, True)))


def boost_of(weapon: Weapon, tower: Tower, boosts: list[Boost]) -> Boost:
    """The Boost may have been sold since."""
    plain = weapon_of(tower.kind, *weapon.grade, tower.ranks)
    for further_percent, sees_cloaked in boosts:
        if boosted(plain, further_percent, sees_cloaked=sees_cloaked) is weapon:
            return further_percent, sees_cloaked
    return UNBOOSTED


def read_grade(row: Record) -> Grade:
    level, specialisation = row.count("level", MASTER_LEVEL), row.text("specialisation", 40)
    if not (level >= TOP_LEVEL if specialisation else 1 <= level <= TOP_LEVEL):
        raise UnreadableError("it has a tower at a level that no tower can be")
    return level, specialisation


def read_weapon(row: Record, tower: Tower) -> Weapon | None:
    """None if its specialisation is no more."""
    grade = read_grade(row)
    return weapon_of(tower.kind, *grade, tower.ranks) if grade in grades_of(tower.kind) else None


def sourceless_effects() -> dict[str, Effect]:
    """Those that peeps give themselves and each other, and every respite."""
    effects = [kind.aura.effect for kind in PEEPS.values() if kind.aura]
    effects += [kind.when_hurt for kind in PEEPS.values() if kind.when_hurt]
    every = [*effects, *(effect for weapon in _entries() for effect in weapon.effects)]
    effects += [effect.followed_by for effect in every if effect.followed_by]
    return {effect.name: effect for effect in effects}


@cache
def _grades_by_effect(kind: TowerKind, ranks: Ranks) -> dict[Effect, Grade]:
    weapons = (weapon_of(kind, *grade, ranks) for grade in grades_of(kind))
    return {effect: weapon.grade for weapon in weapons for effect in weapon.effects}


def _entries() -> Iterator[Weapon]:
    for kind in TOWERS.values():
        yield kind.weapon
        yield from (choice.weapon for choice in kind.specialisations)
