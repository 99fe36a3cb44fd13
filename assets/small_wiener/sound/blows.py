"""Blows that land, and bodies that do. Each has a crack for the instant and a thump for weight."""

from assets.bakery.mastering import driven, effect, in_the_hall
from assets.bakery.materials import (
    burst,
    crunch,
    flutter,
    plate,
    ratchet,
    spring,
    steel,
    thump,
    whoosh,
    wood,
)
from assets.bakery.recipes import Samples, Sound
from assets.bakery.synth import delayed, mix
from assets.small_wiener.sound.dog import yelp


def sounds() -> list[Sound]:
    return [
        effect("hit-light", _hit(0.13, 170, seed=50), decibels=-18.5),
        effect("hit-medium", _medium_hit(), decibels=-17.2),
        effect("hit-heavy", _heavy_hit(), decibels=-15, top_hertz=5000),
        effect("punish", _punish(), decibels=-14.5, top_hertz=5000),
        effect("hurt", _hurt(), decibels=-16.5, top_hertz=5000),
        effect("knockdown", _knockdown(), decibels=-20.5, top_hertz=3500),
        effect("thud", _thud(), decibels=-21.5, top_hertz=4000),
        effect("shockwave", _shockwave(), decibels=-17.5, top_hertz=3500),
        effect("bounce", mix([spring(0.2, 294, 12), 0.7 * thump(0.06, 200)]), decibels=-23),
    ]


def _hit(seconds: float, hertz: float, seed: int) -> Samples:
    """The slice is left out of the overload, which would smother it."""
    flesh = crunch(seconds, 3 * hertz, 14 * hertz, seed)
    body = driven(mix([thump(seconds, hertz), wood(seconds, 3.5 * hertz), flesh]), 3.5)
    slice_ = whoosh({0: 5500, 0.006: 5000, seconds * 0.7: 2200}, 0.5, seed)
    return mix([body, 0.35 * slice_])


def _medium_hit() -> Samples:
    return mix([_hit(0.19, 120, seed=52), 0.35 * plate(0.16, 620)])


def _heavy_hit() -> Samples:
    """Two cracks, too close to count: the blade goes in, and through."""
    through = delayed(0.03, _hit(0.27, 74, seed=56))
    blow = mix([0.8 * _hit(0.06, 190, seed=54), through, 0.45 * plate(0.28, 370)])
    return in_the_hall(blow, tail_seconds=0.1, wet=0.2)


def _punish() -> Samples:
    """A heavy blow with a sour ring, a tritone wide."""
    ring = mix([steel(0.36, "D6"), delayed(0.045, steel(0.34, "G#6"))])
    return mix([_hit(0.24, 92, seed=58), 0.7 * ring])


def _hurt() -> Samples:
    punch = driven(mix([thump(0.14, 105), 0.7 * crunch(0.1, 400, 2200, seed=60)]), 3)
    return mix([punch, delayed(0.035, 0.5 * yelp())])


def _knockdown() -> Samples:
    """A long dog lands in two halves, and his sword after him."""
    front = driven(mix([thump(0.14, 88), burst(0.12, 250, 1200, seed=62)]), 2.5)
    back = driven(thump(0.11, 115), 2)
    sword = mix([plate(0.08, 760), delayed(0.06, 0.5 * plate(0.1, 800))])
    return mix([front, delayed(0.09, 0.6 * back), delayed(0.16, 0.6 * sword)])


def _thud() -> Samples:
    """A sack of straw, with works that rattle."""
    sack = mix([thump(0.2, 76), 1.2 * wood(0.18, 250), 0.5 * crunch(0.14, 500, 2000, seed=63)])
    return mix([driven(sack, 2.5), 0.2 * ratchet((0.07, 0.11, 0.17), 1400, 900)])


def _shockwave() -> Samples:
    ripple = flutter(whoosh({0: 1500, 0.04: 800, 0.42: 130}, 0.7, seed=64), 19, depth=0.6)
    floor = mix([2 * thump(0.42, 49, drop_octaves=2), crunch(0.16, 400, 2600, seed=65)])
    return driven(mix([floor, 0.7 * ripple]), 3)
