"""What tells two players apart: their tags, the rounds they have won, and whose keys are whose."""

from collections.abc import Callable
from typing import NamedTuple

from assets.arcade.interface.forms import TURNS, around, arrowhead, cross_outline
from assets.bakery.curves import Point, toward
from assets.bakery.recipes import Sprite
from assets.bakery.svg import box, circle, group, lettering, placed, shape
from assets.man_over_board.interface.keys import (
    FLAT_HEIGHT,
    UNUSED_FACE,
    KeyColours,
    faint,
    flat_key,
    unused_key,
)
from assets.man_over_board.interface.motifs import CARD, life_ring, softened
from game.engine.input import Button
from game.man_over_board.content import palette


class Player(NamedTuple):
    """A player's colours, and the shape of their keys."""

    name: str
    colour: str
    tint: str
    shade: str
    key_corner: float


PLAYERS = (
    Player("PLAYER 1", palette.TIE, "#FFA79C", palette.WINE, key_corner=3),
    Player("PLAYER 2", palette.VIOLET, "#D3BBFA", palette.PLUM, key_corner=13),
)

TAG = "M-51-19H51L59-11V11L51 19H-51L-59 11V-11Z"
KEY_FACE = (26, 26)
SPACE_FACE = (140, 18)
ARROW_PLACES = {
    Button.UP: (0, -15),
    Button.LEFT: (-30, 15),
    Button.DOWN: (0, 15),
    Button.RIGHT: (30, 15),
}
PAD = (
    "M-28-26H28C40-26 44-17 45-8L48 16C49 30 34 33 29 22L22 9H-22L-29 22"
    "C-34 33-49 30-48 16L-45-8C-44-17-40-26-28-26Z"
)


def recipes() -> list[Sprite]:
    def seats(draw: Callable[[Player | None], str]) -> list[str]:
        return [draw(owner) for owner in (None, *PLAYERS)]

    return [
        Sprite("player-tag", [_tag(player) for player in PLAYERS], around((124, 44), 12)),
        Sprite("round-ring", [_socket(), _won_ring()], around((18, 18), 2)),
        Sprite("seat-key", seats(lambda owner: _key(KEY_FACE, owner)), around(KEY_FACE, 4)),
        Sprite("seat-space", seats(lambda owner: _key(SPACE_FACE, owner)), around(SPACE_FACE, 4)),
        Sprite("seat-arrows", seats(_arrows), around((86, 56), 4)),
        Sprite("seat-pad", seats(_pad), around((96, 60), 4)),
    ]


def _tag(player: Player) -> str:
    def name(colour: str) -> str:
        return lettering(player.name, (0, -4), 17, colour, letter_spacing=1)

    return (
        CARD(softened(TAG, palette.CREAM, 3))
        + softened(TAG, player.colour, 1.2)
        + group(name(player.shade), stroke=player.shade, stroke_width=3.5)
        + name(palette.SHIRT)
    )


def _socket() -> str:
    hollow = circle((0, 0), 8, palette.INK, opacity=0.6)
    return hollow + circle((0, 0), 8, "none", stroke=palette.CREAM, stroke_width=1, opacity=0.7)


def _won_ring() -> str:
    return circle((0, 0), 9.3, palette.INK) + life_ring(8.2, 3.6)


def _key(face: Point, owner: Player | None) -> str:
    if owner is None:
        return unused_key(face, 6)
    corner = min(owner.key_corner, face[1] / 2)
    return flat_key(face, corner, KeyColours(owner.tint, owner.shade))


def _arrows(owner: Player | None) -> str:
    head = arrowhead(palette.ABYSS if owner else palette.CREASE, 7)
    return "".join(
        placed(_key(KEY_FACE, owner), placed(head, turn=TURNS[button]), at=at)
        for button, at in ARROW_PLACES.items()
    )


def _pad(owner: Player | None) -> str:
    shoulders = "".join(box((x, -30), (16, 9), "inherit", 3) for x in (-35, 19))
    if owner is None:
        body = faint(group(shoulders, fill=UNUSED_FACE), shape(PAD, UNUSED_FACE))
        return body + _pad_buttons(palette.CREASE)
    wall = group(shoulders, fill=owner.shade) + placed(shape(PAD, owner.shade), at=(0, FLAT_HEIGHT))
    return wall + shape(PAD, owner.tint) + _pad_buttons(palette.ABYSS)


def _pad_buttons(colour: str) -> str:
    return (
        placed(softened(cross_outline(9, 2.6), colour, 0.8), at=(-27, -8))
        + "".join(circle(toward((27, -8), turn, 7.5), 3.6, colour) for turn in TURNS.values())
        + "".join(box((x, -7), (7, 3), colour, 1.5) for x in (-9, 2))
    )
