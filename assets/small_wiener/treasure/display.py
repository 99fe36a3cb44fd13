"""How a treasure is shown: inked at any size, in materials that they share, before turning rays."""

from collections.abc import Callable

from assets.bakery.curves import ORIGIN, polygon, toward
from assets.bakery.svg import placed, shape
from assets.small_wiener.ink import Figure, Tones
from game.small_wiener.content import palette

Treasure = Callable[[Figure], None]
"""It adds its parts to the figure."""

SILVER = Tones(palette.STEEL, palette.IRON, palette.MOON)
RED = Tones(palette.SCARF, palette.WINE, palette.FUR)
WHITE = Tones(palette.MOON, palette.HAZE)
JADE = Tones(palette.PATINA, palette.MOSS, palette.MOON)
IVORY = Tones(palette.TAN, "#D39A62", palette.MOON)

RAY_PAIRS = 6


def shown(treasure: Treasure, scale: float = 1) -> str:
    """The contour shrinks less than the rest does."""
    figure = Figure(3.4 / scale**0.7)
    treasure(figure)
    return placed(figure.drawing(), scale=scale)


def rays(phase: float) -> str:
    """Each long ray turns to the place of the short one beside it, and shrinks to match."""
    drawing = ""
    for ray in range(2 * RAY_PAIRS):
        angle = (ray + phase) * 180 / RAY_PAIRS
        length = 38 + 10 * (phase if ray % 2 else 1 - phase)
        for colour, spread, opacity in ((palette.AMBER, 8, 0.5), (palette.FLAME, 3.4, 1)):
            sides = [toward(ORIGIN, angle + way * spread, length * 0.62) for way in (-1, 1)]
            kite = [toward(ORIGIN, angle, 8), sides[0], toward(ORIGIN, angle, length), sides[1]]
            drawing += shape(polygon(kite), colour, opacity=opacity)
    return drawing
