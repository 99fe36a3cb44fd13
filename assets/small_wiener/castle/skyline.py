"""The rest of the castle, in two looping ranks of towers that sink into mist."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from assets.bakery.curves import Point, polygon
from assets.bakery.recipes import Bounds, Sprite
from assets.bakery.shapes import pointed_arch, rounded
from assets.bakery.svg import clipped, glow, gradient_shape, placed, shape
from assets.small_wiener.castle.theme import Theme, looping, mixed
from game.engine.geometry import PICTURE_HEIGHT
from game.small_wiener.content.palette import AMBER

PERIOD = 1104
BOUNDS = Bounds(0, 100, PERIOD, PICTURE_HEIGHT - 100)

Roof = Sequence[Point]
"""From the left eave to the right, in tower widths."""

SPIRE: Roof = ((-0.26, -0.6), (-0.03, -1.7), (0, -2.3), (0.03, -1.7), (0.26, -0.6))
EARS: Roof = ((-0.6, -1), (-0.16, -0.36), (0.16, -0.36), (0.6, -1))
RUIN: Roof = ((-0.6, -0.5), (-0.3, -0.5), (-0.3, -0.3), (-0.06, -0.3), (0, -0.8), (0.4, -0.25))


class Tower(NamedTuple):
    """Placed by the middle of its eaves."""

    x: float
    y: float
    width: float
    roof: Roof
    lit_windows: int = 0


FAR_TOWERS = (
    Tower(40, 262, 20, SPIRE),
    Tower(84, 288, 30, RUIN),
    Tower(170, 240, 18, SPIRE),
    Tower(204, 276, 24, EARS),
    Tower(330, 244, 16, SPIRE),
    Tower(356, 268, 12, SPIRE),
    Tower(388, 284, 26, RUIN),
    Tower(432, 296, 14, SPIRE),
    Tower(496, 308, 30, RUIN),
    Tower(606, 286, 18, EARS),
    Tower(642, 274, 26, RUIN),
    Tower(668, 238, 14, SPIRE),
    Tower(762, 222, 22, SPIRE),
    Tower(800, 250, 30, RUIN),
    Tower(828, 232, 12, SPIRE),
    Tower(930, 270, 22, EARS),
    Tower(1010, 246, 18, SPIRE),
)
NEAR_TOWERS = (
    Tower(60, 250, 28, RUIN, 1),
    Tower(98, 214, 22, SPIRE, 2),
    Tower(290, 286, 18, SPIRE),
    Tower(326, 218, 30, SPIRE, 3),
    Tower(374, 262, 24, EARS, 1),
    Tower(404, 300, 14, SPIRE),
    Tower(548, 322, 18, SPIRE),
    Tower(690, 318, 22, RUIN),
    Tower(762, 232, 20, SPIRE, 1),
    Tower(786, 296, 40, RUIN),
    Tower(868, 284, 22, SPIRE, 1),
    Tower(902, 168, 36, EARS, 4),
    Tower(940, 214, 26, SPIRE, 1),
)
RAMPARTS = (
    (20, 130, 306),
    (130, 290, 330),
    (290, 420, 312),
    (420, 560, 338),
    (676, 740, 346),
    (740, 1040, 318),
)
"""Left, right and top. Every other one is a viaduct."""


def recipes(theme: Theme) -> list[Sprite]:
    return [
        Sprite(f"{theme.name}-far-towers", [far_rank(theme)], BOUNDS),
        Sprite(f"{theme.name}-near-towers", [near_rank(theme)], BOUNDS),
    ]


def far_rank(theme: Theme) -> str:
    tint = mixed(theme.far, theme.horizon, 0.42)
    mist = [(0, tint, 1), (0.18, tint, 1), (0.42, theme.horizon, 1), (0.8, theme.far, 1)]
    outline = "".join(map(_outline, FAR_TOWERS)) + _below(330)
    facets = "".join(_facet(tower, theme.haze, 0.3) for tower in FAR_TOWERS)
    return looping(gradient_shape(outline, mist) + clipped(outline, facets), (PERIOD, 0))


def near_rank(theme: Theme) -> str:
    chance = Random(11)
    ramparts = [_rampart(*rampart, chance) for rampart in RAMPARTS]
    outline = "".join([*map(_outline, NEAR_TOWERS), *ramparts, _below(436)])
    dusk = [(0.36, theme.far, 1), (0.6, mixed(theme.far, theme.middle, 0.8), 1)]
    dusk += [(0.72, mixed(theme.far, theme.middle, 0.35), 1), (1, theme.near, 1)]
    arches = "".join(
        pointed_arch((x, 500), 28, 480 - top, 22)
        for left, right, top in RAMPARTS[1::2]
        for x in range(left + 28, right - 20, 44)
    )
    mist = [(0, theme.horizon, 0.34), (0.4, theme.horizon, 0.16), (1, theme.horizon, 0)]
    banks = "".join(glow((x, 392), (190, 44), theme.horizon, 0.42) for x in (180, 560, 880))
    details = (
        gradient_shape(arches, mist)
        + banks
        + "".join(
            _facet(tower, theme.haze, 0.5) + _storeys(tower, theme, chance) for tower in NEAR_TOWERS
        )
    )
    return looping(gradient_shape(outline, dusk) + clipped(outline, details), (PERIOD, 0))


def _rampart(left: int, right: int, top: int, chance: Random) -> str:
    """Crenellated, and crumbling at both ends."""
    crumbling = (
        (0, 0),
        (3, 12),
        (12, 15),
        (14, 30),
        (26, 36),
        (30, 54),
        (40, 62),
        (44, 84),
        (62, 104),
        (66, 140),
    )
    west = [(left - out, top + drop) for out, drop in reversed(crumbling)]
    east = [(right + out, top + drop) for out, drop in crumbling]
    return polygon(west + east) + "".join(
        rounded((x, top - 6), (7, 8)) for x in range(left, right - 7, 12) if chance.random() < 0.8
    )


def _below(y: float) -> str:
    return rounded((-2, y), (PERIOD + 4, PICTURE_HEIGHT - y))


def _outline(tower: Tower) -> str:
    flank = ((0.6, 0), (0.6, 0.4), (0.5, 0.55), (0.5, 2), (0.68, 2.4), (0.68, 10))
    points = [*((-x, y) for x, y in reversed(flank)), *tower.roof, *flank]
    scaled = ((tower.x + x * tower.width, tower.y + y * tower.width) for x, y in points)
    return polygon([(x, min(y, PICTURE_HEIGHT)) for x, y in scaled])


def _facet(tower: Tower, light: str, strength: float) -> str:
    side = "M0-2.3H.8V4H.24V0Z"
    fading = gradient_shape(side, [(0, light, strength), (1, light, 0)])
    way = 1 if tower.x < PERIOD / 2 else -1
    lit = placed(fading, at=(tower.x, tower.y), scale=(way * tower.width, tower.width))
    return clipped(_outline(tower), lit)


def _storeys(tower: Tower, theme: Theme, chance: Random) -> str:
    x, y, width, _, lit_windows = tower
    bands = "".join(
        rounded((x - width * 0.6, y + drop), (width * 1.2, 2.5)) for drop in (0, width * 0.42)
    )
    return shape(bands, theme.near, opacity=0.22) + "".join(
        shape(
            pointed_arch(
                (x + chance.uniform(-0.25, 0.25) * width, y + width + 22 * window), 4, 9, 4
            ),
            AMBER,
            opacity=chance.uniform(0.55, 0.95),
        )
        for window in range(lit_windows)
    )
