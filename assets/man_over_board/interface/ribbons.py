"""Strips of paper for one line of words."""

from assets.arcade.interface.forms import around
from assets.bakery.curves import Point, polygon
from assets.bakery.recipes import Sprite
from assets.bakery.svg import both_ways, line, shape
from assets.man_over_board.interface.motifs import CARD, softened
from assets.man_over_board.paper import DETAIL, Edge, Paper, Shadow
from game.man_over_board.content import palette

CHIP_WIDTHS = (64, 96, 128, 160, 200, 240, 300, 360, 440)
CHIP_HEIGHT = 28
STRIP = (888, 56)

DARK_CARD = Paper(
    Shadow((-1.5, 3), 2, palette.INK, 0.42),
    lit=Edge((0, 1.2), palette.TEAL, 0.7),
    margin_percent=20,
)


def recipes() -> list[Sprite]:
    chips = [_chip(width) for width in CHIP_WIDTHS]
    return [
        Sprite("option-strip", [_option_strip()], around(STRIP, 12)),
        Sprite("banner", [_banner()], around((420, 64), 12)),
        Sprite("chip", chips, around((max(CHIP_WIDTHS), CHIP_HEIGHT), 12)),
    ]


def _option_strip() -> str:
    stitches = line("M-432-20L-423 0L-432 20", palette.LAGOON, 2, stroke_dasharray="4 4.9")
    paper = DARK_CARD(shape(_swallow_tailed(STRIP, notch=12), palette.INK))
    return paper + both_ways(stitches)


def _banner() -> str:
    """A face centred on the origin, whose ends fold back into tails."""
    tail = shape("M-210-14H-164V32H-210L-198 9Z", palette.CORAL)
    fold = shape("M-182 24H-164V32Z", palette.WINE)
    face = shape("M-182-26Q0-36 182-26V26Q0 20-182 26Z", palette.CREAM)
    stitches = line("M-174-19V19", palette.CORAL, 2, stroke_dasharray="4 4.5")
    return CARD(both_ways(tail)) + both_ways(fold) + CARD(face) + both_ways(stitches)


def _chip(width: int) -> str:
    """Hemmed, to show on cream paper as well as on the sea."""
    outline = _swallow_tailed((width - 4, CHIP_HEIGHT - 4), notch=4)
    return DETAIL(softened(outline, palette.SAND, 2)) + softened(outline, palette.CREAM, 1)


def _swallow_tailed(size: Point, notch: float) -> str:
    x, y = size[0] / 2, size[1] / 2
    return polygon([(-x, -y), (x, -y), (x - notch, 0), (x, y), (-x, y), (notch - x, 0)])
