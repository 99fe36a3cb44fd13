"""The boat that he fell from, its worried crew, and the life ring that they threw."""

import math
from functools import partial
from typing import NamedTuple

from assets.bakery.curves import Point, pair, toward
from assets.bakery.recipes import Bounds, Sprite
from assets.bakery.svg import circle, glow, line, placed, shape
from assets.man_over_board.paper import Paper, Shadow
from assets.man_over_board.sea.palettes import DUSK, NIGHT, STORM, Palette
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

SAIL_FOLD = "#CA6376"
PORTHOLES = [(x, -2.5 - x * 0.03) for x in (-14, 0, 14, 28)]
LANTERNS = [(4, -88), (58, -22)]
GLUED = Paper(Shadow((-1, 1), 0, SPRITE_SHADOW, 0.2))


class Ride(NamedTuple):
    """How the sea throws the boat about. `rock` swings from -1 to 1."""

    keel_y: float
    heave: float
    pitch_degrees: float
    hidden_below_y: int
    poses: int
    """The boat and the ring have the same number, so that the rope between them stays tied."""

    def keel(self, rock: float) -> Point:
        return 660, self.keel_y - self.heave * rock

    def tilt(self, rock: float) -> float:
        return -3 + self.pitch_degrees * rock


CALM = Ride(keel_y=122, heave=1.2, pitch_degrees=2, hidden_below_y=134, poses=11)
ROUGH = Ride(keel_y=117, heave=3, pitch_degrees=14, hidden_below_y=140, poses=21)


def recipes() -> list[Sprite]:
    return [
        *_afloat(DUSK, CALM),
        *_afloat(NIGHT, CALM, _lights()),
        *_afloat(STORM, ROUGH),
    ]


def _afloat(palette: Palette, ride: Ride, lights: str = "") -> list[Sprite]:
    def boat(rock: float) -> str:
        dyed = palette.dyed(_rig(rock) + _crew(rock) + _hull())
        return placed(dyed, lights, at=ride.keel(rock), turn=ride.tilt(rock), scale=0.92)

    rings = swing(partial(_ring_on_its_rope, ride), ride.poses)
    return [
        Sprite(
            palette.name("boat"), swing(boat, ride.poses), Bounds(600, 0, 130, ride.hidden_below_y)
        ),
        palette.sprite("life-ring", rings, Bounds(510, 84, 116, 66)),
    ]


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
    portholes = "".join(circle(centre, 2, GOLD) for centre in PORTHOLES)
    return planks + rail + portholes


def _lights() -> str:
    return "".join(
        glow(centre, (9, 9), MUSTARD, 0.8) + circle(centre, 2.4, GOLD) + circle(centre, 1.3, CREAM)
        for centre in PORTHOLES + LANTERNS
    )


def _ring_on_its_rope(ride: Ride, rock: float) -> str:
    """The ring rises as the boat falls: they ride different waves."""
    x, y = 532, 135 + 2 * rock
    stern = toward(ride.keel(rock), 194 + ride.tilt(rock), 45)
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
