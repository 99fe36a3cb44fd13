"""The toy glove that shows a newcomer where to press. Its origin is its fingertip."""

from assets.bakery.recipes import Bounds, Recipe, Sprite
from assets.bakery.shapes import rounded
from assets.bakery.svg import clipped, line, placed, shape
from assets.tower_defender import enamel
from assets.tower_defender.enamel import flat, inked
from game.tower_defender.content import palette

BOUNDS = Bounds(-26, -46, 52, 92)
SIDEWAYS_BOUNDS = Bounds(-46, -26, 52, 52)

HAND = (
    "M-4 5.5A4 4 0 0 1 4 5.5V14C5.5 11 10.5 12 10.6 15.6 13 13.6 16.6 15 16.4 19"
    "C19.5 18 21.4 20.5 20.6 24.5Q19.5 31 14.5 34H-1Q-6 31-11.5 23C-14 18.5-9 15.5-6.4 19L-4 22Z"
)
CREASES = "M4 14V18.5M10.6 15.6V19.5M16.4 19V21.5M-4 22V24"
DARTS = "M3.5 25 4.2 29.5M7.6 25V29.5M11.7 25 11 29.5"


def recipes() -> list[Recipe]:
    return [
        Sprite("glove", [_glove(1)], BOUNDS),
        Sprite("glove-down", [_glove(-1)], BOUNDS),
        Sprite("glove-right", [placed(_glove(-1), turn=-90)], SIDEWAYS_BOUNDS),
    ]


def _glove(way: int) -> str:
    """`way` is 1 to point up and -1 to point down. The light stays at the upper left."""
    cloth = shape(HAND, palette.TIN) + placed(shape(HAND, palette.WHITE), at=(-2, -1.6 * way))
    cuff = flat(rounded((-3.5, 33), (20.5, 6.5), 3), enamel.CHERRY)
    glove = (
        line(HAND, palette.INK, 3.2)
        + clipped(HAND, cloth)
        + line(CREASES, palette.INK, 1.2)
        + line(DARTS, palette.STEEL, 1.2)
        + inked(cuff, contour=3)
    )
    shadow = shape(HAND + rounded((-3.5, 33), (20.5, 6.5), 3), palette.INK, opacity=0.3)
    return placed(shadow, at=(3, 3.5), scale=(1, way)) + placed(glove, scale=(1, way))
