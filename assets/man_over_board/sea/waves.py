"""Four rows of waves, each a tile that repeats sideways, and the sun's glitter on them."""

import math
from dataclasses import dataclass
from itertools import pairwise
from random import Random

from assets.bakery.curves import Point, pair, smooth
from assets.bakery.recipes import Bounds, Sprite
from assets.bakery.svg import glow, line, placed, shape
from assets.man_over_board.paper import Edge, Paper, Shadow
from assets.man_over_board.sea.sky import SUN_X
from assets.man_over_board.sea.stage import SPRITE_SHADOW, subpixel_steps, swing
from game.man_over_board.content.layout import WATERLINE_Y
from game.man_over_board.content.palette import (
    APRICOT,
    CORAL,
    CREAM,
    FOAM,
    GOLD,
    MINT,
    MULBERRY,
    PLUM,
    TEAL,
)

WAVE = Paper(Shadow((0, -1), 1.8, SPRITE_SHADOW, 0.2), lit=Edge((0, 1.2), CREAM, 0.5))
SURF = Paper(Shadow((0, 0), 2, SPRITE_SHADOW, 0.3))

GLINTS = (
    ((-116, 134), 10, CORAL),
    ((-69, 135), 16, APRICOT),
    ((-14, 133), 26, GOLD),
    ((44, 135), 20, GOLD),
    ((96, 134), 14, APRICOT),
    ((144, 135), 10, CORAL),
)
"""The middle of each, with x measured from the sun; its half width; its colour."""


@dataclass(frozen=True)
class Row:
    """The measurements of one row of waves."""

    crest_y: int
    wave_height: float
    bottom_y: int
    tile_width: int
    waves_per_tile: int
    steps_per_pixel: int
    """The slower a row rolls, the more it needs to move on every tick."""

    def tile(self, name: str, drawing: str) -> Sprite:
        top = self.crest_y - 10
        bounds = Bounds(0, top, self.tile_width, self.bottom_y - top)
        return Sprite(name, subpixel_steps(drawing, self.steps_per_pixel), bounds)

    def crests(self) -> str:
        """Uneven waves that repeat exactly, running a wave past each end of the tile."""
        chance, count = Random(self.crest_y), self.waves_per_tile
        nudges = [chance.uniform(-0.16, 0.16) for _ in range(count)]
        heights = [self.wave_height * chance.uniform(0.75, 1.15) for _ in range(count)]
        lifts = [self.wave_height * chance.uniform(-0.2, 0.2) for _ in range(count)]
        tips = [
            (
                (index + nudges[index % count]) * self.tile_width / count,
                self.crest_y + lifts[index % count],
            )
            for index in range(-1, count + 2)
        ]
        data = "M" + pair(tips[0])
        for index, (start, end) in enumerate(pairwise(tips)):
            data += _trough(start, end, heights[index % count])
        return data


FAR = Row(121, 3, 138, tile_width=240, waves_per_tile=8, steps_per_pixel=6)
MIDDLE = Row(128, 5, 150, tile_width=320, waves_per_tile=7, steps_per_pixel=4)
NEAR = Row(137, 8, 162, tile_width=320, waves_per_tile=5, steps_per_pixel=3)
FRONT = Row(WATERLINE_Y - 6, 11, 178, tile_width=480, waves_per_tile=6, steps_per_pixel=2)


def sprites() -> list[Sprite]:
    return [
        FAR.tile("sea-wave-far", _wave(FAR, MULBERRY)),
        MIDDLE.tile("sea-wave-middle", _wave(MIDDLE, PLUM)),
        NEAR.tile("sea-wave-near", _wave(NEAR, TEAL)),
        FRONT.tile("sea-wave-front", SURF(shape(_surf_outline(), MINT))),
        FRONT.tile("sea-wave-crest", _crest()),
        Sprite(
            "sea-sunglow",
            [glow((SUN_X, 125), (190, 7), GOLD, 0.7)],
            Bounds(SUN_X - 190, 118, 380, 14),
        ),
        Sprite("sea-glitter", swing(_glitter, 8), Bounds(SUN_X - 140, 128, 310, 12)),
    ]


def _trough(start: Point, end: Point, depth: float) -> str:
    """A steep fall from one crest, then a long climb to the next."""
    (x, y), length = start, end[0] - start[0]

    def at(along: float, down: float) -> str:
        return pair((x + along * length, y + down * depth))

    fall = f"C{at(-0.03, 0.8)} {at(0.2, 1.15)} {at(0.38, 1)}"
    return (
        fall + f"C{at(0.62, 0.85)} {pair((x + 0.72 * length, end[1] - 0.12 * depth))} {pair(end)}"
    )


def _wave(row: Row, colour: str) -> str:
    return WAVE(shape(f"{row.crests()}V{row.bottom_y + 4}H{-row.tile_width // 4}Z", colour))


def _surf_outline() -> str:
    def underside_y(x: float) -> float:
        angle = math.tau * x / FRONT.tile_width
        return WATERLINE_Y + 15 + 2.2 * math.sin(2 * angle + 1) + 1.2 * math.sin(5 * angle)

    underside = [(x, underside_y(x)) for x in range(FRONT.tile_width + 96, -97, -24)]
    return FRONT.crests() + "L" + smooth(underside, closed=False).removeprefix("M") + "Z"


def _crest() -> str:
    """A sheer copy of the front wave: unseen against that wave, a veil over a swimmer between."""
    return shape(_surf_outline(), MINT, opacity=0.45) + line(FRONT.crests(), FOAM, 3)


def _glitter(shimmer: float) -> str:
    sliver = "M-1 0Q0-3 1 0Q0 2.5-1 0Z"
    glints = ""
    for index, ((x, y), half_width, colour) in enumerate(GLINTS):
        stretch = shimmer if index % 2 else -shimmer
        size = (half_width * (1 + 0.25 * stretch), 1 + 0.2 * stretch)
        glints += placed(shape(sliver, colour), at=(SUN_X + x, y), scale=size)
    return glints
