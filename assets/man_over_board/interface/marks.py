"""Small signs above and below the row of letters."""

from assets.arcade.interface.forms import around
from assets.bakery.recipes import Sprite
from assets.bakery.svg import ellipse, placed, shape
from assets.man_over_board.interface.motifs import cross, softened, tick
from game.man_over_board.content import palette

POINTING_GHOST = "M-7-9A7 7 0 0 1 7-9V-4L3.6-5.6L0 0L-3.6-5.6L-7-4Z"
GHOST_MIDDLE = -8


def recipes() -> list[Sprite]:
    bounds = around((32, 32), 2)
    return [
        Sprite("ghost-marker", [_ghost()], bounds),
        Sprite("ghost-icon", [_ghost_icon()], bounds),
        Sprite("mark-right", [tick(palette.LAGOON, 2)], bounds),
        Sprite("mark-wrong", [_wrong_mark()], bounds),
    ]


def _wrong_mark() -> str:
    return placed(cross(3, palette.CORAL, 3), at=(0, 0.5), scale=(1.3, 1))


def _ghost() -> str:
    eyes = (ellipse((x, -10), (1.4, 2), palette.INK) for x in (-2.6, 2.6))
    return shape(POINTING_GHOST, palette.FOAM) + "".join(eyes)


def _ghost_icon() -> str:
    edged = softened(POINTING_GHOST, palette.ABYSS, 1.2) + _ghost()
    return placed(placed(edged, at=(0, -GHOST_MIDDLE)), scale=1.58)
