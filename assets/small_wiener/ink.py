"""How actors and props are drawn: flat parts, a hard shadow, a top rim and one heavy contour."""

from typing import NamedTuple

from assets.bakery.curves import Point, pair
from assets.bakery.svg import clipped, define, edged, element, group, placed, shape
from game.small_wiener.content.palette import INK

SHADOW_SLANT = 0.55
RIM_SLANT = -0.3
"""The moon is overhead and a little ahead, so a mirrored actor is still lit from above."""


class Tones(NamedTuple):
    """A material: its own colour, the shadow along its underside and the rim along its top."""

    base: str
    shadow: str = ""
    rim: str = ""


class Joint(NamedTuple):
    """Where a part that was drawn around (0, 0) goes: scaled, turned clockwise, then moved."""

    at: Point = (0, 0)
    turn: float = 0
    scale: float | Point = 1

    def holding(self, *drawings: str) -> str:
        return placed(*drawings, at=self.at, turn=self.turn, scale=self.scale)


UNMOVED = Joint()


class Figure:
    """Parts are added from back to front, and share one contour."""

    def __init__(self, contour_width: float = 3.8) -> None:
        self._contour_width = contour_width
        self._outlines: list[str] = []
        self._layers: list[str] = []

    def part(
        self,
        outline: str,
        tones: Tones,
        joint: Joint = UNMOVED,
        *,
        markings: str = "",
        shadow_depth: float = 2.5,
        rim_depth: float = 1.1,
        edge_width: float = 1.5,
    ) -> None:
        """`markings` are drawn inside the outline, in its coordinates, and under its shadow."""
        self._outlines.append(joint.holding(shape(outline, INK)))
        fill = shape(outline, tones.base, stroke=INK, stroke_width=edge_width, paint_order="stroke")
        layer = joint.holding(fill, clipped(outline, markings) if markings else "")
        for colour, shift in (
            (tones.shadow, (shadow_depth * SHADOW_SLANT, -shadow_depth)),
            (tones.rim, (rim_depth * RIM_SLANT, rim_depth)),
        ):
            layer += _crescent(outline, joint, shift, colour) if colour else ""
        self._layers.append(layer)

    def detail(self, drawing: str) -> None:
        """Something laid on top that adds nothing to the contour."""
        self._layers.append(drawing)

    def drawing(self) -> str:
        contour = group(*self._outlines, stroke=INK, stroke_width=self._contour_width)
        return contour + "".join(self._layers)


def inked(outline: str, colour: str, width: float = 1.5) -> str:
    """A loose piece, with a contour of its own."""
    return edged(outline, colour, INK, width)


def _crescent(outline: str, joint: Joint, shift: Point, colour: str) -> str:
    """What a shifted copy leaves bare. The shift is not turned, so the light stays overhead."""
    copy = group(joint.holding(shape(outline, "black")), transform=f"translate({pair(shift)})")
    definition, mask = define("mask", joint.holding(shape(outline, "white")), copy)
    return definition + element("g", joint.holding(shape(outline, colour)), mask=mask)
