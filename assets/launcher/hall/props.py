"""What stands between the cabinets: a gumball machine, and the cat who has the place at night."""

from assets.bakery.shapes import disc, rounded
from assets.bakery.svg import circle, clipped, ellipse, group, line, placed
from assets.launcher.hall.finishes import Ramp, inked, solid, wire
from game.arcade.content.palette import (
    CYAN,
    GOLD,
    GREEN,
    HEATHER,
    INDIGO,
    INK,
    LILAC,
    NIGHT,
    PINK,
    VIOLET,
)

PLUSH = Ramp("#B8467E", "#862A62", "#551A4A")
FUR = Ramp(LILAC, HEATHER, VIOLET)


def on_the_floor() -> str:
    perch = placed(_stool(), placed(_cat(), at=(0, -47)), at=(336, 384))
    return perch + placed(_gumball_machine(), at=(624, 382))


def _stool() -> str:
    legs = wire("M-10-38L-16 0M10-38L16 0M0-38V3M-14-14Q0-9 14-14", HEATHER, 2)
    seat = solid(rounded((-20, -48), (40, 12), 6), PLUSH, depth=4)
    return ellipse((0, 1), (24, 5), INK, opacity=0.5) + legs + seat


def _cat() -> str:
    tail = wire("M14-3C24 0 22 12 18 17S18 26 22 25", HEATHER, 4)
    stripes = line("M2-18L1-12M8-17L6-11M14-14L10-9", VIOLET, 2)
    body = solid("M-14 0C-16-20 18-24 19-4Q19 1 12 1Z", FUR, stripes)
    head = solid("M-21-6L-22-19-15-14Q-12-15-9-14L-3-19-3-6Q-4 1-12 1T-21-6Z", FUR, depth=2.4)
    face = line("M-18-7q2 2 4 0M-10-7q2 2 4 0", INK, 1) + circle((-12, -3.6), 1, PINK)
    return tail + body + head + face


def _gumball_machine() -> str:
    globe = disc((0, -62), 16)
    heap = [
        (x, y) for y, shift in ((-50, 0), (-56, 3), (-62, -1)) for x in range(shift - 13, 16, 7)
    ]
    sweets = (
        circle(at, 3.4, (PINK, GOLD, CYAN, GREEN)[index * 3 % 4]) for index, at in enumerate(heap)
    )
    return (
        ellipse((0, 1), (20, 4.5), INK, opacity=0.5)
        + solid("M-13 1Q-12-5-3-7V-28H3V-7Q12-5 13 1Z", Ramp(HEATHER, VIOLET, NIGHT))
        + inked(globe, INDIGO)
        + clipped(globe, group(*sweets, opacity=0.7))
        + line("M-11-67Q-9-73-3-74", LILAC, 2)
        + solid("M-10-48H10L13-27H-13Z", PLUSH)
        + solid("M-8-76Q0-86 8-76Z", PLUSH, depth=2)
        + inked(disc((0, -39), 4), HEATHER, 0.7)
        + line("M-2-41L2-37", INK, 1.4)
    )
