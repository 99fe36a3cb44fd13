"""What feet, and a sword, kick up from stone. The origin is on the surface."""

from collections.abc import Sequence
from typing import NamedTuple

from assets.bakery.curves import Point, between, polygon
from assets.bakery.shapes import disc
from assets.bakery.svg import both_ways, circle, clipped, shape
from assets.small_wiener.effects.lights import FIRE, FROST
from assets.small_wiener.effects.marks import above_floor, hollowed, needle, solid, spread
from assets.small_wiener.effects.spray import Spray
from game.small_wiener.content.palette import HAZE, INK, MOONBEAM, SLATE, STEEL


class Puff(NamedTuple):
    """One lobe of a cloud."""

    start: Point
    end: Point
    radius: float


STEP = (Puff((-3, -1), (-9, -2), 3), Puff((-8, -3), (-19, -8), 4.8), Puff((-13, -1), (-26, -3), 3))
JUMP = (
    Puff((-7, -2), (-15, -3), 4),
    Puff((-13, -4), (-26, -10), 6),
    Puff((-20, -2), (-34, -4), 3.6),
)
LAND = (
    Puff((-11, -1), (-24, -2), 4),
    Puff((-18, -3), (-35, -5), 5.6),
    Puff((-26, -5), (-47, -11), 7.5),
    Puff((-34, -2), (-57, -4), 4.4),
)
SKID = (
    Puff((-2, -1), (-12, -2), 3.4),
    Puff((-9, -3), (-24, -6), 5.4),
    Puff((-18, -7), (-38, -16), 8),
    Puff((-27, -4), (-50, -7), 5.6),
    Puff((-29, -15), (-52, -28), 3),
)
WALL = (
    Puff((-2, 4), (-3, -2), 3.4),
    Puff((-5, -3), (-11, -15), 5.6),
    Puff((-2, -10), (-4, -26), 3.6),
)
QUAKE = tuple(
    Puff((-x * 0.62, -size * 0.5), (-x, -size), size)
    for x, size in ((38, 5), (54, 8), (72, 11), (90, 8), (101, 5))
)


def _cloud(puffs: Sequence[Puff], progress: float) -> str:
    """Each lobe swells, and is then bitten away from below and behind."""
    lobes = ""
    for start, end, radius in puffs:
        x, y = between(start, end, spread(0, 1, progress))
        size = radius * (1 + 1.3 * progress - 1.9 * progress**2)
        lit = circle((x - size * 0.15, y - size * 0.35), size * 0.92, MOONBEAM)
        lobe = circle((x, y), size, HAZE) + clipped(disc((x, y), size), lit)
        bite = disc((x + size * 0.5, y + size * 0.55), size * max(0, progress - 0.2) * 1.9)
        lobes += hollowed(bite, lobe)
    return lobes


def step(progress: float) -> str:
    return above_floor(_cloud(STEP, progress))


def jump(progress: float) -> str:
    streaks = "".join(
        needle(
            (x, -2 - height * progress),
            (x * 0.8, -spread(height * 0.6, height + 4, progress)),
            2.6 * (1 - progress),
            FROST,
        )
        for x, height in ((-8, 30), (0, 44), (8, 34))
    )
    return above_floor(streaks, both_ways(_cloud(JUMP, progress)))


def land(progress: float) -> str:
    grit = Spray(3, 32, 62, -148, 34, fall=14).tumbling(progress, circle((0, 0), 1.6, MOONBEAM))
    return above_floor(both_ways(_cloud(LAND, progress), grit))


def skid(progress: float) -> str:
    grit = Spray(4, 30, 66, -146, 40, fall=10).sparks(progress, FROST, 9, 2)
    return above_floor(grit, _cloud(SKID, progress))


def wall(progress: float) -> str:
    return clipped("M0-60H-60V60H0Z", _cloud(WALL, progress))


def shockwave(progress: float) -> str:
    left, reach = 1 - progress, spread(70, 108, progress)
    height = 50 * left**1.2
    crests = (
        (0.2, 0),
        (0.5, 0.5),
        (0.47, 0.2),
        (0.78, 0.85),
        (0.7, 0.3),
        (1.05, 0.7),
        (0.9, 0.2),
        (1.14, 0.22),
        (1, 0),
    )
    start = reach * progress * 0.8

    def wave(scale: float) -> str:
        return polygon(
            [
                (-start - (reach - start) * x * (0.8 + 0.2 * scale), -height * y * scale)
                for x, y in crests
            ]
        )

    surge = solid(wave(1), FIRE) + shape(wave(0.55), FIRE.core) if progress < 0.7 else ""
    rubble = shape("M-4-3L2-4 5 1 0 4-4 2Z", SLATE, stroke=INK, stroke_width=1.2) + shape(
        "M-3-2.4L1.6-3.2 3 0Z", STEEL
    )
    spout = "".join(
        needle(
            (x * (0.3 + progress), 6 - top * progress * 1.2),
            (x * (1 + progress * 0.5), -spread(top, top * 1.3, progress)),
            11 * left**2,
            FIRE,
        )
        for x, top in ((-20, 50), (20, 54), (0, 76))
    )
    return above_floor(
        both_ways(_cloud(QUAKE, progress), surge),
        spout if progress < 0.6 else "",
        Spray(9, 54, 120, -90, 140, fall=44, lasting=5).tumbling(progress, rubble),
    )
