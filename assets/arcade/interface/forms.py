"""The shapes that the interface is made of, each drawn around its centre."""

from assets.bakery.curves import Point, number
from assets.bakery.recipes import Bounds
from assets.bakery.shapes import rounded
from assets.bakery.svg import circle, gradient_shape, line, placed, shape
from game.arcade.content import palette
from game.engine.input import Button

SYMBOL_COLOURS = {
    Button.CROSS: "#8FB8FF",
    Button.CIRCLE: "#FF7A85",
    Button.SQUARE: "#FF9FDB",
    Button.TRIANGLE: "#5FE8B5",
}
_SYMBOLS = {
    Button.CROSS: "M-5-5L5 5M5-5L-5 5",
    Button.CIRCLE: "M-6 0A6 6 0 1 0 6 0A6 6 0 1 0-6 0",
    Button.SQUARE: "M-5-5H5V5H-5Z",
    Button.TRIANGLE: "M0-6.6L6.2 4.4H-6.2Z",
}
TURNS = {Button.UP: 0, Button.RIGHT: 90, Button.DOWN: 180, Button.LEFT: 270}


def around(size: Point, margin: int) -> Bounds:
    width, height = round(size[0]) + 2 * margin, round(size[1]) + 2 * margin
    return Bounds(-width // 2, -height // 2, width, height)


def grown(size: Point, by: float) -> Point:
    return size[0] + 2 * by, size[1] + 2 * by


def enamel(size: Point, radius: float, top: str, bottom: str) -> str:
    outline = rounded((-size[0] / 2, -size[1] / 2), size, radius)
    return gradient_shape(outline, [(0, top, 1), (1, bottom, 1)])


def symbol(button: Button, scale: float = 1, colour: str = "") -> str:
    return placed(line(_SYMBOLS[button], colour or SYMBOL_COLOURS[button], 2.3), scale=scale)


def arrowhead(colour: str, size: float) -> str:
    """It points up."""
    head = shape("M0-.6L.75 .45H-.75Z", colour, stroke=colour, stroke_width=0.3)
    return placed(head, scale=size)


def cross_outline(reach: float, half_width: float) -> str:
    far, near = number(reach), number(half_width)
    return (
        f"M-{near}-{far}H{near}V-{near}H{far}V{near}H{near}V{far}"
        f"H-{near}V{near}H-{far}V-{near}H-{near}Z"
    )


def screw(at: Point, turn: float) -> str:
    head = circle((0, 0.8), 5, palette.INK) + circle((0, 0), 4.5, palette.BRASS)
    slot = placed(line("M-3 0H3", palette.UMBER, 1.4), turn=turn)
    return placed(head, circle((-0.6, -0.8), 3, palette.GOLD, opacity=0.7), slot, at=at)
