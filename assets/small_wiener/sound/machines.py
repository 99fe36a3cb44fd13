"""The castle's machines and hazards."""

import numpy as np

from assets.bakery.mastering import driven, effect
from assets.bakery.materials import (
    air,
    chime,
    crunch,
    flutter,
    glide,
    plate,
    ratchet,
    spring,
    thump,
    whoosh,
    wood,
)
from assets.bakery.recipes import Samples, Sound
from assets.bakery.synth import contour, decay, delayed, mix, tone


def sounds() -> list[Sound]:
    return [
        effect("gate", _gate(), decibels=-21, top_hertz=1600),
        effect("shutter", _shutter(), decibels=-18, top_hertz=2000),
        effect("switch", _switch(), decibels=-20, top_hertz=2600),
        effect("rubble", _rubble(), decibels=-20, top_hertz=2000),
        effect("creak", _creak(), decibels=-25, top_hertz=1800),
        effect("winder", _winder(), decibels=-22, top_hertz=2800),
        effect("burner-hiss", _escaping_gas(), decibels=-33, top_hertz=3400),
        effect("burner", _catching_flame(), decibels=-26, top_hertz=1300),
        effect("splash", _splash(), decibels=-20, top_hertz=3000),
    ]


def _gate() -> Samples:
    """A portcullis climbs its chain, link by link, and is pinned."""
    links = mix(
        (0.5 + 0.06 * link) * delayed(0.065 * link, plate(0.08, 250 * 1.08**link))
        for link in range(6)
    )
    return mix([thump(0.12, 90), links, delayed(0.4, mix([plate(0.2, 220), chime(0.2, "D5") / 3]))])


def _shutter() -> Samples:
    slats = ratchet((0, 0.03, 0.055, 0.075), 950, 550)
    slam = driven(mix([thump(0.26, 62), 1.4 * plate(0.26, 175)]), 3)
    return mix([0.7 * slats, delayed(0.09, slam)])


def _switch() -> Samples:
    return mix([wood(0.06, 520), 0.7 * chime(0.14, "D6"), delayed(0.07, chime(0.2, "G6"))])


def _rubble() -> Samples:
    crack = driven(mix([thump(0.16, 80), crunch(0.18, 300, 1800, seed=120)]), 3)
    stones = {0.11: 410, 0.17: 290, 0.21: 520, 0.27: 340}
    falling = mix((1 - 2 * start) * delayed(start, wood(0.07, hz)) for start, hz in stones.items())
    return mix([crack, falling])


def _creak() -> Samples:
    """Wood that sticks and slips, faster as it gives."""
    slips = 0.26 * np.linspace(0, 1, 14) ** 0.7
    grain = np.geomspace(420, 640, len(slips))
    return mix(delayed(start, wood(0.04, hertz)) for start, hertz in zip(slips, grain, strict=True))


def _winder() -> Samples:
    key = ratchet((0, 0.025, 0.05, 0.075), 1100, 1900)
    return mix([key, 0.3 * spring(0.12, 440, 12), delayed(0.09, 0.7 * chime(0.14, "A6"))])


def _escaping_gas() -> Samples:
    swell = contour(0.28, {0: 0.5, 0.2: 1})
    return flutter(air({0: 2200, 0.28: 2900}, 0.25, seed=122), 30, depth=0.4) * swell


def _catching_flame() -> Samples:
    roar = flutter(whoosh({0: 200, 0.04: 650, 0.36: 380}, 0.8, seed=123), 21, depth=0.4)
    return mix([1.2 * thump(0.1, 85), roar])


def _splash() -> Samples:
    spray = whoosh({0: 900, 0.025: 1900, 0.26: 1300}, 0.8, seed=124)
    bubbles = {0.02: 260, 0.13: 520, 0.2: 740, 0.26: 600}
    rising = mix((1 - 2 * start) * delayed(start, _bubble(hz)) for start, hz in bubbles.items())
    return mix([thump(0.09, 120), 0.6 * spray, 1.3 * rising])


def _bubble(hertz: float) -> Samples:
    pitch = glide({0: hertz, 0.08: 1.8 * hertz})
    return tone(0.08, pitch) * decay(0.08, 0.025) * contour(0.08, {0: 0, 0.004: 1, 0.08: 0})
