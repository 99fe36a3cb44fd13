"""The gauge of the swimmer's breath: a tube that runs to the right of a life ring."""

import math

from assets.bakery.curves import smooth
from assets.bakery.recipes import Bounds, Sprite
from assets.bakery.shapes import star
from assets.bakery.svg import box, circle, clipped, lettering, line, shape
from assets.man_over_board.effects.bubbles import bubble
from assets.man_over_board.interface.motifs import CARD, life_ring, softened
from assets.man_over_board.paper import DETAIL
from game.man_over_board.content import palette

RING_RADIUS, RING_HOLE = 28, 17
TUBE_END = 176
BORE_START, BORE_END = 28, 169
BORE = "M26.3-11H158A11 11 0 0 1 158 11H26.3A28.5 28.5 0 0 0 26.3-11Z"
"""Its left end follows the ring, so that what fills it can be drawn over both."""

FILL_STEPS = 60
RIPPLE = 2


def recipes() -> list[Sprite]:
    fills = [_fill(step / FILL_STEPS) for step in range(FILL_STEPS + 1)]
    return [
        Sprite("air-meter", [_calm_meter(), _alarmed_meter()], Bounds(-52, -48, 240, 100)),
        Sprite("air-fill", fills, Bounds(24, -12, 148, 24)),
    ]


def _calm_meter() -> str:
    return CARD(_tube(0, palette.CREAM)) + _bore() + _ring(palette.FATHOM)


def _alarmed_meter() -> str:
    burst = star((0, 0), 38, 30, 12)
    return (
        CARD(softened(burst, palette.CREAM, 2), _tube(-2, palette.CREAM))
        + shape(burst, palette.WINE)
        + _tube(0, palette.TIE)
        + _tube(5, palette.CREAM)
        + circle((0, 0), RING_RADIUS + 1.5, palette.CREAM)
        + _bore()
        + _ring(palette.WINE)
    )


def _tube(inset: float, colour: str) -> str:
    radius = 18 - inset
    return box((0, -radius), (TUBE_END - inset, 2 * radius), colour, radius)


def _bore() -> str:
    return box((0, -11), (BORE_END, 22), palette.ABYSS, 11) + _ticks(palette.SLATE)


def _ring(centre_colour: str) -> str:
    return (
        DETAIL(life_ring(RING_RADIUS, RING_HOLE))
        + circle((0, 0), RING_HOLE + 0.3, centre_colour)
        + lettering("AIR", (0, 6), 17, palette.SHIRT)
    )


def _fill(share: float) -> str:
    if share == 0:
        return ""
    light, dark = _fill_colours(share)
    front = _along(share) + RIPPLE * share
    edge = [(front + RIPPLE * math.sin(y / 3.2 + share * 40), y) for y in range(-12, 13, 3)]
    air = smooth(edge, closed=False) + "H0V-12Z"
    inside = clipped(air, box((0, 2), (TUBE_END, 10), dark), _ticks(palette.SHIRT))
    bubbles = bubble((front + 10, 2), 3) + bubble((front + 18, -4), 2)
    return clipped(BORE, shape(air, light), inside, bubbles)


def _fill_colours(share: float) -> tuple[str, str]:
    if share < 1 / 4:
        return palette.CORAL, palette.TIE
    if share < 1 / 2:
        return palette.GOLD, palette.MUSTARD
    return palette.MINT, palette.LAGOON


def _ticks(colour: str) -> str:
    return line("".join(f"M{round(_along(quarter / 4))} 5V10" for quarter in (1, 2, 3)), colour, 2)


def _along(share: float) -> float:
    return BORE_START + (BORE_END - BORE_START) * share
