"""Finds the drawing for each tower and specialisation in the catalogue, and films it."""

from collections.abc import Iterator, Mapping
from typing import TypeVar

from assets.bakery.recipes import Bounds, Sprite
from assets.tower_defender.enamel import OF_DAMAGE, Enamel, inked
from assets.tower_defender.towers import (
    area,
    beam,
    cloud,
    eject,
    expand,
    lightning,
    mine,
    spray,
    vertical,
)
from assets.tower_defender.towers.poses import IDLE, Head
from assets.tower_defender.towers.sizes import for_a_portrait, for_the_table
from assets.tower_defender.towers.turret import Build, Turret
from game.tower_defender.content.layout import TURRET_ANGLES, slug
from game.tower_defender.content.muzzles import MUZZLES, REST_FRAME, Muzzle
from game.tower_defender.content.towers import TOWERS

Entry = TypeVar("Entry")

BOUNDS = Bounds(-32, -60, 64, 72)
CONTOUR = 2.6

TURRETS = eject.TURRETS | beam.TURRETS | spray.TURRETS
FIXED_HEADS = (
    mine.HEADS | lightning.HEADS | cloud.HEADS | vertical.HEADS | expand.HEADS | area.HEADS
)


def recipes() -> Iterator[Sprite]:
    for kind in TOWERS.values():
        muzzle = _entry(MUZZLES, kind.name, "muzzle")
        for form in (kind, *kind.specialisations):
            name, paint = f"head-{slug(form.name)}", OF_DAMAGE[form.weapon.damage_type]
            if muzzle.reach:
                films = [_turning(name, _entry(TURRETS, form.name, "turret"), paint, muzzle)]
            else:
                films = [*_fixed(name, _entry(FIXED_HEADS, form.name, "fixed head"), paint)]
            yield from map(for_the_table, films)
            yield for_a_portrait(films[0], REST_FRAME if muzzle.reach else 0)


def aimed(build: Build, heading: float, paint: Enamel, muzzle: Muzzle) -> str:
    turret = Turret(heading, paint, muzzle)
    build(turret)
    return turret.drawing()


def _turning(name: str, build: Build, paint: Enamel, muzzle: Muzzle) -> Sprite:
    headings = (angle * 360 / TURRET_ANGLES for angle in range(TURRET_ANGLES))
    frames = [inked(aimed(build, heading, paint, muzzle), contour=CONTOUR) for heading in headings]
    return Sprite(name, frames, BOUNDS)


def _fixed(name: str, head: Head, paint: Enamel) -> Iterator[Sprite]:
    for suffix, poses in (("", IDLE), ("-fire", head.firing)):
        frames = [inked(head.posed(pose, paint), contour=CONTOUR) for pose in poses]
        yield Sprite(name + suffix, frames, BOUNDS)


def _entry(table: Mapping[str, Entry], name: str, what: str) -> Entry:
    if name not in table:
        raise ValueError(f"The catalogue has a tower called {name!r}, but it has no {what}.")
    return table[name]
