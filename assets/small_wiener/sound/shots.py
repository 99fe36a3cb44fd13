"""The ways in which a shot can end."""

from assets.bakery.mastering import driven, effect
from assets.bakery.materials import (
    burst,
    click,
    crunch,
    glide,
    plate,
    steel,
    thump,
    whoosh,
)
from assets.bakery.recipes import Samples, Sound
from assets.bakery.synth import decay, delayed, mix, tone


def sounds() -> list[Sound]:
    return [
        effect("cut", _cut(), decibels=-23, top_hertz=8000),
        effect("graze", _graze(), decibels=-26, top_hertz=7000),
        effect("reflect", _reflect(), decibels=-17),
        effect("shot-burst", _shattering(), decibels=-23, top_hertz=5000),
    ]


def _cut() -> Samples:
    """A snip, and two halves."""
    halves = mix([steel(0.1, "F7"), delayed(0.045, 0.7 * steel(0.1, "D7"))])
    return mix([click(1700), 0.7 * burst(0.05, 2500, 7000, seed=80), halves])


def _graze() -> Samples:
    """Its pitch drops as it passes his ear."""
    return whoosh({0: 6200, 0.035: 5800, 0.06: 3300, 0.13: 2900}, 0.14, seed=81)


def _reflect() -> Samples:
    ricochet = tone(0.3, glide({0: 440, 0.08: 1400, 0.3: 2350}), (1, 0.35, 0.2)) * decay(0.3, 0.08)
    return mix([driven(mix([plate(0.16, 520), thump(0.12, 130)]), 2.5), 0.6 * ricochet])


def _shattering() -> Samples:
    pop = mix([thump(0.08, 220), 0.8 * crunch(0.15, 800, 3800, seed=82)])
    return mix([driven(pop, 2), delayed(0.06, 0.3 * plate(0.08, 1300))])
