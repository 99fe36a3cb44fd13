"""Cut paper: flat pieces with a lit edge and a shadow. The light comes from the upper right."""

from dataclasses import dataclass
from typing import NamedTuple

from assets.bakery.curves import Point
from assets.bakery.svg import element, filtered
from game.man_over_board.content.palette import CREAM, INK


class Shadow(NamedTuple):
    """What a piece casts on whatever lies behind it."""

    offset: Point
    blur: float
    colour: str
    opacity: float


class Edge(NamedTuple):
    """A tint on the rim that the piece would uncover by moving `offset`."""

    offset: Point
    colour: str
    opacity: float


@dataclass(frozen=True)
class Paper:
    """A finish. Call it with fragments to cut them from one sheet."""

    shadow: Shadow | None = None
    lit: Edge | None = None
    shaded: Edge | None = None
    margin_percent: int = 40

    def __call__(self, *pieces: str) -> str:
        primitives, face = "", "SourceGraphic"
        for name, edge in (("shaded", self.shaded), ("lit", self.lit)):
            if edge:
                primitives += _tint_rim(edge, face, name)
                face = name
        layers = [face]
        if self.shadow:
            primitives += _cast(self.shadow, "shadow")
            layers.insert(0, "shadow")
        primitives += element("feMerge", *(element("feMergeNode", in_=name) for name in layers))
        return filtered(primitives, *pieces, margin_percent=self.margin_percent)


def _tint_rim(edge: Edge, face: str, result: str) -> str:
    right, down = edge.offset
    return (
        element("feOffset", in_="SourceAlpha", dx=right, dy=down, result="moved")
        + element("feFlood", flood_color=edge.colour, flood_opacity=edge.opacity)
        + element("feComposite", in2="moved", operator="out")
        + element("feComposite", in2=face, operator="atop", result=result)
    )


def _cast(shadow: Shadow, result: str) -> str:
    right, down = shadow.offset
    return (
        element("feGaussianBlur", in_="SourceAlpha", stdDeviation=shadow.blur)
        + element("feOffset", dx=right, dy=down, result="moved")
        + element("feFlood", flood_color=shadow.colour, flood_opacity=shadow.opacity)
        + element("feComposite", in2="moved", operator="in", result=result)
    )


PROP = Paper(Shadow((-2, 3), 1.5, INK, 0.42), lit=Edge((-0.7, 1), CREAM, 0.45))
"""An object that stands out from the scene."""

DETAIL = Paper(Shadow((-0.7, 1.2), 0.7, INK, 0.35))
"""A small piece glued onto a larger one."""
