"""Builds a looping rank of distant silhouettes, for areas whose skyline is not towers."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from assets.bakery.curves import Point, number, pair
from assets.bakery.recipes import Sprite
from assets.bakery.shapes import disc, rounded
from assets.bakery.svg import define, element, gradient_shape, group, placed, shape
from assets.small_wiener.castle.skyline import BOUNDS, PERIOD
from assets.small_wiener.castle.theme import looping


class Mass(NamedTuple):
    """An outline that stands on its origin, and the markings inside it."""

    outline: str
    at: Point = (0, 0)
    scale: float = 1
    markings: str = ""


def rank(name: str, masses: Sequence[Mass], tints: Sequence[tuple[int, str]], rim: str) -> Sprite:
    """Each tint comes with its height in the picture."""
    outlines = [
        element("path", d=outline, transform=f"translate({pair(at)}) scale({number(scale)})")
        for outline, at, scale, _ in masses
    ]
    definition, silhouette = define("clipPath", *outlines)
    stops = [((y - BOUNDS.top) / BOUNDS.height, tint, 1.0) for y, tint in tints]
    fill = gradient_shape(rounded((-PERIOD, BOUNDS.top), (3 * PERIOD, BOUNDS.height)), stops)
    markings = (placed(mass.markings, at=mass.at, scale=mass.scale) for mass in masses)
    drawing = (
        placed(group(*outlines, fill=rim), at=(-1, -1))
        + definition
        + group(fill, *markings, clip_path=silhouette)
    )
    return Sprite(name, [looping(drawing, (PERIOD, 0))], BOUNDS)


def ground(y: int) -> Mass:
    """It rolls, because a level line behind a pit would pass for a floor."""
    swell = PERIOD / 12
    hills = f"q{swell / 2}-30 {swell}-8t{swell} 8q{swell} -44 {2 * swell} 0" * 3
    return Mass(f"M0 {y}{hills}h2v{BOUNDS.height}H-2V{y}Z")


def billows(left: float, right: float, y: float, size: float, chance: Random) -> str:
    """A bank of cloud or suds, highest in the middle."""
    outline, x = "", left
    while x < right:
        swell = 0.45 + 2.2 * (x - left) * (right - x) / (right - left) ** 2
        radius = size * swell * chance.uniform(0.6, 1.1)
        outline += disc((x, y - radius * chance.uniform(0, 0.5)), radius)
        x += radius * chance.uniform(0.8, 1.2)
    return outline


def plume(foot: Point, height: float, colour: str, opacity: float) -> str:
    """A curl of steam."""
    curl = "M-4 0C-22-22 6-34-8-56-18-74 0-88 8-100 2-82 0-74 10-58 24-34-6-24 4 0Z"
    return placed(shape(curl, colour, opacity=opacity), at=foot, scale=height / 100)
