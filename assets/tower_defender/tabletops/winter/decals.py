"""What lies flat on the quilt, so that a tower can stand on it: flecks, snowflakes and sequins."""

from assets.bakery.recipes import Recipe, Sprite
from assets.bakery.shapes import star
from assets.bakery.svg import circle, group, line, placed, shape
from assets.tower_defender.tabletops.craft import DECAL_BOUNDS
from assets.tower_defender.tabletops.winter.paints import COTTON, MIDNIGHT
from game.tower_defender.content import palette

FLECKS = (((-4, -2, 1.4), (4, 3, 1)), ((0, 0, 1.5),), ((5, -4, 1.1), (-4, 0, 0.9), (2, 5, 1.3)))
"""Each one's place and radius."""


def recipes() -> list[Recipe]:
    flecks = [
        group(*(circle((x, y), radius, COTTON.lit) for x, y, radius in spots), opacity=0.7)
        for spots in FLECKS
    ]
    flakes = [
        group(placed(snowflake(COTTON.base), turn=turn, scale=size), opacity=0.65)
        for turn, size in ((0, 1), (20, 0.75), (40, 0.6))
    ]
    return [
        Sprite("flecks", flecks, DECAL_BOUNDS),
        Sprite("snowflake", flakes, DECAL_BOUNDS),
        Sprite("sequin", [_sequin(palette.BRASS), _sequin(palette.BLUSH)], DECAL_BOUNDS),
    ]


def snowflake(thread: str) -> str:
    arm = line("M0 0V-7M-2-6 0-4 2-6", thread, 1)
    return "".join(placed(arm, turn=60 * step) for step in range(6))


def _sequin(colour: str) -> str:
    outline = star((0, 0), 5.4, 2.6)
    shadow = placed(shape(outline, MIDNIGHT, opacity=0.6), at=(0.7, 1.4))
    return placed(shadow, shape(outline, colour), circle((0, 0), 0.8, MIDNIGHT), scale=(1, 0.85))
