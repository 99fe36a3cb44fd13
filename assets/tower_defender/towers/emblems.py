"""The medallion of each damage type, and the glyph of each category."""

from collections.abc import Iterator

from assets.bakery.curves import Point, polygon
from assets.bakery.recipes import Sprite, within
from assets.bakery.shapes import disc, spokes, star
from assets.bakery.svg import circle, line, placed, shape
from assets.tower_defender.enamel import BRASS, flat
from assets.tower_defender.towers.motifs import bolt, drop, flame, resized
from assets.tower_defender.towers.plans import PLANS
from game.tower_defender.content import palette
from game.tower_defender.content.weapons import Category, DamageType

BOUNDS = within(10)
EMBLEM_RADIUS, GLYPH_SIZE = 10, 14

_SKULL = "M-2.8 5.4V3A5.1 4.8 0 1 1 2.8 3V5.4Z"
_EYES = disc((-2, -0.6), 1.5) + disc((2, -0.6), 1.5)
_WISPS = "M-4.4-2.5q2.2-2.5 4.4 0t4.4 0M-4.4 2.5q2.2-2.5 4.4 0t4.4 0"
_SPIRAL = "M.6.6A1.9 1.9 0 0 1-3-.2A3.6 3.6 0 0 1 4.4-1.2A5.4 5.4 0 0 1-2 5.2"
SIGNS = {
    DamageType.IMPACT: shape(star((0, 0), 6.9, 2.7, 7), palette.WHITE),
    DamageType.LAZER: shape(star((0, 0), 6.9, 2.6, 4), palette.PINK),
    DamageType.PLASMA: line(disc((0, 0), 4.6), palette.VIOLET, 2)
    + circle((0, 0), 2, palette.WHITE),
    DamageType.ELECTRIC: shape(bolt((0, 0), 6.7), palette.LEMON),
    DamageType.FIRE: shape(flame((0, 5.8), 9.6, 12.4), palette.ORANGE)
    + shape(drop((0, 2.4), 2.8), palette.LEMON),
    DamageType.ICE: line(spokes((0, 0), 0, 5.2, range(30, 360, 60)), palette.ICE, 1.8),
    DamageType.POISON: shape(_SKULL, palette.ACID) + shape(_EYES, palette.INK),
    DamageType.SMOKE: line(_WISPS, palette.TIN, 2),
    DamageType.WATER: shape(drop((0, -0.3), 6.2), palette.SKY),
    DamageType.STUN: line("M-3.4-3.7H3.4L-3.4 3.7H3.4", palette.BRASS, 2.2),
    DamageType.SPECIAL: line(_SPIRAL, palette.TEAL, 2),
}


def medallion(damage: DamageType, centre: Point, radius: float) -> str:
    if damage not in SIGNS:
        raise ValueError(f"The damage type {damage!r} has no sign for its medallion.")
    return placed(
        circle((0, 0), EMBLEM_RADIUS, palette.INK),
        flat(disc((0, 0), 9.1), BRASS),
        circle((0, 0), 7.6, palette.INK),
        SIGNS[damage],
        at=centre,
        scale=radius / EMBLEM_RADIUS,
    )


def recipes() -> Iterator[Sprite]:
    for category in Category:
        frames = [shape(_glyph(category), colour) for colour in (palette.CREAM, palette.INK)]
        yield Sprite(f"category-{category}", frames, BOUNDS)


def _glyph(category: Category) -> str:
    xs, ys = zip(*PLANS[category], strict=True)
    scale = GLYPH_SIZE / max(max(xs) - min(xs), max(ys) - min(ys))
    return polygon(resized(PLANS[category], (0, -(max(ys) + min(ys)) / 2 * scale), scale))
