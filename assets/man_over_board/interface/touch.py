"""The keyboard that is drawn for phones."""

from assets.arcade.interface.forms import around
from assets.bakery.curves import Point
from assets.bakery.recipes import Bounds, Sprite
from assets.bakery.svg import box, centred_box, define, group, placed, shape
from assets.man_over_board.interface.keys import CHOSEN, MINTED, PLAIN, PRESS_TRAVEL, key
from assets.man_over_board.interface.motifs import cross, softened
from assets.man_over_board.interface.panels import swell
from game.man_over_board.content import palette

BOARD = (960, 186)
BOARD_COLOUR = "#0A2C45"
KEY_FACE = (88, 52)
SPACE_FACE = (184, 52)
CORNER = 10
HEIGHT = 4


def recipes() -> list[Sprite]:
    return [
        Sprite("touch-board", [_board()], Bounds(0, 0, *BOARD)),
        Sprite("touch-key", _states(KEY_FACE), around(KEY_FACE, 16)),
        Sprite("touch-space", _states(SPACE_FACE), around(SPACE_FACE, 16)),
        Sprite("touch-backspace", [_backspace()], around((34, 24), 2)),
    ]


def _board() -> str:
    width, height = BOARD
    reach = width // 2 + 10
    water = shape(swell(reach, 150, phase=0) + f"V{height}H{-reach}Z", palette.ABYSS)
    return (
        box((0, 0), BOARD, BOARD_COLOUR)
        + placed(water, at=(width / 2, 0))
        + box((0, 0), (width, 2), palette.FATHOM)
    )


def _states(face: Point) -> list[str]:
    """Idle, hinted and pressed."""
    sunk = placed(key(face, CORNER, HEIGHT - PRESS_TRAVEL, MINTED), at=(0, PRESS_TRAVEL))
    return [key(face, CORNER, HEIGHT, PLAIN), key(face, CORNER, HEIGHT, CHOSEN), sunk]


def _backspace() -> str:
    """The cross is a hole, to suit a key of any colour."""
    tag = softened("M-15 0L-6-10H15V10H-6Z", palette.ABYSS, 2)
    hole = placed(cross(4.2, "black", 3), at=(3.5, 0))
    mask, reference = define("mask", centred_box((40, 30), "white", 0), hole)
    return mask + group(tag, mask=reference)
