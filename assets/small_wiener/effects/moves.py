"""The air that Art's moves disturb, and the fields of his boots and hook."""

from assets.bakery.curves import ORIGIN, Point, pair, toward
from assets.bakery.svg import both_ways, line, placed
from assets.small_wiener.effects.lights import FROST, VERDIGRIS
from assets.small_wiener.effects.marks import (
    arc,
    even_rays,
    needle,
    ring,
    solid,
    sparkle,
    spread,
    starburst,
)
from assets.small_wiener.effects.spray import Spray
from game.small_wiener.content.palette import MOON, PATINA

SPEED_LINES = ((-22, 50, -8), (-11, 72, -2), (1, 56, -16), (12, 78, 0), (23, 44, -12))
"""Each one's height, length and start."""
HEALING_SPARKLES = ((-22, 14, 7), (18, 26, 9), (-8, 44, 10), (26, 54, 6), (-25, 60, 6), (6, 6, 6))
"""Each one's place across, height and size."""


def air_ring(progress: float) -> str:
    def hoop(radius: float, width: float, drop: float) -> str:
        return placed(
            ring((radius, radius), width, FROST, lean=(0, 0.7)), at=(0, drop), scale=(1, 0.3)
        )

    left = 1 - progress
    echo = hoop(spread(14, 24, progress), 5 * left, spread(8, 20, progress)) if left > 0.3 else ""
    return echo + hoop(spread(26, 44, progress), 9 * left**1.5, 5 * progress)


def dash(progress: float) -> str:
    left, radius = 1 - progress, spread(28, 42, progress)
    hoop = ring((radius, radius), 8 * left**1.5, FROST, lean=(-0.8, 0))
    lines = "".join(
        needle(
            (start - length - 24 * progress, y),
            (start - (length + 10) * progress, y),
            3.4 * left,
            FROST,
        )
        for y, length, start in SPEED_LINES
    )
    return lines + placed(hoop, at=(-spread(4, 26, progress), 0), scale=(0.36, 1))


def magnet(progress: float) -> str:
    left = 1 - progress

    def loop(reach: float) -> str:
        pull: Point = (reach * 1.33, reach * 1.25)
        data = f"M0-3C{pair((pull[0], -pull[1]))} {pair(pull)} 0 3"
        dashes = f"{reach * 1.4 * left**2:.1f} {reach * 0.5 * progress + 0.1:.1f}"
        return line(data, PATINA, 0.6 + 1.8 * left, stroke_dasharray=dashes)

    field = loop(spread(20, 34, progress)) + loop(spread(34, 48, progress))
    bolt = solid("M-8 1L-1-3 0-1 8-2 1 3 0 1Z", VERDIGRIS._replace(body=MOON))
    bolts = "".join(
        placed(bolt, at=bit.at, turn=bit.heading, scale=bit.size)
        for bit in Spray(6, 24, 42, heading=30).bits(progress)
    )
    return both_ways(field) + bolts + sparkle(ORIGIN, 15 * left**2, VERDIGRIS)


def latch(progress: float) -> str:
    radius, left = spread(19, 34, progress), 1 - progress
    if progress < 0.3:
        hoop = ring((radius, radius), 5 * left, VERDIGRIS)
    else:
        hoop = "".join(
            arc(radius, angle, 100 * left, 5 * left, VERDIGRIS) for angle in range(0, 360, 90)
        )
    return hoop + starburst(even_rays([30] * 4, turn=45), 4, VERDIGRIS, progress)


def heal(progress: float) -> str:
    left, radius = 1 - progress, spread(24, 36, progress)
    halo = placed(
        ring((radius, radius), 6 * left**2, VERDIGRIS), at=(0, -3 - 22 * progress), scale=(1, 0.24)
    )
    motes = ""
    for index, (x, height, size) in enumerate(HEALING_SPARKLES):
        at = (x, -height - 40 * progress)
        twinkle = 1 if (index + round(progress * 7)) % 2 else 0.75
        motes += needle(toward(at, 90, 22 * left), at, 2 * left, VERDIGRIS)
        motes += sparkle(at, size * twinkle * (1.15 - progress**2), VERDIGRIS)
    return (halo if progress < 0.7 else "") + motes
