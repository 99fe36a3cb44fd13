"""The sand, what grows on it or has sunk to it, and the strip of ink that the words sit on."""

from random import Random

from assets.bakery.curves import smooth, toward
from assets.bakery.svg import box, circle, ellipse, placed, shape
from assets.man_over_board.paper import DETAIL, PROP, Edge, Paper, Shadow
from assets.man_over_board.sea.corals import fan, staghorn, tubes
from assets.man_over_board.sea.stage import BLEED, HEIGHT, WIDTH, sheet_to, swell
from assets.man_over_board.sea.water import vignette
from game.man_over_board.content.layout import FLOOR_Y, WORD_STRIP_Y
from game.man_over_board.content.palette import (
    APRICOT,
    CORAL,
    CREAM,
    CREASE,
    DUNE,
    FATHOM,
    INK,
    MULBERRY,
    PLUM,
    SAND,
    SLATE,
    WINE,
)

DRIFT = Paper(Shadow((0, -1), 3, INK, 0.36), lit=Edge((0, 1.2), CREAM, 0.4))

PEBBLES = (
    (150, 6, 5, SLATE),
    (330, 4, 7, SLATE),
    (341, 7, 4, CREASE),
    (790, 5, 6, SLATE),
    (780, 8, 3, CREASE),
)
"""The x of each, its depth into the sand, its size and its colour."""


def scenery() -> str:
    return (
        _corals()
        + PROP(placed(_keyboard(), at=(262, FLOOR_Y - 8), turn=-20, scale=0.85))
        + _sand()
        + DETAIL(placed(_starfish(), at=(590, FLOOR_Y + 8), turn=14, scale=(0.95, 0.7)), _pebbles())
        + vignette(FLOOR_Y, WORD_STRIP_Y, 0.8)
    )


def word_strip() -> str:
    return shape(sheet_to(HEIGHT, swell(WORD_STRIP_Y - 2, 1.3, 50, 3)), INK)


def _corals() -> str:
    return (
        PROP(placed(staghorn(70, MULBERRY, seed=4), at=(134, FLOOR_Y + 2)))
        + PROP(placed(tubes(CORAL, WINE), at=(166, FLOOR_Y + 3), scale=0.75))
        + PROP(placed(fan(44, MULBERRY, PLUM), at=(846, FLOOR_Y), turn=-6))
        + PROP(placed(staghorn(44, CORAL, seed=6), at=(812, FLOOR_Y + 2)))
    )


def _keyboard() -> str:
    lost_key, red_key = (0, 5), (0, 7)
    board = box((-40, -14), (80, 32), FATHOM, 4) + box((-40, -16), (80, 30), SLATE, 4)
    for row, (indent, key_count) in enumerate(((0, 8), (4.5, 7), (0, 8))):
        for column in range(key_count):
            colour = {lost_key: FATHOM, red_key: CORAL}.get((row, column), CREASE)
            board += box((indent - 36 + column * 9.1, row * 8.4 - 12.5), (7.4, 6.8), colour, 1.5)
    return board


def _sand() -> str:
    chance = Random(7)
    specks = "".join(
        ellipse(
            (chance.uniform(0, WIDTH), FLOOR_Y + chance.uniform(3, 8)),
            (chance.uniform(1, 2.6), chance.uniform(0.6, 1.1)),
            DUNE,
        )
        for _ in range(30)
    )
    return (
        DRIFT(box((-BLEED, FLOOR_Y), (WIDTH + 2 * BLEED, 40), SAND))
        + DRIFT(shape(sheet_to(FLOOR_Y + 40, swell(FLOOR_Y + 13, 2.5, 34, 1)), DUNE))
        + specks
    )


def _starfish() -> str:
    outline = [toward((0, 0), 36 * index - 90, 4.6 if index % 2 else 11) for index in range(10)]
    dots = "".join(circle(toward((0, 0), 72 * arm - 90, 5), 0.9, CREAM) for arm in range(5))
    return shape(smooth(outline), APRICOT) + dots


def _pebbles() -> str:
    return "".join(
        ellipse((x, FLOOR_Y + depth), (size, size * 0.62), colour)
        for x, depth, size, colour in PEBBLES
    )
