"""The colours that make an area its own, and the few tools that all of its scenery shares."""

from typing import NamedTuple

from assets.bakery.curves import Point
from assets.bakery.svg import clipped, placed, shape
from assets.small_wiener.ink import Tones
from game.kit.easing import clamped, mix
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

    def dimmed(self, colour: str) -> Tones:
        """A material as it looks against this area's walls, too quiet to seem in play."""
        base = mixed(colour, self.middle, 0.62)
        lit = mixed(mixed(colour, self.haze, 0.4), self.far, 0.3)
        return Tones(base, mixed(base, self.gloom, 0.42), lit)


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

KITCHEN = Theme(
    name="kitchen",
    gloom="#150E13",
    near="#26171B",
    middle="#3C2222",
    far="#5A2F28",
    horizon="#83432E",
    haze="#C2733F",
    gleam="#F8D9B0",
    stone=Tones("#4A3B3E", "#251B20", "#806B67"),
    growth=Tones("#6C7443", "#33361F", "#B4B870"),
    cloth="#3F6272",
)

BATHS = Theme(
    name="baths",
    gloom="#08181F",
    near="#0E2A35",
    middle="#15414E",
    far="#1F5E6A",
    horizon="#34858B",
    haze="#72BAB4",
    gleam="#D2F5EC",
    stone=Tones("#2A5658", "#142B33", "#5B948E"),
    growth=Tones("#4F8F55", "#1D4432", "#A2D88A"),
    cloth="#3F62B8",
)

ROOKERY = Theme(
    name="rookery",
    gloom="#1E1A36",
    near="#322C54",
    middle="#4B4577",
    far="#6C67A2",
    horizon="#9691C6",
    haze="#C4BDE2",
    gleam="#FFF0DA",
    stone=Tones("#574658", "#2B2236", "#917C88"),
    growth=Tones("#A88F58", "#5A4A38", "#EBD79A"),
    cloth="#3D6FA8",
)

COPPER, TIMBER, LINEN = "#D0713C", "#7A5238", "#E6DCC8"

BRASSWORK = Tones(palette.BRASS, palette.UMBER, palette.FLAME)
IRONWORK = Tones(palette.IRON, palette.SOOT, palette.STEEL)


def mixed(start: str, end: str, share: float) -> str:
    """A tint as a solid colour, because a translucent pixel is slow to draw."""
    channels = zip(bytes.fromhex(start[1:]), bytes.fromhex(end[1:]), strict=True)
    return "#" + bytes(round(mix(one, other, clamped(share))) for one, other in channels).hex()


def looping(drawing: str, period: Point) -> str:
    """With a copy on either side, so that what leaves one edge comes in at the other."""
    return "".join(placed(drawing, at=(period[0] * copy, period[1] * copy)) for copy in (-1, 0, 1))


def modelled(outline: str, tones: Tones, *markings: str, depth: float = 4) -> str:
    """A solid thing with a lit edge, a shaded side and no ink. `markings` stay inside it."""
    lit_side = placed(shape(outline, tones.base), at=(-depth, -depth / 2))
    return (
        placed(shape(outline, tones.rim), at=(-1, -1))
        + shape(outline, tones.shadow)
        + clipped(outline, lit_side, *markings)
    )


def rimmed(outline: str, fill: str, rim: str, toward_light: Point = (0, -1.5)) -> str:
    """A silhouette with a lit edge and no ink. Outlines within the outline are holes."""
    lit = placed(shape(outline, rim, fill_rule="evenodd"), at=toward_light)
    return lit + shape(outline, fill, fill_rule="evenodd")
