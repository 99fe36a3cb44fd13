"""What every cabinet has, whatever it is made of. All are drawn from the cabinet's origin."""

from assets.bakery.curves import Point
from assets.bakery.recipes import Bounds
from assets.bakery.shapes import disc, oval, rounded
from assets.bakery.svg import box, ellipse, line, placed
from assets.launcher.hall.finishes import Ramp, inked, solid, wire
from game.arcade.content.hall import COIN_SLOT_Y, SCREEN_SIZE
from game.arcade.content.palette import BRASS, CREAM, GOLD, INK, LILAC, UMBER

SCREEN_BOUNDS = Bounds(-SCREEN_SIZE[0] // 2, -SCREEN_SIZE[1] // 2, *SCREEN_SIZE)
"""An attract screen is drawn around its own centre."""

GILT = Ramp(CREAM, GOLD, BRASS)


def coin_slot() -> str:
    plate = solid(rounded((-9, -11), (18, 22), 4), GILT, depth=2.5)
    slit = box((-3.5, -8), (7, 15), UMBER, 3) + box((-1.5, -6.5), (3, 12), INK, 1.5)
    return placed(plate, slit, at=(0, COIN_SLOT_Y))


def push_button(centre: Point, ramp: Ramp) -> str:
    collar = inked(oval((0, 1.5), (8.5, 4.6)), LILAC)
    side = inked("M-6.5-2V0.5A6.5 3.4 0 0 0 6.5 0.5V-2A6.5 3.4 0 0 0-6.5-2Z", ramp.shaded, 0.7)
    cap = ellipse((0, -2), (6.5, 3.4), ramp.base) + ellipse((-1.5, -3), (3, 1.1), ramp.lit)
    return placed(collar, side, cap, at=centre)


def joystick(foot: Point, ramp: Ramp) -> str:
    gaiter = inked(oval((0, 0), (10, 4.4)), INK) + line("M-7-1Q0-5 7-1", LILAC, 1, opacity=0.5)
    knob = solid(disc((-3, -19), 7.5), ramp, ellipse((-5.5, -22), (2.4, 1.6), CREAM), depth=4)
    return placed(gaiter, wire("M0-1L-2-14", LILAC, 3), knob, at=foot)
