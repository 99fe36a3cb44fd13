"""The shape of the great arcade's piers and arches, which each area faces in its own way."""

import math

from assets.bakery.curves import Point, polygon
from assets.bakery.recipes import Bounds
from assets.bakery.shapes import rounded
from assets.bakery.svg import gradient_shape, line
from assets.small_wiener.castle.theme import Theme
from game.engine.geometry import PICTURE_HEIGHT

HALF_BAY = 450
HALF_PIER = 120
SPRING = 186
"""Where the arches leave their piers."""
TOP = -150
ARCADE = Bounds(-HALF_BAY, TOP, 2 * HALF_BAY, PICTURE_HEIGHT - TOP)


def arched_pier() -> str:
    curve = [on_arch(angle, 0) for angle in range(0, 89, 2)]
    side = [(HALF_BAY + 4, TOP), *reversed(curve), (HALF_PIER, PICTURE_HEIGHT)]
    return polygon([*side, *((-x, y) for x, y in reversed(side))])


def voussoir(start: float, end: float, depth: float) -> str:
    corners = ((start, 0), (end, 0), (end, depth), (start, depth))
    return polygon([on_arch(*corner) for corner in corners])


def soffit(colour: str) -> str:
    """The lit inner edge of half an arch, and of its pier."""
    curve = polygon([on_arch(angle, -1) for angle in range(88, -1, -2)])
    return line(curve.replace("Z", f"V{PICTURE_HEIGHT}"), colour, 2.5)


def on_arch(degrees: float, inset: float) -> Point:
    angle = math.radians(degrees)
    x = HALF_PIER + 360 - (360 + inset) * math.cos(angle)
    return x, SPRING - (268 + inset) * math.sin(angle)


def ground_mist(theme: Theme) -> str:
    mist = [(0, theme.horizon, 0), (0.5, theme.horizon, 0.16), (1, theme.horizon, 0)]
    return gradient_shape(rounded((-HALF_PIER, 320), (2 * HALF_PIER, 200)), mist)
