"""Four rows of waves, each a tile that repeats sideways."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from random import Random

from assets.bakery.curves import Point, pair, smooth
from assets.bakery.recipes import Bounds, Sprite
from assets.bakery.svg import circle, line, placed, shape
from assets.man_over_board.paper import Edge, Paper, Shadow
from assets.man_over_board.sea.palettes import DUSK, NIGHT, STORM, Palette
from assets.man_over_board.sea.stage import SPRITE_SHADOW, subpixel_steps
from game.man_over_board.content.layout import WATERLINE_Y
from game.man_over_board.content.palette import (
    CREAM,
    FOAM,
    MINT,
    MULBERRY,
    PLUM,
    TEAL,
)

WAVE_SHADOW = Shadow((0, -1), 1.8, SPRITE_SHADOW, 0.2)
SURF = Paper(Shadow((0, 0), 2, SPRITE_SHADOW, 0.3))
WHITECAP = "#CFDFD6"
"""Duller than the swimmer's shirt."""
FROTH = Paper(Shadow((-1, 1.5), 0, SPRITE_SHADOW, 0.2))
SPRAY = (((16, -1), 1.7), ((21, 5), 1.3), ((9, -7), 1.1))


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
    whitecapped: bool = False

    def tile(self, name: str, drawing: str) -> Sprite:
        top = self.crest_y - 16
        bounds = Bounds(0, top, self.tile_width, self.bottom_y - top)
        return Sprite(name, subpixel_steps(drawing, self.steps_per_pixel), bounds)

    def crests(self) -> str:
        """Uneven waves that repeat exactly, running a wave past each end of the tile."""
        tips = self.tips()
        troughs = (_trough(start, end, depth) for (start, depth), (end, _) in pairwise(tips))
        return "M" + pair(tips[0][0]) + "".join(troughs)

    def tips(self) -> list[tuple[Point, float]]:
        """The top of each wave, and the depth of the trough after it."""
        chance, count = Random(self.crest_y), self.waves_per_tile
        nudges = [chance.uniform(-0.16, 0.16) for _ in range(count)]
        heights = [self.wave_height * chance.uniform(0.75, 1.15) for _ in range(count)]
        lifts = [self.wave_height * chance.uniform(-0.2, 0.2) for _ in range(count)]
        return [
            (
                (
                    (index + nudges[index % count]) * self.tile_width / count,
                    self.crest_y + lifts[index % count],
                ),
                heights[(index + 1) % count],
            )
            for index in range(-1, count + 2)
        ]


CALM = (
    Row(121, 3, 138, tile_width=240, waves_per_tile=8, steps_per_pixel=6),
    Row(128, 5, 150, tile_width=320, waves_per_tile=7, steps_per_pixel=4),
    Row(137, 8, 162, tile_width=320, waves_per_tile=5, steps_per_pixel=3),
    Row(WATERLINE_Y - 6, 11, 178, tile_width=480, waves_per_tile=6, steps_per_pixel=2),
)
ROUGH = (
    Row(113, 9, 142, tile_width=320, waves_per_tile=5, steps_per_pixel=2),
    Row(110, 24, 160, tile_width=480, waves_per_tile=4, steps_per_pixel=1, whitecapped=True),
    Row(123, 24, 166, tile_width=480, waves_per_tile=3, steps_per_pixel=2, whitecapped=True),
    Row(WATERLINE_Y - 6, 13, 178, tile_width=480, waves_per_tile=5, steps_per_pixel=1),
)
"""From the horizon forward. The front row stays low, since it passes over the swimmer's face."""


def recipes() -> list[Sprite]:
    return [
        *_rows(DUSK, CALM, (MULBERRY, PLUM, TEAL)),
        *_rows(NIGHT, CALM, ("#2D3A82", "#1B235C", NIGHT.colour(TEAL))),
        *_rows(STORM, ROUGH, ("#4F6568", "#2C4548", STORM.colour(TEAL))),
    ]


def _rows(palette: Palette, rows: Sequence[Row], colours: Sequence[str]) -> list[Sprite]:
    *behind, front = rows
    surf = SURF(shape(_surf_outline(front), MINT))
    return [
        *(
            row.tile(palette.name(f"wave-{place}"), _wave(row, colour, palette))
            for place, row, colour in zip(("far", "middle", "near"), behind, colours, strict=True)
        ),
        front.tile(palette.name("wave-front"), palette.dyed(surf)),
        front.tile(palette.name("wave-crest"), palette.dyed(_crest(front))),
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


def _wave(row: Row, colour: str, palette: Palette) -> str:
    outline = f"{row.crests()}V{row.bottom_y + 4}H{-row.tile_width // 4}Z"
    finish = Paper(WAVE_SHADOW, lit=Edge((0, 1.2), palette.colour(CREAM), 0.5))
    foam = _whitecaps(row) if row.whitecapped else ""
    return finish(shape(outline, colour)) + foam


def _whitecaps(row: Row) -> str:
    """Foam that runs up the back of each wave and curls over its tip, with spray blown ahead."""
    curl = (
        "M-44 7C-32-1-16-4-2-3C8-2 15 3 14 10Q11 6 8 7Q9 11 6 14Q4 9 0 9"
        "Q-4 14-9 8Q-15 12-20 6Q-26 10-30 5Q-37 5-44 7Z"
    )
    spray = (circle(centre, radius, WHITECAP) for centre, radius in SPRAY)
    cap = FROTH(shape(curl, WHITECAP)) + "".join(spray)
    stretch = row.tile_width / row.waves_per_tile / 140
    return "".join(
        placed(cap, at=tip, scale=(stretch, depth / row.wave_height)) for tip, depth in row.tips()
    )


def _surf_outline(row: Row) -> str:
    def underside_y(x: float) -> float:
        angle = math.tau * x / row.tile_width
        return WATERLINE_Y + 15 + 2.2 * math.sin(2 * angle + 1) + 1.2 * math.sin(5 * angle)

    underside = [(x, underside_y(x)) for x in range(row.tile_width + 96, -97, -24)]
    return row.crests() + "L" + smooth(underside, closed=False).removeprefix("M") + "Z"


def _crest(row: Row) -> str:
    """A sheer copy of the front wave: unseen against that wave, a veil over a swimmer between."""
    return shape(_surf_outline(row), MINT, opacity=0.45) + line(row.crests(), FOAM, 3)
