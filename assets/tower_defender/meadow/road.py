"""Lengths of road. A frame is one layer, and the game lays each layer everywhere before the next.

So where roads meet, the middle of one covers the kerb and stitching of the other.
"""

import math

from assets.bakery.curves import pair
from assets.bakery.recipes import Bounds, Recipe, Sprite
from assets.bakery.svg import circle, group, line, placed
from game.tower_defender.content import palette
from game.tower_defender.content.layout import TILE

BOUNDS = Bounds(-48, -48, 96, 96)
SEAM_FROM_MIDDLE, STITCH_PITCH = 15, 10
BENEATH_SEAMS = (
    (palette.PINE, 50, 0.16, (0, 1)),
    (palette.SPROUT, 46, 0.6, (1, 1)),
    (palette.WOOD, 44, 1, (0, 0)),
    (palette.TAN, 41, 1, (0, 0)),
    (palette.SAND, 38, 1, (1, 2)),
)
"""Each layer's colour, width, opacity and offset. Offsets are whole, so that joints are unseen."""
WORN_MIDDLE = ((palette.SAND, 26), ("#E6C792", 22), ("#E8CB98", 17), ("#EBD09F", 11))


def recipes() -> list[Recipe]:
    chevron = line("M-3-5 3 0-3 5", palette.TAN, 2.2, opacity=0.75)
    pieces = {
        "across": _straight(1, 0),
        "down": _straight(0, 1),
        "end": _end(),
        **{
            f"{side}-{level}": _bend(right, down)
            for side, right in (("left", -1), ("right", 1))
            for level, down in (("up", -1), ("down", 1))
        },
    }
    chevrons = [placed(chevron, at=(1, 1), turn=turn) for turn in (0, 180, 270, 90)]
    return [
        *(Sprite(f"meadow-road-{name}", layers, BOUNDS) for name, layers in pieces.items()),
        Sprite("meadow-chevron", chevrons, Bounds(-10, -10, 20, 20)),
    ]


def _straight(right: int, down: int) -> list[str]:
    """From the centre of one tile to the centre of the next."""

    def course(aside: float) -> str:
        return f"M{pair((aside * down, aside * right))}l{pair((TILE * right, TILE * down))}"

    seams = (_seam(course(side * SEAM_FROM_MIDDLE), TILE) for side in (-1, 1))
    return _layers(course(0), "".join(seams))


def _bend(right: int, down: int) -> list[str]:
    """Round the corner tile, joining its neighbour to one side and the one above or below."""

    def course(radius: float) -> str:
        start, end = (TILE * right, (TILE - radius) * down), ((TILE - radius) * right, TILE * down)
        return f"M{pair(start)}A{pair((radius, radius))} 0 0 {int(right != down)} {pair(end)}"

    radii = (TILE - SEAM_FROM_MIDDLE, TILE + SEAM_FROM_MIDDLE)
    seams = (_seam(course(radius), radius * math.pi / 2) for radius in radii)
    return _layers(course(TILE), "".join(seams))


def _end() -> list[str]:
    return [
        *(
            circle(at, width / 2, colour, opacity=opacity)
            for colour, width, opacity, at in BENEATH_SEAMS
        ),
        "",
        *(circle((1, 1), width / 2, colour) for colour, width in WORN_MIDDLE),
    ]


def _layers(course: str, seams: str) -> list[str]:
    def strip(colour: str, width: float, opacity: float = 1) -> str:
        return line(course, colour, width, opacity=opacity, stroke_linecap="butt")

    return [
        *(
            placed(strip(colour, width, opacity), at=at)
            for colour, width, opacity, at in BENEATH_SEAMS
        ),
        placed(seams, at=(0.7, 1.3)),
        *(placed(strip(colour, width), at=(1, 1)) for colour, width in WORN_MIDDLE),
    ]


def _seam(course: str, length: float) -> str:
    """A whole number of stitches, with half a gap at each end."""
    half_pitch = length / round(length / STITCH_PITCH) / 2
    return group(
        placed(line(course, palette.CREAM, 1.4), at=(0.5, 0.9)),
        line(course, palette.WOOD, 1.4, opacity=0.7),
        stroke_dasharray=half_pitch,
        stroke_dashoffset=-half_pitch / 2,
    )
