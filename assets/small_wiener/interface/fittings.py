"""What the interface is built from: chamfered plates, brass cogs and bones."""

from assets.bakery.curves import Point, polygon
from assets.bakery.shapes import cog, disc
from assets.bakery.svg import circle, placed, shape
from assets.small_wiener.ink import Figure, Tones
from game.small_wiener.content.palette import AMBER, BRASS, FLAME, INK, UMBER

BRASSWORK = Tones(BRASS, UMBER, FLAME)
GILT = Tones(AMBER, BRASS, FLAME)

BONE = "M-5-1.8H5C6-6 11.5-4 9 0C11.5 4 6 6 5 1.8H-5C-6 6-11.5 4-9 0C-11.5-4-6-6-5-1.8Z"
BONE_LENGTH = 20

_CHAMFER_LOST_TO_INSET = 0.586
"""2 - √2, which keeps a border as wide along a chamfer as along a side."""


def chamfered(size: Point, chamfer: float, inset: float = 0) -> str:
    """The outline of a plate around the origin."""
    x, y = size[0] / 2 - inset, size[1] / 2 - inset
    cut = chamfer - inset * _CHAMFER_LOST_TO_INSET
    right = [(x - cut, -y), (x, cut - y), (x, y - cut), (x - cut, y)]
    return polygon([*right, *((-across, -down) for across, down in right)])


def plate(size: Point, chamfer: float, edge: str, face: str, edge_width: float = 1) -> str:
    layers = ((0, INK), (2, edge), (2 + edge_width, face))
    return "".join(shape(chamfered(size, chamfer, inset), colour) for inset, colour in layers)


def gear(centre: Point, radius: float, teeth: int, turn: float = 0) -> str:
    """The outline of a cog whose teeth are short enough to leave a rim around a large window."""
    return cog(centre, radius, teeth, turn) + disc(centre, radius * 0.88)


def bone(length: float) -> str:
    scale = length / BONE_LENGTH
    figure = Figure(contour_width=4.4 / scale)
    figure.part(BONE, GILT, shadow_depth=1, rim_depth=0.6, edge_width=0)
    return placed(figure.drawing(), scale=scale)


def wheel(
    centre: Point, radius: float, teeth: int, turn: float = 0, tones: Tones = BRASSWORK
) -> str:
    figure = Figure(contour_width=3)
    figure.part(cog(centre, radius, teeth, turn), tones, shadow_depth=1.6, rim_depth=1)
    groove = circle(centre, radius * 0.5, "none", stroke=tones.shadow, stroke_width=radius * 0.14)
    return figure.drawing() + groove + circle(centre, radius * 0.22, INK)
