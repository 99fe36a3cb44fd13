"""What the results are set out on: cards, a graph's marks and a keyboard coloured by speed."""

from assets.arcade.interface.forms import around
from assets.bakery.curves import Point, polygon
from assets.bakery.recipes import Sprite
from assets.bakery.shapes import star
from assets.bakery.svg import box, circle, placed
from assets.man_over_board.interface.keys import KeyColours, flat_key, unused_key
from assets.man_over_board.interface.motifs import cross, softened
from assets.man_over_board.paper import Edge, Paper, Shadow
from game.man_over_board.content import palette

TILE = (140, 76)
PANEL = (424, 184)
CARD_CORNER = 5
DOG_EAR = 9

HEAT_KEY_FACE = (36, 34)
HEAT_SPACE_FACE = (196, 22)
QUICK_TO_SLOW = (
    KeyColours("#B9F5DB", palette.LAGOON),
    KeyColours("#F3DF86", "#BFA650"),
    KeyColours("#FFC069", palette.KHAKI),
    KeyColours(palette.APRICOT, "#C46B45"),
    KeyColours("#FF7B6B", palette.WINE),
)
"""Each is darker than the last, and the darkest still carries ABYSS letters at 4.5:1."""

GLUED = Paper(
    Shadow((-1, 2), 1, palette.FATHOM, 0.4), lit=Edge((-1, 1), palette.MINT, 0.6), margin_percent=10
)


def recipes() -> list[Sprite]:
    mark = around((20, 20), 2)
    badge = softened(star((0, 0), 9.6, 7.6, 10), palette.WINE, 0.6)
    return [
        Sprite("tile", [_card(TILE)], around(TILE, 8)),
        Sprite("panel", [_card(PANEL)], around(PANEL, 8)),
        Sprite("heat-key", _heats(HEAT_KEY_FACE), around(HEAT_KEY_FACE, 4)),
        Sprite("heat-space", _heats(HEAT_SPACE_FACE), around(HEAT_SPACE_FACE, 4)),
        Sprite("heat-scale", [_scale()], around((96, 16), 2)),
        Sprite("miss-badge", [badge, placed(badge, scale=(1.5, 1.1))], around((30, 22), 2)),
        Sprite("graph-miss", [cross(3.2, palette.WINE, 2.6)], mark),
        Sprite("graph-pearl", [_pearl()], mark),
    ]


def _scale() -> str:
    steps = enumerate(QUICK_TO_SLOW)
    return "".join(
        box((19 * step - 46, -6), (16, 12), face, 3, stroke=wall, stroke_width=1)
        for step, (face, wall) in steps
    )


def _card(size: Point) -> str:
    x, y = size[0] / 2 - CARD_CORNER, size[1] / 2 - CARD_CORNER
    outline = polygon([(-x, -y), (x - DOG_EAR, -y), (x, DOG_EAR - y), (x, y), (-x, y)])
    right, top, ear = size[0] / 2 - 1, 1 - size[1] / 2, DOG_EAR + 2
    fold = polygon([(right, top + ear), (right - ear, top), (right - ear, top + ear)])
    return GLUED(softened(outline, palette.CARD, CARD_CORNER)) + softened(fold, palette.MINT, 0.7)


def _heats(face: Point) -> list[str]:
    return [unused_key(face, 7), *(flat_key(face, 7, colours) for colours in QUICK_TO_SLOW)]


def _pearl() -> str:
    return (
        circle((0, 0), 6, palette.ABYSS)
        + circle((0, 0), 4.4, palette.CREASE)
        + circle((0.7, -0.7), 3.4, palette.SHIRT)
    )
