"""The row of teeth that warns of the sea floor. It tiles, along the top of the words' ink."""

from assets.bakery.curves import polygon
from assets.bakery.recipes import Bounds, Sprite
from assets.bakery.svg import box, shape
from game.man_over_board.content import palette

TOOTH_WIDTH = 24
TEETH_PER_TILE = 8
HEIGHTS = range(2, 20, 2)
GUM = (-2, 7)
"""The top and height of the band that the teeth stand on."""


def danger() -> Sprite:
    bounds = Bounds(0, -24, TOOTH_WIDTH * TEETH_PER_TILE, 32)
    return Sprite("danger", [_teeth(height) for height in HEIGHTS], bounds)


def _teeth(height: int) -> str:
    base, gum_height = GUM
    drawing = ""
    for left in range(0, TOOTH_WIDTH * TEETH_PER_TILE, TOOTH_WIDTH):
        middle, right = left + TOOTH_WIDTH / 2, left + TOOTH_WIDTH
        tip = (middle, base - height)
        drawing += shape(polygon([(left, base), tip, (right, base)]), palette.WINE)
        drawing += shape(polygon([(middle, base), tip, (right, base)]), palette.TIE)
    return drawing + box((0, base), (TOOTH_WIDTH * TEETH_PER_TILE, gum_height), palette.WINE)
