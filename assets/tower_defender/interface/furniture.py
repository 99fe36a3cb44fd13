"""The fixed parts: the bar above the board, the chest of drawers below it, and the card's head."""

from assets.bakery.recipes import Bounds, Recipe, Sprite
from assets.bakery.shapes import rounded
from assets.bakery.svg import box, gradient_shape, line, shape
from assets.tower_defender import enamel
from game.engine.geometry import PICTURE_HEIGHT, PICTURE_WIDTH
from game.tower_defender.content import palette
from game.tower_defender.content.layout import (
    BOARD_BOTTOM,
    BOARD_TOP,
    CARD_HEAD_HEIGHT,
    CARD_WIDTH,
)

SHADE_HEIGHT = 10


def recipes() -> list[Recipe]:
    tray_top = BOARD_BOTTOM - SHADE_HEIGHT
    return [
        Sprite("top-bar", [_top_bar()], Bounds(0, 0, PICTURE_WIDTH, BOARD_TOP + 4 + SHADE_HEIGHT)),
        Sprite("tray-shade", [_tray_shade()], Bounds(0, tray_top, PICTURE_WIDTH, SHADE_HEIGHT)),
        Sprite("tray", [_tray()], Bounds(0, BOARD_BOTTOM, PICTURE_WIDTH, 100)),
        Sprite("card-head", [_card_head()], Bounds(0, 0, CARD_WIDTH, CARD_HEAD_HEIGHT)),
    ]


def _band(top: float, height: float) -> str:
    return rounded((-4, top), (PICTURE_WIDTH + 8, height))


def _top_bar() -> str:
    shade = [(0.0, palette.INK, 0.55), (1.0, palette.INK, 0.0)]
    paint = [(0.0, palette.SLATE, 1.0), (0.16, palette.NIGHT, 1.0), (1.0, palette.NIGHT, 1.0)]
    return (
        gradient_shape(_band(BOARD_TOP + 3, SHADE_HEIGHT), shade)
        + gradient_shape(_band(0, BOARD_TOP), paint)
        + enamel.inked(enamel.barrelled(_band(BOARD_TOP - 0.5, 4), enamel.BRASS), contour=1.6)
    )


def _tray_shade() -> str:
    shade = [(0.0, palette.INK, 0.0), (1.0, palette.INK, 0.5)]
    return gradient_shape(_band(BOARD_BOTTOM - SHADE_HEIGHT, SHADE_HEIGHT), shade)


def _tray() -> str:
    edge = [(0.0, palette.TAN, 1.0), (1.0, palette.WOOD, 1.0)]
    return (
        box((0, BOARD_BOTTOM), (PICTURE_WIDTH, PICTURE_HEIGHT), palette.WALNUT)
        + gradient_shape(_band(BOARD_BOTTOM, 4), edge)
        + line(f"M0 {BOARD_BOTTOM + 0.5}h{PICTURE_WIDTH}m0 4H0", palette.INK, 1)
    )


def _card_head() -> str:
    right, bottom = CARD_WIDTH - 1, CARD_HEAD_HEIGHT
    outline = f"M1 {bottom}V10Q1 1 10 1H{right - 9}Q{right} 1 {right} 10V{bottom}Z"
    paint = [(0.0, palette.SLATE, 1.0), (0.2, palette.NIGHT, 1.0), (1.0, palette.NIGHT, 1.0)]
    return gradient_shape(outline, paint) + shape(
        outline, "none", stroke=palette.INK, stroke_width=2
    )
