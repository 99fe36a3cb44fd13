"""Ways to paint a shape. The light comes from above, so rims are on top and shadows fall down."""

from typing import NamedTuple

from assets.bakery.recipes import Bounds
from assets.bakery.svg import (
    clipped,
    define,
    edged,
    element,
    group,
    line,
    placed,
    shape,
)
from game.arcade.content.palette import INK

_AROUND_A_FIGURE = Bounds(-84, -110, 184, 120)
_EVERYWHERE = "M-999-999H999V999H-999Z"


class Ramp(NamedTuple):
    """One material, where the light catches it, falls on it and misses it."""

    lit: str
    base: str
    shaded: str


def solid(outline: str, ramp: Ramp, *markings: str, depth: float = 3, ink: float = 1.2) -> str:
    """A rounded body with a lit rim, a hard shadow `depth` thick, and an ink line."""
    face = shape(outline, ramp.shaded) + placed(shape(outline, ramp.base), at=(0, -depth))
    below_the_rim = placed(clipped(outline, face), at=(0, min(1.5, depth / 2)))
    return inked(outline, ramp.lit, ink) + clipped(outline, below_the_rim, *markings)


def inked(outline: str, fill: str, ink: float = 1) -> str:
    return edged(outline, fill, INK, ink)


def wire(data: str, colour: str, width: float, ink: float = 1) -> str:
    return line(data, INK, width + 2 * ink) + line(data, colour, width)


def shadow(outline: str, opacity: float = 0.35) -> str:
    return shape(outline, INK, opacity=opacity)


def pierced(hole: str, *pieces: str) -> str:
    sheet = element("path", d=_EVERYWHERE + hole, clip_rule="evenodd")
    definition, reference = define("clipPath", sheet)
    return definition + group(*pieces, clip_path=reference)


def silhouette(colour: str, within: Bounds, *pieces: str, spread: float = 0) -> str:
    """The pieces in one colour, grown by about `spread`."""
    primitives = element("feOffset", in_="SourceAlpha", result="cover")
    if spread:
        # Blurring and then steepening the edge keeps corners round, as dilating would not.
        steepen = element("feFuncA", type="linear", slope=14, intercept=-0.5)
        primitives = element("feGaussianBlur", in_="SourceAlpha", stdDeviation=spread / 1.5)
        primitives += element("feComponentTransfer", steepen, result="cover")
    primitives += element("feFlood", flood_color=colour)
    primitives += element("feComposite", in2="cover", operator="in")
    return filtered_within(within, primitives, *pieces)


def filtered_within(bounds: Bounds, primitives: str, *pieces: str) -> str:
    """A region sized from the pieces would count what they clip away, and resvg drops huge ones."""
    region = dict(zip(("x", "y", "width", "height"), bounds, strict=True))
    definition, reference = define(
        "filter",
        primitives,
        filterUnits="userSpaceOnUse",
        color_interpolation_filters="sRGB",
        **region,
    )
    return definition + group(*pieces, filter=reference)


def contoured(*pieces: str, width: float = 1.2) -> str:
    """One heavy line around a whole figure, which lifts it off a busy ground."""
    return silhouette(INK, _AROUND_A_FIGURE, *pieces, spread=width) + "".join(pieces)
