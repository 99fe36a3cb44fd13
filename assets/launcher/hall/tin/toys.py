"""The cannon tower and the wind-up peeps. Each faces right, standing on (0, 0)."""

import math
from typing import NamedTuple

from assets.bakery.curves import Point
from assets.bakery.shapes import disc, oval, rounded, star
from assets.bakery.svg import circle, ellipse, line, placed, shape
from assets.launcher.hall.finishes import Ramp, contoured, inked, solid, wire
from assets.launcher.hall.tin.palette import (
    BRASS,
    CHERRY,
    COBALT,
    CREAM,
    ORANGE,
    TIN,
    VIOLET,
    WHITE,
)
from game.arcade.content.palette import INK

KEY_BOW = "M0 0C3-9 14-10 13-3.5Q12.5-1 10 0Q12.5 1 13 3.5C14 10 3 9 0 0Z"


class Peep(NamedTuple):
    """A painted ball, told apart by what it wears."""

    paint: Ramp
    hat: str


WALKER = Peep(
    CHERRY,
    inked("M0-14Q-5-19-1-21Q4-20 2-14Z", WHITE, 0.6)
    + inked("M-5-9L-5.5-15Q0.5-17 6.5-15L6-9Z", CHERRY.base, 0.6)
    + inked("M-5.5-11Q0-9.5 6-11L9-8.5Q1-7-5.5-8.5Z", BRASS.base, 0.6),
)
RUNNER = Peep(
    ORANGE,
    inked("M5-9Q-4-20-17-16Q-11-14-9-12L-15-10-7-7Q-2-11 5-9Z", CHERRY.base, 0.6)
    + inked("M8 1L18 3 8 6.5Z", BRASS.lit, 0.6),
)
FLYER = Peep(
    VIOLET,
    wire("M0-10V-16", TIN.base, 1.5, ink=0.6)
    + inked("M0-16Q-9-21-14-17Q-9-12 0-16Q9-21 14-15.5Q9-11 0-16Z", WHITE, 0.6)
    + inked(disc((0, -16.5), 2), CHERRY.base, 0.6),
)


def key(phase: float) -> str:
    """A winding key that sticks out to the right. It looks the same after half a turn."""
    breadth = max(0.2, abs(math.cos(phase)) ** 0.7)
    holes = circle((9, -4.2), 1.7, INK) + circle((9, 4.2), 1.7, INK)
    bow = placed(solid(KEY_BOW, BRASS, holes, depth=1.6, ink=0.6), at=(5, 0), scale=(1, breadth))
    return inked(rounded((0, -1.4), (8, 2.8)), BRASS.shaded, 0.6) + bow


def peep(kind: Peep, phase: float) -> str:
    """`phase` is in radians; one turn is two steps."""

    def shoe(offset: float) -> str:
        at = (5 * math.cos(phase + offset), min(0, 3 * math.sin(phase + offset)) - 1.5)
        return placed(inked("M-3 1.5V-1.5Q0-4 3-2Q5.5-1 4.6 1.5Z", BRASS.base, 0.6), at=at)

    belly = inked("M-11 3Q0 8 11 3V12H-11Z", CREAM.base, 0.6)
    gloss = ellipse((-5, -6), (2.6, 1.4), WHITE)
    brows = line("M-3.2-6L3.4-3.8M5.2-3.8L9.6-5.6", INK, 1.6)
    body = placed(
        placed(key(phase / 2), at=(-9, 0), scale=(-0.8, 0.8)),
        solid(disc((0, 0), 10.5), kind.paint, belly, gloss, ink=0.6),
        _eye((7, -1), 3) + _eye((0.5, -1), 3.8) + brows,
        kind.hat,
        at=(0, -14 - abs(math.sin(phase))),
        turn=6 * math.cos(phase),
    )
    return contoured(shoe(math.pi), shoe(0), body, width=0.9)


def turret(recoil: float = 0) -> str:
    """The dome and barrel, without the base."""
    barrel = placed(
        solid(rounded((10, -4), (16, 8)), TIN, ink=0.7),
        solid(rounded((23, -5.5), (5.5, 11), 2), BRASS, ink=0.7),
        at=(-recoil, -12),
    )
    band = inked("M-14-8Q0-3 14-8V-3Q0 2-14-3Z", CREAM.base, 0.6)
    band += line("M-8-4h0M-3-3h0M3-3h0M8-4h0", CREAM.shaded, 1.5)
    gloss = line("M-9-13Q-8-18-3-19", WHITE, 1.8)
    return (
        wire("M-4-20V-33", TIN.base, 1, ink=0.7)
        + inked("M-5-33L-15-29.5-5-26Z", BRASS.base, 0.7)
        + barrel
        + solid("M-13-2V-10C-13-26 13-26 13-10V-2Q0 5-13-2Z", COBALT, band, gloss, ink=0.8)
        + solid(rounded((8, -18), (7, 12), 2), COBALT, ink=0.7)
    )


def tower(recoil: float) -> str:
    plinth = solid(
        rounded((-17, -17), (34, 19), 4),
        COBALT,
        line("M-13-1h0M-8-1h0M8-1h0M13-1h0", WHITE, 2),
        depth=7,
        ink=0.7,
    )
    medal = (
        inked(disc((0, -2), 5), BRASS.base, 0.6)
        + circle((0, -2), 3.8, INK)
        + shape(star((0, -2), 3.4, 1.6, 7), WHITE)
    )
    return contoured(
        plinth,
        shape(rounded((-13, -15), (26, 9), 3), CREAM.base),
        inked("M-7-20H7V-10Q0-6-7-10Z", TIN.shaded, 0.7),
        medal,
        placed(turret(recoil), at=(-recoil / 3, -16)),
        width=0.9,
    )


def _eye(centre: Point, width: float) -> str:
    pupil = ellipse((centre[0] + 0.9, centre[1] + 0.5), (width * 0.46, 2.2), INK)
    return inked(oval(centre, (width, 4.2)), WHITE, 0.5) + pupil
