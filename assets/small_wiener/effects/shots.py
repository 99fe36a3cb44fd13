"""The start and the ends of a dart's flight."""

import math

from assets.bakery.curves import ORIGIN, ribbon
from assets.bakery.svg import circle, placed, shape
from assets.small_wiener.effects.lights import FROST, MENACE
from assets.small_wiener.effects.marks import (
    cored,
    even_rays,
    flare,
    needle,
    ring,
    solid,
    spread,
    starburst,
)
from assets.small_wiener.effects.spray import Spray
from game.small_wiener.content.palette import HAZE, MOON

MUZZLE_RAYS = ((0, 40), (26, 26), (62, 19), (130, 8), (230, 8), (298, 19), (334, 26))


def muzzle(progress: float) -> str:
    hoop = ring((spread(5, 8, progress), spread(14, 22, progress)), 2.6 * (1 - progress), MENACE)
    return placed(hoop if progress < 0.7 else "", at=(spread(12, 28, progress), 0)) + starburst(
        MUZZLE_RAYS, 6.5, MENACE, progress
    )


def burst(progress: float) -> str:
    radius = spread(15, 28, progress)
    if progress == 0:
        bubble = cored(flare(even_rays([22] * 8), 13), MENACE)
    else:
        bubble = ring((radius, radius), 8 * (1 - progress) ** 2, MENACE) if progress < 0.7 else ""
    drop = circle(ORIGIN, 2.8, MENACE.body, stroke=MENACE.edge)
    return bubble + Spray(8, 28, 44, lasting=6).tumbling(progress, drop)


def cut(progress: float) -> str:
    head = solid("M-5-4.5L11 0-8 4.5Z", MENACE) + shape("M-5-1.5L6 0-6 1.5Z", MOON)
    tail = solid("M8-3.5L5 3.5-4 2-10 6-7 0-10-6-4-2Z", MENACE)
    size, fall, left = 1.15 - 0.8 * progress**2, 30 * progress**2, 1 - progress
    halves = placed(
        head,
        at=(spread(11, 32, progress), fall - spread(3, 22, progress)),
        turn=-14 - 170 * progress,
        scale=size,
    ) + placed(
        tail, at=(-spread(11, 26, progress), fall + 3), turn=-12 - 130 * progress, scale=size
    )
    slice_ = needle((0, -32 + 56 * progress), (0, spread(28, 40, progress)), 7 * left**2, FROST)
    return halves + Spray(5, 16, 38).sparks(progress, MENACE, 7, 2.5) + placed(slice_, turn=24)


def graze(progress: float) -> str:
    def wisp(height: float, length: float, colour: str) -> str:
        start = spread(-22, 8, progress)
        spine = [
            (
                start + length * (1 - 0.5 * progress) * step / 5,
                height * (1 + progress) * math.sin(0.5 + step * 0.62),
            )
            for step in range(6)
        ]
        widths = [3.6 * (1 - progress) * share for share in (0.1, 0.5, 0.9, 1, 0.6, 0)]
        return shape(ribbon(spine, widths), colour)

    return wisp(-9, 44, MOON) + placed(wisp(7, 32, HAZE), at=(-4, 3))
