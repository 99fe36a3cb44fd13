"""Cutting and stitching felt, and standing things on it."""

import math
from collections.abc import Mapping, Sequence

from assets.bakery.curves import Point, pair
from assets.bakery.recipes import Bounds, Recipe, Sprite, within
from assets.bakery.svg import Attribute, element, filtered, glow, group, line, placed
from game.engine.dice import Dice
from game.tower_defender.content.palette import INK

STANDING_BOUNDS = Bounds(-40, -76, 96, 104)
DECAL_BOUNDS = Bounds(-18, -14, 36, 30)
SIZES = (1.15, 1.0, 0.88, 0.76, 0.64)
FINE_CONTOUR = 1.8
"""Thinner than a tower's, so that a toy is not taken for one."""
HALF_PIXELS = ((0, 0), (0.5, 0), (0, 0.5), (0.5, 0.5))


def blob(centre: Point, radii: Point, points: int, unevenness: float, seed: int = 0) -> list[Point]:
    """Points round an oval that was cut out by eye."""
    dice = Dice(seed + points)

    def strayed(radius: float) -> float:
        return radius * dice.between(1 - unevenness, 1 + unevenness)

    angles = (math.tau * index / points for index in range(points))
    return [
        (
            centre[0] + strayed(radii[0]) * math.cos(angle),
            centre[1] + strayed(radii[1]) * math.sin(angle),
        )
        for angle in angles
    ]


def scalloped(centre: Point, radii: Point, lobes: int, seed: int = 0) -> str:
    points = blob(centre, radii, lobes, 0.07, seed)
    data = "M" + pair(points[-1])
    for index, point in enumerate(points):
        radius = 0.6 * math.dist(points[index - 1], point)
        data += f"A{pair((radius, radius))} 0 0 1 {pair(point)}"
    return data + "Z"


def stitches(data: str, colour: str, width: float, pitch: float = 9.5, **more: Attribute) -> str:
    return line(data, colour, width, stroke_dasharray=pair((pitch * 0.52, pitch * 0.48)), **more)


def dab(name: str, drawing: str, reach: int) -> Sprite:
    """A brush for curves. Its frames lie half a pixel apart, which keeps their edges smooth."""
    frames = [placed(drawing, at=nudge) for nudge in HALF_PIXELS]
    return Sprite(name, frames, within(reach))


def cast_shadow(drawing: str) -> str:
    """Of something that stands on the origin. It falls forward and to the right."""
    darkening = (
        element("feFlood", flood_color=INK)
        + element("feComposite", operator="in", in2="SourceAlpha")
        + element("feGaussianBlur", stdDeviation=1.2)
    )
    fallen = group(drawing, transform="matrix(0.9 0 -0.42 -0.26 0 0)")
    return group(filtered(darkening, fallen), opacity=0.36)


def standing(name: str, drawings: Sequence[str]) -> list[Sprite]:
    """Shadows are apart, so that they can all go down first and none falls across a neighbour."""
    shadows = [cast_shadow(drawing) + glow((2, 1), (15, 7), INK, 0.4) for drawing in drawings]
    return [
        Sprite(name, drawings, STANDING_BOUNDS),
        Sprite(f"{name}-shadow", shadows, STANDING_BOUNDS),
    ]


def in_every_size(kinds: Mapping[str, str]) -> list[Recipe]:
    """Frames run from the largest to the smallest."""
    return [
        sprite
        for name, drawing in kinds.items()
        for sprite in standing(name, [placed(drawing, scale=size) for size in SIZES])
    ]


def plots(layers: Sequence[str], crops: Sequence[str]) -> list[Recipe]:
    """Each layer goes down every half a tile, so that plots join. Then each tile gets a crop."""
    return [
        Sprite("plot", layers, Bounds(-24, -24, 48, 50)),
        Sprite("crop", crops, Bounds(-26, -32, 54, 58)),
    ]
