"""What gives way: cracked floors and walls, and rotten perches."""

from assets.bakery.recipes import Bounds, Sprite
from assets.bakery.shapes import rounded
from assets.bakery.svg import box, circle, line, placed, shape
from assets.small_wiener.castle.props import WOOD
from assets.small_wiener.castle.theme import mixed
from assets.small_wiener.ink import Figure, Joint, Tones, inked
from assets.small_wiener.machinery.tiles import ONE_TILE
from game.small_wiener.content import palette
from game.small_wiener.content.palette import BRASS, INK, MOSS, PATINA, SLATE, STONE, TAN, UMBER

SLAB = Tones(mixed(SLATE, STONE, 0.3), STONE, palette.MOONBEAM)
FLOOR_CRACKS = (
    ("M-3-33l4 8-5 6 5 6-3 6 2 8", "M-4-19l-7 2-5-3M1-13l7-3 8 3M8-16l2-6M-2-7l-8-2-3 4"),
    ("M6-33l-4 7 3 5-8 6 2 7-4 9", "M5-21l6 3 5-2M-3-15l-6-5-7 3M-1-8l8-1 4 5M-9-20l1-5"),
)
"""The main crack of each variant, and its branches. They meet the next tile's."""

WALL_FACE = "#2E2B3E"
WALLS = (
    (((-16, 20), (4, 12)), ((-16, 10), (-6, 22)), "M-7-31l4 6-3 4 6 5-2 4 5 4-1 7M0-16l7-5 3 1"),
    (((-16, 12), (-4, 20)), ((-16, 22), (6, 10)), "M7-31l-4 5 2 5-7 4 1 5-5 4 2 7M-2-17l-6-5-3 1"),
)
"""The left edge and width of each stone in two courses, and the crack across them."""

ROTTEN_WOOD = Tones(mixed(BRASS, palette.LIVER, 0.45), UMBER, TAN)
HALF_PLANK = "M0 0H15L13 3 16 5 13.5 7 15 10H9L7 8.5 4 10H0Z"
OTHER_HALF = "M0 0H-15L-17 3-14 5-16.5 7-15 10H-11L-9 12-6 10H0Z"
PERCH_BOUNDS = Bounds(-26, -38, 52, 44)


def recipes() -> list[Sprite]:
    ghost = line(rounded((-14.5, -31.5), (29, 9), 2), palette.HAZE, 1, stroke_dasharray="3 3.6")
    return [
        Sprite("cracked-floor", [_floor(*cracks) for cracks in FLOOR_CRACKS], ONE_TILE),
        Sprite("cracked-wall", [_wall(*wall) for wall in WALLS], ONE_TILE),
        Sprite("perch", [_perch(sag) for sag in (0, 7, 19)], PERCH_BOUNDS),
        Sprite("perch-ghost", [ghost], PERCH_BOUNDS),
    ]


def _floor(crack: str, branches: str) -> str:
    return (
        box((-16, -32), (32, 32), INK)
        + box((-15, -31), (30, 29), SLAB.base, 2)
        + shape("M-15-8l12-3 9 1 9-4V-2h-30Z", SLAB.shadow)
        + shape("M-15-29l2-2h26l2 2v2l-9 1-12-1-9 2Z", SLAB.rim)
        + placed(line(branches, palette.STEEL, 1), at=(0, 1.3))
        + line(branches, INK, 1.8)
        + line(crack, INK, 5.4)
        + line(crack, MOSS, 2.8)
        + line(crack, PATINA, 1.2)
    )


def _wall(
    upper: tuple[tuple[int, int], ...], lower: tuple[tuple[int, int], ...], crack: str
) -> str:
    stones = "".join(
        box((left + 1, top + 1), (width - 2, 14), WALL_FACE, 2.5)
        + line(f"M{left + 2.5} {top + 8}v-4l1.5-1.5h{width // 2}", STONE, 1)
        for top, course in ((-32, upper), (-16, lower))
        for left, width in course
    )
    lit_edge = placed(line(crack, SLATE, 1.2), at=(1.3, 0.8))
    return box((-16, -32), (32, 32), INK) + stones + lit_edge + line(crack, INK, 1.9)


def _perch(sag: float) -> str:
    """Two halves, hinged at the tile's edges, so the split between them opens as they sag."""
    figure = Figure(2.6)
    for way, outline in ((1, HALF_PLANK), (-1, OTHER_HALF)):
        hinge = Joint((-15.5 * way, -31), sag * way)
        strut = "M1 8h4l-1 9-1.5-2L1 20Z" if way > 0 else "M-1 8h-4l.5 7 1.5-2 2 3Z"
        figure.part(strut, WOOD._replace(rim=""), hinge, shadow_depth=1)
        grain = line(f"M{6 * way} 4h{5 * way}M{2 * way} 6.5h{5 * way}", UMBER, 0.9)
        nail = circle((3 * way, 3.6), 1.1, palette.STEEL)
        figure.part(outline, ROTTEN_WOOD, hinge, markings=grain + nail, rim_depth=1.8)
    splinters = "".join(
        placed(inked("M-1-2L1.4-1 0 3Z", BRASS, 0.8), at=(x, -21 + sag * fall), turn=x * 9)
        for x, fall in ((-4, 0.75), (5, 1), (1, 0.55))
    )
    return figure.drawing() + (splinters if sag else "")
