"""Blows that are stopped, and the guard that fails to stop one."""

from itertools import pairwise

from assets.bakery.curves import ORIGIN, between, polygon, toward
from assets.bakery.svg import line, placed, shape
from assets.small_wiener.effects.lights import FIRE, FROST, GOLD, METAL, Light
from assets.small_wiener.effects.marks import (
    arc,
    cored,
    even_rays,
    flare,
    needle,
    ring,
    solid,
    sparkle,
    spread,
    starburst,
)
from assets.small_wiener.effects.spray import Spray

SHARDS = ("M-8-5L11-1-4 7Z", "M-7-6L4-7 9 3-5 5Z", "M-10 0L8-5 5 5Z")
PANE = ((0, -46), (30, -34), (33, -2), (22, 28), (0, 46), (-22, 28), (-33, -2), (-30, -34))


def guard(progress: float) -> str:
    """The arc bulges to the right, toward the blow."""
    left = 1 - progress
    bow = arc(spread(30, 38, progress), 0, 90 + 50 * left, 9 * left**1.5, FROST)
    echo = arc(spread(36, 48, progress), 0, 80 * left, 3 * left, FROST)
    chips = Spray(6, 22, 46, fan=160, fall=10).tumbling(progress, cored("M-3-2L4 0-2 3Z", FROST))
    flash = sparkle(ORIGIN, 15 - 30 * progress, FROST) if progress < 0.3 else ""
    return placed(bow, echo, at=(-27, 0)) + chips + flash


def shield(progress: float) -> str:
    left = 1 - progress
    outer = _hexagon(spread(36, 54, progress), 6.5 * left, gap=max(0, progress - 0.2) * 0.55)
    inner = _hexagon(spread(23, 44, progress), 2.6 * left, gap=progress * 0.7) if left > 0.4 else ""
    sparks = Spray(8, 46, 80, fall=14).sparks(progress, FIRE, 14)
    clang = starburst(even_rays([27] * 6), 7, METAL, progress) if left > 0.6 else ""
    return sparks + placed(outer, inner, clang, scale=(0.82, 1))


def _hexagon(radius: float, width: float, gap: float) -> str:
    corners = [toward(ORIGIN, 30 + 60 * index, radius) for index in range(7)]
    sides = "".join(
        polygon([between(start, end, gap), between(end, start, gap)])
        for start, end in pairwise(corners)
    )
    widths = (width + 2.4, width, width * 0.4)
    return "".join(line(sides, colour, width) for colour, width in zip(METAL, widths, strict=True))


def guard_break(progress: float) -> str:
    """A shield-shaped pane, cracked from its middle, whose pieces fly apart."""
    pieces = ""
    for index, (start, end) in enumerate(pairwise((*PANE, PANE[0]))):
        middle = between(ORIGIN, between(start, end, 0.5), 0.66)
        hub, first, last = ((x - middle[0], y - middle[1]) for x, y in (ORIGIN, start, end))
        facet = shape(polygon([hub, first, between(first, last, 0.45)]), FROST.core)
        x, y = between(ORIGIN, middle, spread(1.16, 2.7 + index % 3 * 0.35, progress))
        pieces += placed(
            solid(polygon([hub, first, last]), FROST._replace(edge=METAL.edge)) + facet,
            at=(x + 14 * progress, y + 22 * progress**2),
            turn=(150 if index % 2 else -110) * progress,
            scale=1 - 0.88 * progress,
        )
    chips = Spray(7, 56, 104, fall=24).tumbling(
        progress, *(placed(cored(shard, FROST), scale=0.5) for shard in SHARDS)
    )
    crack = starburst(even_rays([50, 24, 38, 22] * 2, turn=-20), 5, FIRE, progress)
    return chips + pieces + (crack if progress < 0.2 else "")


def parry(progress: float) -> str:
    radius, left = spread(27, 52, progress), 1 - progress
    return (
        ring((radius, radius), 5 * left**2, FROST)
        + Spray(8, 40, 68).sparks(progress, FROST, 10, 2.5)
        + placed(_cross(54, FROST, progress), turn=14 + 20 * progress)
    )


def perfect_parry(progress: float) -> str:
    left = 1 - progress
    outer, inner = spread(60, 86, progress), spread(42, 74, progress)
    twinkles = "".join(
        sparkle(bit.at, 9 * bit.size, GOLD) for bit in Spray(9, 76, 112).bits(progress)
    )
    return (
        ring((outer, outer), 3 * left, GOLD)
        + (ring((inner, inner), 9 * left**2, FIRE) if progress < 0.7 else "")
        + twinkles
        + starburst(even_rays([60, 36] * 4, turn=45), 15, GOLD, progress)
        + _cross(92, FIRE, progress)
    )


def _cross(reach: float, light: Light, progress: float) -> str:
    """It stretches for a moment, then winks out."""
    size = reach * (1 + 1.4 * progress - 2.75 * progress**2)
    waist = reach * 0.11 * (1 - progress) ** 2
    return cored(flare(even_rays([size, size * 0.85] * 2), waist), light, 0.78)


def reflect(progress: float) -> str:
    left = 1 - progress
    chevron = cored("M-9-17L9 0-9 17-2 0Z", FIRE)
    chevrons = "".join(
        placed(chevron, at=(spread(-12 + 15 * rank, 6 + 28 * rank, progress), 0), scale=size)
        for rank in range(3)
        if (size := (0.8 + 0.25 * rank) * (1 - (progress * (1.5 - 0.22 * rank)) ** 2)) > 0.1
    )
    streaks = "".join(
        needle((-26 + 70 * progress, y), (spread(6, 56, progress), y * 1.2), 3 * left, FIRE)
        for y in (-21, 21)
    )
    return streaks + chevrons
