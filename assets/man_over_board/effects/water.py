"""Water on the move: the splash of surfacing and the wake of a stroke."""

import math
from typing import NamedTuple

from assets.bakery.curves import Corner, Point, between, ribbon, smooth
from assets.bakery.svg import ellipse, group, placed, shape
from assets.man_over_board.paper import DETAIL
from game.man_over_board.content.palette import FOAM, MINT, SHIRT


class Drop(NamedTuple):
    """A drop's flight, from beside the head to where it falls back."""

    reach: float
    height: float
    size: float


class Streak(NamedTuple):
    """A line of wake, as a quadratic curve."""

    start: Point
    control: Point
    end: Point


HEAD_RADIUS = 20
RIGHT_DROPS = (Drop(124, 40, 1), Drop(96, 62, 1.3), Drop(66, 78, 0.95), Drop(82, 34, 0.7))
LEFT_DROPS = (Drop(120, 48, 1.1), Drop(88, 70, 1.2), Drop(58, 58, 0.8), Drop(100, 26, 0.7))
TEARDROP = "M-10 0Q1-5.5 5-3.5C8-2 8 2 5 3.5Q1 5.5-10 0Z"
STREAKS = (
    Streak((-12, -42), (-50, -34), (-82, -8)),
    Streak((-32, 2), (-62, 20), (-82, 42)),
    Streak((-12, 34), (-24, 54), (-50, 68)),
    Streak((52, -8), (48, 32), (10, 58)),
)


def splash(progress: float) -> str:
    right = _crown(progress) + "".join(_drop(drop, progress) for drop in RIGHT_DROPS)
    left = _crown(progress) + "".join(_drop(drop, progress) for drop in LEFT_DROPS)
    return DETAIL(right, placed(left, scale=(-1, 1)))


def swish(progress: float) -> str:
    """Each line's head races along its curve, and its tail catches up."""
    head, tail = 1 - (1 - progress) ** 3, progress**2 * 0.85
    widths = [(5.4 - 2.6 * progress) * taper for taper in (0.1, 0.8, 1, 0.6, 0)]
    shares = [tail + (head - tail) * step / 4 for step in range(5)]
    lines = (
        shape(ribbon([_along(streak, share) for share in shares], widths), FOAM)
        for streak in STREAKS
    )
    return group(*lines, opacity=0.75 - 0.45 * progress)


def _crown(progress: float) -> str:
    """The right half of the sheet of water, which leaps, spreads and falls back as foam."""
    rise = max(0, math.sin(math.pi * min(1, progress * 1.2) ** 0.65))
    outline = smooth(
        [
            Corner(0, 4),
            (6, -16),
            (17, -40),
            (23, -39),
            (21, -20),
            (37, -31),
            (42, -27),
            (33, -11),
            (50, -15),
            (53, -10),
            (42, -2),
            Corner(40, 4),
        ]
    )
    sheet = shape(outline, FOAM) + placed(shape(outline, MINT), at=(5, 1.5), scale=0.55)
    start = HEAD_RADIUS - 4 + 16 * progress
    leaping = placed(sheet, at=(start, 0), scale=(0.6 + 0.7 * progress, rise)) if rise > 0.1 else ""
    froth = (
        ellipse((start + gap * (0.5 + progress), 3), (size * 2, size * (1.15 - progress)), FOAM)
        for gap, size in ((8, 5), (28, 6), (48, 4))
    )
    return leaping + "".join(froth)


def _drop(drop: Drop, progress: float) -> str:
    flight = 0.06 + 0.9 * progress
    across = drop.reach - HEAD_RADIUS
    position = (HEAD_RADIUS + across * flight, -4 * drop.height * flight * (1 - flight))
    heading = math.degrees(math.atan2(4 * drop.height * (2 * flight - 1), across))
    body = shape(TEARDROP, FOAM) + ellipse((3.5, -0.8), (2, 1.3), SHIRT)
    return placed(body, at=position, turn=heading, scale=drop.size * (1.1 - 0.65 * progress**2))


def _along(streak: Streak, share: float) -> Point:
    leaving = between(streak.start, streak.control, share)
    return between(leaving, between(streak.control, streak.end, share), share)
