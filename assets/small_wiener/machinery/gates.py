"""Portcullises, a tile at a time. Green waits for a switch, and iron for a fight to end."""

from assets.bakery.recipes import Sprite
from assets.bakery.svg import box, circle, line, placed, shape
from assets.small_wiener.ink import Tones, inked
from assets.small_wiener.machinery.tiles import ONE_TILE
from game.small_wiener.content import palette
from game.small_wiener.content.palette import DANGER, FLAME, INK, UMBER

BARS_AT = (-10, 0, 10)
RAIL_AT = -22
GREEN_BARS = Tones(palette.MOSS, palette.KELP, palette.PATINA)
"""Not brass, or it would be taken for a ladder."""
IRON_BARS = Tones(palette.IRON, palette.SOOT, palette.STEEL)


def recipes() -> list[Sprite]:
    rivets = "".join(
        circle((x, RAIL_AT + 0.6), 2.3, UMBER) + circle((x, RAIL_AT), 1.6, FLAME) for x in BARS_AT
    )
    barbs = "".join(
        placed(inked("M0-5.5L2.6 0 0 5.5-2.6 0Z", DANGER, 1), at=(x, RAIL_AT)) for x in BARS_AT
    )
    return [
        *_portcullis("gate", GREEN_BARS, rivets, FLAME),
        *_portcullis("shutter", IRON_BARS, barbs, DANGER),
    ]


def _portcullis(name: str, metal: Tones, studs: str, glint: str) -> list[Sprite]:
    rail = (
        box((-16, RAIL_AT - 5), (32, 10), INK, 1.5)
        + box((-15, RAIL_AT - 4), (30, 7), metal.base)
        + box((-15, RAIL_AT - 4), (30, 1), metal.rim)
        + box((-15, RAIL_AT + 2), (30, 1), metal.shadow)
        + studs
    )
    spike = (
        inked("M-3.8-13L0-11 3.8-13 0-1.5Z", metal.base, 1.2)
        + shape("M0-11L3.8-13 0-1.5Z", metal.rim)
        + line("M2.6-10.5L0-2.4", glint, 1.1)
    )
    spikes = "".join(placed(spike, at=(x, 0)) for x in BARS_AT)
    return [
        Sprite(name, [_bars(metal, 32) + rail], ONE_TILE),
        Sprite(f"{name}-foot", [_bars(metal, 22) + spikes + rail], ONE_TILE),
    ]


def _bars(metal: Tones, length: float) -> str:
    stripes = ((-4, 8, INK), (-2, 4, metal.base), (1, 1, metal.rim))
    return "".join(
        box((x + left, ONE_TILE.top), (width, length), colour)
        for x in BARS_AT
        for left, width, colour in stripes
    )
