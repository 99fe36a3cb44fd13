"""Bases. The shape is the category, the paint is the damage type, and the flags are the level."""

from collections.abc import Iterator
from typing import NamedTuple

from assets.bakery.curves import polygon
from assets.bakery.recipes import Bounds, Sprite
from assets.bakery.shapes import star
from assets.bakery.svg import both_ways, ellipse, glow, placed, shape
from assets.tower_defender.enamel import (
    BRASS,
    CREAM,
    OF_DAMAGE,
    TIN,
    Enamel,
    ball,
    flat,
    inked,
    unlined,
)
from assets.tower_defender.solids import prism
from assets.tower_defender.towers.emblems import medallion
from assets.tower_defender.towers.motifs import resized
from assets.tower_defender.towers.parts import DECK, marking
from assets.tower_defender.towers.plans import PLANS
from assets.tower_defender.towers.sizes import for_a_portrait, for_the_table
from assets.tower_defender.towers.standards import CRIMSON_BANNER, GOLD_PENNANT, SILVER_PENNANT
from game.tower_defender.content import palette
from game.tower_defender.content.layout import FORESHORTENING
from game.tower_defender.content.towers import TOWERS
from game.tower_defender.content.weapons import Category, DamageType

BOUNDS = Bounds(-24, -40, 56, 64)
FOOT = -1.6
MEDALLION_CENTRE, MEDALLION_RADIUS = (0, 9.5), 6.5
SHADOW = glow((5, 5), (25, 17), palette.INK, 0.45) + ellipse(
    (3.5, 5), (18, 12), palette.INK, opacity=0.12
)


class Rank(NamedTuple):
    """What tells one level from another."""

    plinth: Enamel | None
    """The metal of a second step, beneath the painted one."""
    insignia: str
    """Drawn about the medallion's centre, and behind it."""
    flags: str


_STUDS = ball((-10, 1), 3.4, TIN) + ball((10, 1), 3.4, TIN)
_STARS = both_ways(shape(star((11.6, 0), 6, 3.1), palette.LEMON))
_ROSETTE = both_ways(
    shape("M3-3Q10-2.6 16.6-5.6L14.4-.6 17.6 3Q10 5.6 3 5Z", palette.CHERRY)
    + marking(star((10.8, 0.7), 3.4, 1.6), palette.WHITE)
) + shape(star((0, -1.6), 8.4, 6.6, 10), palette.WHITE, transform="scale(1 .8)")
RANKS = (
    Rank(None, "", ""),
    Rank(TIN, _STUDS, SILVER_PENNANT),
    Rank(BRASS, _STARS, GOLD_PENNANT),
    Rank(BRASS, _ROSETTE, CRIMSON_BANNER),
)


def recipes() -> Iterator[Sprite]:
    pairs = {
        (kind.category, form.weapon.damage_type)
        for kind in TOWERS.values()
        for form in (kind, *kind.specialisations)
    }
    for category, damage in sorted(pairs):
        frames = [SHADOW + base(category, damage, rank) for rank in RANKS]
        sprite = Sprite(f"base-{category}-{damage}", frames, BOUNDS)
        yield from (for_the_table(sprite), for_a_portrait(sprite))


def base(category: Category, damage: DamageType, rank: Rank) -> str:
    plan, paint = PLANS[category], OF_DAMAGE[damage]
    if rank.plinth:
        width = 0.87
        steps = prism(plan, FOOT, 1, rank.plinth)
        steps += prism(resized(plan, (0, 0), width), 1, DECK + 0.6, paint)
    else:
        width = 0.94
        steps = prism(resized(plan, (0, 0), width), FOOT, DECK, paint)
    inlay = resized(plan, (0, -DECK - 0.4), (width * 0.74, width * 0.74 * FORESHORTENING))
    return (
        rank.flags
        + inked(steps, unlined(flat(polygon(inlay), CREAM)))
        + ellipse((2, 1 - DECK), (9.5, 6), palette.INK, opacity=0.28)
        + inked(placed(rank.insignia, at=MEDALLION_CENTRE), contour=2)
        + medallion(damage, MEDALLION_CENTRE, MEDALLION_RADIUS)
    )
