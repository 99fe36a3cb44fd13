"""The beds that lingering clouds lie in. `pool` is the colour at the centre of each."""

from assets.bakery.curves import polygon, smooth
from assets.bakery.shapes import disc, oval
from assets.bakery.svg import glow, line, placed, shape
from assets.tower_defender.fire.motion import (
    GROUND_SQUASH,
    ORIGIN,
    around,
    faded,
    on_ground,
    scatter,
    wave,
)
from assets.tower_defender.fire.strokes import billow, curl, edged, puff_lobes
from assets.tower_defender.fire.tones import Tones

LOBE_RADIUS = 9


def bank(tones: Tones, pool: str, radius: float, phase: float) -> str:
    """Billows in clumps, each in front of the last, round a hollow for the peeps to show in."""
    rim = radius - LOBE_RADIUS
    hollow = (rim + 4, (rim + 4) * GROUND_SQUASH)
    cloud = faded(shape(oval(ORIGIN, hollow), tones.base), 0.8)
    cloud += glow(ORIGIN, hollow, pool, 1)
    clumps = [
        (on_ground(angle, rim - 3 * scatter(index * 2)), angle, scatter(index))
        for index, angle in around(round(rim * 0.27), 12)
    ]
    for centre, angle, chance in sorted(clumps, key=lambda clump: clump[0][1]):
        size = 13 + 5 * chance + 1.2 * wave(phase + chance * 3)
        lobes = puff_lobes(centre, size, angle + 90 + 10 * wave(phase + chance), 0)
        heart, reach = lobes[0]
        cloud += billow(lobes, tones, 1)
        cloud += curl(heart, reach * 0.62, angle + 30 * wave(phase + chance), tones.edge)
    return cloud


def cinders(tones: Tones, pool: str, radius: float, phase: float) -> str:
    edge = smooth(
        [on_ground(a, radius * (1 - i % 2 * 0.2 - 0.1 * scatter(i))) for i, a in around(22)]
    )
    heat = (radius, radius * GROUND_SQUASH)
    embers = (
        disc(on_ground(angle, radius * 0.8 * scatter(index)), 1.2 + 0.7 * wave(phase + index / 3))
        for index, angle in around(16)
    )
    bed = edged(edge, tones.edge, tones.deep) + glow(ORIGIN, heat, pool, 1)
    return bed + shape("".join(embers), tones.bright)


def rime(tones: Tones, pool: str, radius: float, phase: float) -> str:
    reaches = (0.76 if index % 2 else 1.04 - 0.16 * scatter(index / 2) for index in range(34))
    edge = polygon([on_ground(i * 360 / 34, radius * reach) for i, reach in enumerate(reaches)])
    gleams = line("M-14 6 2-12M-5 9 13-11M8 8 15 0", pool, 2 + 0.8 * wave(phase))
    sheet = edged(edge, tones.base, tones.deep, 1.4)
    return sheet + faded(placed(shape(edge, tones.deep), scale=0.68), 0.5) + gleams
