"""Badges for doing well: a streak, its multiplier, and a record."""

from typing import NamedTuple

from assets.arcade.interface.forms import around
from assets.bakery.curves import toward
from assets.bakery.recipes import Sprite
from assets.bakery.shapes import spokes, star
from assets.bakery.svg import both_ways, circle, lettering, line, placed, shape
from assets.man_over_board.interface.motifs import CARD, softened
from assets.man_over_board.paper import DETAIL
from game.man_over_board.content import palette


class Burst(NamedTuple):
    """The badge of one multiplier."""

    factor: int
    radius: float
    points: int
    face: str
    rays: str
    sparkles: int


BURSTS = (
    Burst(2, 22, 8, palette.FOAM, palette.LAGOON, 0),
    Burst(3, 23, 10, palette.CREAM, palette.GRASS, 1),
    Burst(4, 24.5, 12, palette.GOLD, palette.PLUM, 2),
    Burst(5, 26, 14, palette.MUSTARD, palette.WINE, 3),
)
SPARKLES = (((19, -18), 6), ((-20, 16), 5), ((-19, -19), 4.5))


def recipes() -> list[Sprite]:
    badge = around((56, 56), 12)
    return [
        Sprite("rosette", [_rosette()], badge),
        Sprite("multiplier", [_multiplier(burst) for burst in BURSTS], badge),
        Sprite("streak-pip", [_empty_pip(), _lit_pip()], around((12, 12), 2)),
    ]


def _rosette() -> str:
    ribbon = shape("M-6 0H6V37L0 32L-6 37Z", palette.TEAL) + line("M0 0V29", palette.FOAM, 2.5)
    tail = placed(ribbon, turn=24)
    frills = (circle(toward((0, 0), turn, 16.5), 5, palette.TIE) for turn in range(0, 360, 30))
    return placed(
        CARD(both_ways(tail)),
        DETAIL(circle((0, 0), 17, palette.TIE), *frills),
        line(spokes((0, 0), 12, 18.5, range(15, 360, 30)), palette.WINE, 1.2),
        DETAIL(circle((0, 0), 13.5, palette.CREAM)),
        circle((0, 0), 11.5, palette.MUSTARD),
        DETAIL(softened(star((0, 0.4), 8, 3.8), palette.SHIRT, 0.6)),
        at=(0, -7),
    )


def _multiplier(burst: Burst) -> str:
    rays = star((0, 0), burst.radius - 1.5, 17, burst.points)
    sparkles = (star(at, size, size / 3, 4) for at, size in SPARKLES[: burst.sparkles])
    return (
        CARD(softened(rays, palette.CREAM, 2))
        + softened(rays, burst.rays, 0.4)
        + DETAIL(circle((0, 0), 15.5, burst.face))
        + lettering(f"×{burst.factor}", (0, 7.5), 22, palette.ABYSS)
        + "".join(DETAIL(shape(sparkle, palette.SHIRT)) for sparkle in sparkles)
    )


def _empty_pip() -> str:
    return circle((0, 0), 5, palette.INK) + circle(
        (0, 0), 3.4, "none", stroke=palette.SLATE, stroke_width=1.3
    )


def _lit_pip() -> str:
    return (
        circle((0, 0), 6, palette.INK)
        + circle((0, 0), 4.9, palette.MUSTARD)
        + circle((1.3, -1.4), 1.8, palette.SHIRT)
    )
