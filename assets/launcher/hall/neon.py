"""THREE CREDITS in bent glass, with three coins between the words."""

from typing import NamedTuple

from assets.bakery.recipes import Bounds, PagePicture, Recipe, Sprite, within
from assets.bakery.shapes import disc, star
from assets.bakery.svg import blurred, both_ways, circle, clipped, group, line, placed, shape
from assets.launcher.hall.finishes import Ramp, solid
from game.arcade.content.hall import NEON_COIN_XS
from game.arcade.content.palette import CREAM, CYAN, GOLD, HEATHER, INDIGO, INK, PINK, VIOLET


class Letter(NamedTuple):
    """One tube, 40 high, from its top left."""

    bends: str
    width: int


LETTERS = {
    "C": Letter("M27 4A18 20 0 1 0 27 36", 26),
    "D": Letter("M0 0H8A18 20 0 0 1 8 40H0Z", 25),
    "E": Letter("M21 0H8Q0 0 0 8V32Q0 40 8 40H21M0 20H16", 20),
    "H": Letter("M0 0V40M23 0V40M0 21H23", 24),
    "I": Letter("M0 0V40", 0),
    "R": Letter("M0 40V0H11A11.5 11.5 0 0 1 11 23H8L23 40", 23),
    "S": Letter("M22 3C15-3 1-1 1 10C1 22 23 17 23 30C23 42 6 42 0 36", 23),
    "T": Letter("M0 0H26M13 0V40", 24),
}
LETTER_GAP = 11
WORDS = (("THREE", -238, CYAN), ("CREDITS", 24, PINK))
COIN_RADIUS = 15
BOARD = (
    "M-246-33H246Q254-33 257-25L268 0 257 25Q254 33 246 33"
    "H-246Q-254 33-257 25L-268 0-257-25Q-254-33-246-33Z"
)


def recipes() -> list[Recipe]:
    hum = [group(_words(4.2, "white"), opacity=strength) for strength in (0.2, 0.4)]
    return [
        PagePicture("splash", placed(_splash(), scale=1.1), Bounds(-290, -75, 580, 150)),
        Sprite("neon", [_sign()], Bounds(-272, -44, 544, 82)),
        Sprite("neon-hum", hum, Bounds(-260, -30, 520, 60)),
        Sprite("neon-glint", [_glint(size) for size in (3, 6, 9, 7, 5, 3)], within(9)),
    ]


def _sign() -> str:
    """On its board, which hangs from the roof."""
    hangers = both_ways(
        line("M200-50V-34", INK, 5), line("M200-50V-34", VIOLET, 2), circle((257, 0), 2, VIOLET)
    )
    return (
        solid(BOARD, Ramp(HEATHER, VIOLET, INDIGO), ink=1.5)
        + placed(shape(BOARD, INK), scale=(0.985, 0.88))
        + hangers
        + clipped(BOARD, blurred(5, _words(9), _coin_rims(7)))
        + _tubes()
    )


def _splash() -> str:
    """Its glow is a few flat steps, because a blur on transparency would triple the file."""
    steps = ((26, 0.05), (19, 0.08), (13, 0.14), (9, 0.22))
    halo = (group(_words(width), opacity=opacity) for width, opacity in steps)
    return "".join(halo) + group(_coin_rims(10), opacity=0.16) + _tubes()


def _tubes() -> str:
    return _words(5.6) + _words(2.2, "white") + "".join(_coin(x) for x in NEON_COIN_XS)


def _words(width: float, colour: str | None = None) -> str:
    tubes = ""
    for word, left, gas in WORDS:
        x = left
        for letter in (LETTERS[glyph] for glyph in word):
            tubes += placed(line(letter.bends, colour or gas, width), at=(x, -20))
            x += letter.width + LETTER_GAP
    return group(tubes, transform="skewX(-8)")


def _coin_rims(width: float) -> str:
    return "".join(line(disc((x, 0), COIN_RADIUS), GOLD, width) for x in NEON_COIN_XS)


def _coin(x: float) -> str:
    rim = disc((x, 0), COIN_RADIUS)
    return (
        circle((x, 0), COIN_RADIUS + 3, "#3A1C1E")
        + line(rim, GOLD, 4)
        + line(rim, CREAM, 1.4)
        + shape(star((x, 0.5), 7.5, 3.4), CREAM, stroke=GOLD, stroke_width=1.6)
    )


def _glint(size: float) -> str:
    return shape(star((0, 0), size, size / 5, points=4), "white")
