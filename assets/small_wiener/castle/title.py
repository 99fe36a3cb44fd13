"""The title's night: the landmark over a battlement, and darkness on the left for the menu."""

from random import Random

from assets.bakery.recipes import Backdrop, Bounds
from assets.bakery.shapes import pointed_arch, rounded
from assets.bakery.svg import box, clipped, gradient_shape, line, placed
from assets.small_wiener.castle import growth, masonry, sky, skyline
from assets.small_wiener.castle.stones import LIP
from assets.small_wiener.castle.theme import Theme, mixed, rimmed
from game.engine.geometry import PICTURE_SIZE
from game.small_wiener.content.palette import INK

MOON_AT, MOON_SCALE = (724, 186), 1.3
LEDGE = (520, 452)
LEDGE_SCALE = 1.5
"""Art is drawn large here, so his stones are too."""


def backdrop(theme: Theme) -> Backdrop:
    shadow = mixed(theme.gloom, theme.near, 0.6)
    shade = [(0, theme.gloom, 0.86), (0.3, shadow, 0.8), (0.46, shadow, 0.62), (0.68, shadow, 0)]
    depths = [(0.7, theme.gloom, 0), (1, theme.gloom, 0.75)]
    picture = rounded((0, 0), PICTURE_SIZE)
    drawing = (
        sky.night(theme, MOON_AT, MOON_SCALE)
        + placed(skyline.far_rank(theme), at=(170, 84))
        + placed(skyline.near_rank(theme), at=(130, 84))
        + gradient_shape(picture, shade, (1, 0))
        + gradient_shape(picture, depths)
        + placed(_parapet(theme), _ledge(theme), at=LEDGE, scale=LEDGE_SCALE)
    )
    return Backdrop("title-backdrop", drawing, Bounds(0, 0, *PICTURE_SIZE), sky.GRAIN)


def _parapet(theme: Theme) -> str:
    merlons = "M22 2l3-12 8-3 3-9h14v11h20v-21h30v21h20v-21h18l4 7 8 2v12h20v-21h30v21h20v-21h30"
    merlons += "v21h20v-21h30V2Z"
    slits = "".join(pointed_arch((x, -13), 4, 13, 4) for x in (85, 185, 235, 285))
    joints = line("M40-6H300", mixed(theme.near, theme.gloom, 0.6), 1, stroke_dasharray="30 9 14 6")
    return rimmed(merlons + slits, theme.near, theme.far, (0, -1)) + joints


def _ledge(theme: Theme) -> str:
    chance = Random(2)
    face = rounded((0, 0), (300, 64))
    moss = ((34, 50), (232, 58))
    return (
        box((0, 1), (300, 64), INK)
        + clipped(face, masonry.floor(theme), placed(masonry.quoins(theme), at=(0, LIP)))
        + gradient_shape(face, [(0.3, INK, 0), (1, INK, 0.6)])
        + masonry.floor_end(theme)
        + "".join(placed(growth.moss(theme.growth, width, chance), at=(x, 0)) for x, width in moss)
    )
