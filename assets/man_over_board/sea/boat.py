"""The boat that he fell from, its worried crew, and the life ring that they threw."""

import math

from assets.bakery.curves import Point, pair, toward
from assets.bakery.recipes import Bounds, Sprite
from assets.bakery.svg import circle, line, placed, shape
from assets.man_over_board.paper import Paper, Shadow
from assets.man_over_board.sea.stage import SPRITE_SHADOW, swing
from game.man_over_board.content.palette import (
    AUBURN,
    COCOA,
    CORAL,
    CREAM,
    GOLD,
    MUSTARD,
    PLUM,
    SHIRT,
    TIE,
)

POSES = 11
"""The boat and the ring have the same number, so that the rope between them stays tied."""

SAIL_FOLD = "#CA6376"
GLUED = Paper(Shadow((-1, 1), 0, SPRITE_SHADOW, 0.2))


def sprites() -> list[Sprite]:
    return [
        Sprite("sea-boat", swing(_boat, POSES), Bounds(600, 30, 130, 104)),
        Sprite("sea-life-ring", swing(_ring_on_its_rope, POSES), Bounds(510, 104, 116, 46)),
    ]


def _keel(rock: float) -> Point:
    return 660, 122 - 1.2 * rock


def _tilt(rock: float) -> float:
    return -3 + 2 * rock


def _boat(rock: float) -> str:
    return placed(_rig(rock), _crew(rock), _hull(), at=_keel(rock), turn=_tilt(rock), scale=0.92)


def _rig(rock: float) -> str:
    pennant_tip = pair((-13, -86 + 2 * rock))
    sails = GLUED(
        shape("M1-82C-8-60-22-42-36-32H1Z", SHIRT),
        shape("M1-54H-15L-22-46H1Z", CORAL),
        shape("M7-80C30-62 46-40 50-20Q28-27 9-22Q16-50 7-80Z", CORAL),
        shape("M7-80C20-58 24-40 23-24L9-22Q16-50 7-80Z", SAIL_FOLD),
    )
    stays = line("M4-84L60-14M4-84L-46-14", PLUM, 0.8)
    spars = line("M4-88V-12M-38-31H4", COCOA, 2)
    return stays + sails + spars + shape(f"M3-89Q-5-92 {pennant_tip}Q-5-85 3-83Z", MUSTARD)


def _crew(rock: float) -> str:
    waving = placed(line("M0 0L4-3 5-8", PLUM, 2), at=(-24, -18), turn=22 * rock)
    pointing = placed(line("M0 0L7-5", PLUM, 2), at=(22, -18), turn=-24 * rock)
    return _sailor(-26, COCOA) + _sailor(-12, AUBURN) + _sailor(20, COCOA) + waving + pointing


def _sailor(x: float, head: str) -> str:
    return placed(shape("M-4-10Q-5-21 0-21T4-10Z", PLUM), circle((0.5, -24), 3.4, head), at=(x, 0))


def _hull() -> str:
    planks = shape("M-48-14Q0-9 62-18Q54 2 36 12H-36Q-46 0-48-14Z", PLUM)
    rail = shape("M-49-15Q0-10 64-19L61-14Q0-5-48-10Z", CREAM)
    portholes = "".join(circle((x, -2.5 - x * 0.03), 2, GOLD) for x in (-14, 0, 14, 28))
    return planks + rail + portholes


def _ring_on_its_rope(rock: float) -> str:
    """The ring rises as the boat falls: they ride different waves."""
    x, y = 532, 135 + 2 * rock
    stern = toward(_keel(rock), 194 + _tilt(rock), 45)
    rope = line(f"M{pair(stern)}C596 {130 - rock:.2f} 566 124 {pair((x + 10, y - 2))}", CREAM, 1.2)
    return rope + GLUED(placed(_ring(), at=(x, y), turn=-10 - 6 * rock, scale=(1, 0.68)))


def _ring() -> str:
    radius = 10
    white = circle((0, 0), radius, "none", stroke=SHIRT, stroke_width=7)
    return white + circle(
        (0, 0),
        radius,
        "none",
        stroke=TIE,
        stroke_width=7,
        stroke_dasharray=math.tau * radius / 8,
        stroke_linecap="butt",
    )
