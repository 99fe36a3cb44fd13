"""The rims of lingering clouds. Each has its own shape, so that they stay distinct in a heap."""

from assets.bakery.curves import Point, polygon, smooth
from assets.bakery.svg import edged, line, radial_paint, shape
from assets.tower_defender.fire.motion import around, on_ground, scatter, wave
from assets.tower_defender.fire.strokes import billow, streak
from assets.tower_defender.fire.tones import Tones

_BANK = ((-11, 0, 2.4), (-6, 1, 4), (0, -1.6, 5.2), (2, 2.4, 3.8), (7, 0, 4), (12, 0, 2.2))
"""Each lobe's place along the rim and out from it, and its size."""


def _spaced(radius: float, gap: float, start: float = 0) -> list[tuple[int, float]]:
    """An even number of angles, about `gap` pixels apart on the ground."""
    return around(2 * round(radius * 2.85 / gap), start)


def _rippled(radius: float, gap: float, depth: float, start: float = 0) -> list[Point]:
    return [
        on_ground(angle, radius - index % 2 * depth) for index, angle in _spaced(radius, gap, start)
    ]


def billows(tones: Tones, radius: float, phase: float, clumps: int = 6) -> str:
    """Low banks of vapour, with gaps between them."""
    drawn = ""
    for index, angle in around(clumps, 20):
        swell = 0.8 + 0.4 * scatter(index) + 0.1 * wave(phase + scatter(index))
        lobes = [
            (on_ground(angle + along * 57 / radius, radius - 4 + out), size * swell)
            for along, out, size in _BANK
        ]
        drawn += billow(lobes, tones)
    return drawn


def froth(tones: Tones, radius: float, phase: float) -> str:
    return billows(tones, radius, phase, round(radius / 5))


def cinders(tones: Tones, radius: float, phase: float) -> str:
    ring = smooth(_rippled(radius, 9, 3))
    embers = line(ring, tones.bright, 1.6, stroke_dasharray="3 7", stroke_dashoffset=10 * phase)
    return line(ring, tones.edge, 5.4) + line(ring, tones.base, 3.4) + embers


def rime(tones: Tones, radius: float, phase: float) -> str:
    icicles = "".join(
        polygon(
            [
                on_ground(angle - 290 / radius, radius - 6),
                on_ground(angle, radius + 4 - index % 2 * 3 + 0.7 * wave(phase + scatter(index))),
                on_ground(angle + 290 / radius, radius - 6),
            ]
        )
        for index, angle in _spaced(radius, 10)
    )
    ring = line(polygon(_rippled(radius - 6, 10, 0)), tones.base, 2)
    return edged(icicles, tones.bright, tones.edge, 1.2) + ring


def zigzag(tones: Tones, radius: float, phase: float) -> str:
    jump = int(phase * 4) % 2 * 200 / radius
    ring = polygon(_rippled(radius + 1, 6.5, 7, jump))
    return line(ring, tones.edge, 4.6) + line(ring, tones.base, 2.4)


def plait(tones: Tones, radius: float, phase: float) -> str:
    def strand(lead: float, colour: str) -> str:
        points = (
            on_ground(angle, radius - 3 + 3.6 * wave(angle / 60 + lead)) for _, angle in around(36)
        )
        return streak(smooth(list(points)), colour, tones.edge, 2.2)

    return strand(phase, tones.base) + strand(phase + 0.5, tones.bright)


def ripples(tones: Tones, radius: float, phase: float) -> str:
    arcs = "".join(
        smooth([on_ground(angle + step, radius - 1) for step in (0, 9, 18, 27)], closed=False)
        for _, angle in around(8, phase * 45)
    )
    return line(arcs, tones.edge, 5) + line(arcs, tones.base, 3) + line(arcs, tones.bright, 1)


def wash(outline: str, colour: str) -> str:
    """Strong at the rim, and all but clear where the peeps walk."""
    definition, paint = radial_paint([(0.45, colour, 0.1), (0.72, colour, 0.2), (1, colour, 0.36)])
    return definition + shape(outline, paint)
