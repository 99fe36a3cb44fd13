"""The colours that make an area its own, and the few tools that all of its scenery shares."""

from typing import NamedTuple

from assets.bakery.curves import Point
from assets.bakery.svg import placed, shape
from assets.small_wiener.ink import Tones
from game.small_wiener.content import palette


class Theme(NamedTuple):
    """The air runs from `gloom` to `gleam`. The further a thing is, the paler it is drawn."""

    name: str
    gloom: str
    near: str
    middle: str
    far: str
    horizon: str
    haze: str
    gleam: str
    stone: Tones
    growth: Tones
    cloth: str


CASTLE = Theme(
    name="castle",
    gloom=palette.ABYSS,
    near=palette.NIGHT,
    middle=palette.DUSK,
    far=palette.INDIGO,
    horizon=palette.MIST,
    haze=palette.HAZE,
    gleam=palette.MOONBEAM,
    stone=Tones(palette.STONE, palette.SOOT, palette.SLATE),
    growth=Tones(palette.MOSS, palette.KELP, palette.PATINA),
    cloth=palette.WINE,
)

BRASSWORK = Tones(palette.BRASS, palette.UMBER, palette.FLAME)
IRONWORK = Tones(palette.IRON, palette.SOOT, palette.STEEL)


def mixed(start: str, end: str, share: float) -> str:
    """A tint as a solid colour, because a translucent pixel is slow to draw."""
    share = max(0, min(1, share))
    channels = zip(bytes.fromhex(start[1:]), bytes.fromhex(end[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in channels).hex()


def looping(drawing: str, period: Point) -> str:
    """With a copy on either side, so that what leaves one edge comes in at the other."""
    return "".join(placed(drawing, at=(period[0] * n, period[1] * n)) for n in (-1, 0, 1))


def both_ways(drawing: str) -> str:
    return drawing + placed(drawing, scale=(-1, 1))


def rimmed(outline: str, fill: str, rim: str, toward_light: Point = (0, -1.5)) -> str:
    """A silhouette with a lit edge and no ink. Outlines within the outline are holes."""
    lit = placed(shape(outline, rim, fill_rule="evenodd"), at=toward_light)
    return lit + shape(outline, fill, fill_rule="evenodd")
