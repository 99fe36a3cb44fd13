"""Buttons and prompts, all shaped like the keys of a keyboard."""

from typing import NamedTuple

from assets.bakery.curves import Point
from assets.bakery.svg import centred_box, placed, shape
from assets.man_over_board.interface.motifs import CARD
from assets.man_over_board.paper import Edge, Paper
from game.man_over_board.content import palette


class KeyColours(NamedTuple):
    """The top of a key, and the wall below it."""

    face: str
    wall: str


PLAIN = KeyColours(palette.CREAM, palette.DUNE)
CHOSEN = KeyColours(palette.MUSTARD, palette.AUBURN)

BUTTON_FACE = (208, 56)
SMALL_BUTTON_FACE = (144, 40)
BUTTON_CORNER = 12
BUTTON_HEIGHT = 5
PRESS_TRAVEL = 3
BEVEL = Paper(
    lit=Edge((-1, 2), palette.SHIRT, 0.6),
    shaded=Edge((1.5, -2.5), palette.KHAKI, 0.4),
    margin_percent=5,
)


def key(face: Point, corner: float, height: float, colours: KeyColours) -> str:
    """A key standing `height` above its base, drawn around the centre of its face."""
    wall = CARD(centred_box(face, colours.wall, corner, drop=height))
    return wall + BEVEL(centred_box(face, colours.face, corner))


def button(face: Point) -> list[str]:
    """Idle, focused and pressed."""
    sunk = placed(_marked_key(face, BUTTON_HEIGHT - PRESS_TRAVEL), at=(0, PRESS_TRAVEL))
    return [
        key(face, BUTTON_CORNER, BUTTON_HEIGHT, PLAIN),
        _focus_outline(face) + _marked_key(face, BUTTON_HEIGHT),
        _focus_outline(face) + sunk,
    ]


def prompt_key() -> str:
    wall = CARD(centred_box((60, 26), PLAIN.wall, 6, drop=3))
    return wall + centred_box((60, 26), PLAIN.face, 6)


def _focus_outline(face: Point) -> str:
    width, height = face
    outer = (width + 8, height + BUTTON_HEIGHT + 7)
    return CARD(centred_box(outer, palette.SHIRT, BUTTON_CORNER + 4, drop=2))


def _marked_key(face: Point, height: float) -> str:
    head = shape("M0-6L7 0L0 6Z", palette.ABYSS, stroke=palette.ABYSS, stroke_width=2)
    arrow = placed(head, at=(8 - face[0] / 2, 0))
    return key(face, BUTTON_CORNER, height, CHOSEN) + arrow + placed(arrow, scale=(-1, 1))
