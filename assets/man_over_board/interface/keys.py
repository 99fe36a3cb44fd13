"""Buttons and prompts, all shaped like the keys of a keyboard."""

from typing import NamedTuple

from assets.bakery.curves import Point
from assets.bakery.svg import both_ways, centred_box, group, placed
from assets.man_over_board.interface.motifs import CARD, softened
from assets.man_over_board.paper import Edge, Paper
from game.man_over_board.content import palette


class KeyColours(NamedTuple):
    """The top of a key, and the wall below it."""

    face: str
    wall: str


PLAIN = KeyColours(palette.CREAM, palette.DUNE)
CHOSEN = KeyColours(palette.MUSTARD, palette.AUBURN)
MINTED = KeyColours(palette.MINT, palette.TEAL)
UNUSED_FACE = palette.CREAM

BUTTON_FACE = (208, 56)
SMALL_BUTTON_FACE = (144, 40)
BUTTON_CORNER = 12
BUTTON_HEIGHT = 5
PRESS_TRAVEL = 3
FLAT_HEIGHT = 2
BEVEL = Paper(
    lit=Edge((-1, 2), palette.SHIRT, 0.6),
    shaded=Edge((1.5, -2.5), palette.KHAKI, 0.4),
    margin_percent=5,
)


def key(face: Point, corner: float, height: float, colours: KeyColours) -> str:
    """A key standing `height` above its base, drawn around the centre of its face."""
    wall = CARD(centred_box(face, colours.wall, corner, drop=height))
    return wall + BEVEL(centred_box(face, colours.face, corner))


def flat_key(face: Point, corner: float, colours: KeyColours) -> str:
    """For a diagram of the keyboard, whose keys lie too close to cast shadows."""
    wall = centred_box(face, colours.wall, corner, drop=FLAT_HEIGHT)
    return wall + centred_box(face, colours.face, corner)


def unused_key(face: Point, corner: float) -> str:
    """The place of a key in a diagram, marked out but not cut."""
    inside = (face[0] - 1, face[1] - 1)
    return faint(centred_box(inside, UNUSED_FACE, corner))


def faint(*pieces: str) -> str:
    dashes = group(*pieces, stroke=palette.SLATE, stroke_width=1, stroke_dasharray="3 3")
    return group(dashes, opacity=0.5)


def button(face: Point) -> list[str]:
    """Idle, focused and pressed."""
    sunk = placed(_marked_key(face, BUTTON_HEIGHT - PRESS_TRAVEL), at=(0, PRESS_TRAVEL))
    return [
        key(face, BUTTON_CORNER, BUTTON_HEIGHT, PLAIN),
        focus_outline(face, BUTTON_CORNER, BUTTON_HEIGHT) + _marked_key(face, BUTTON_HEIGHT),
        focus_outline(face, BUTTON_CORNER, BUTTON_HEIGHT) + sunk,
    ]


def prompt_key() -> str:
    wall = CARD(centred_box((60, 26), PLAIN.wall, 6, drop=3))
    return wall + centred_box((60, 26), PLAIN.face, 6)


def focus_outline(face: Point, corner: float, height: float) -> str:
    outer = (face[0] + 8, face[1] + height + 7)
    return CARD(centred_box(outer, palette.SHIRT, corner + 4, drop=(height - 1) / 2))


def _marked_key(face: Point, height: float) -> str:
    arrow = placed(softened("M0-6L7 0L0 6Z", palette.ABYSS, 1), at=(8 - face[0] / 2, 0))
    return key(face, BUTTON_CORNER, height, CHOSEN) + both_ways(arrow)
