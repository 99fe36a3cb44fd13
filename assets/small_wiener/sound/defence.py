"""Guards, parries and the meter. The better for Art, the clearer and longer the ring."""

from assets.bakery.mastering import driven, effect, in_the_hall
from assets.bakery.materials import (
    air,
    burst,
    chime,
    click,
    crunch,
    plate,
    spring,
    steel,
    thump,
    whoosh,
    wood,
)
from assets.bakery.recipes import Samples, Sound
from assets.bakery.synth import contour, delayed, faded, mix


def sounds() -> list[Sound]:
    return [
        effect("guard", _guard(), decibels=-20),
        effect("shield", _shield(), decibels=-17.5, top_hertz=5000),
        effect("guard-break", _guard_break(), decibels=-15.5, top_hertz=4500),
        effect("deflect", _deflect(), decibels=-18),
        effect("blockstun", _blockstun(), decibels=-22, top_hertz=4000),
        effect("parry", _parry(), decibels=-16, top_hertz=8000),
        effect("parry-perfect", _perfect_parry(), decibels=-12, top_hertz=8500),
        effect("parry-ready", _raised_blade(), decibels=-27),
        effect("parry-locked", _fumble(), decibels=-28, top_hertz=2000),
        effect("time-cancel", _time_cancel(), decibels=-17.5, top_hertz=5000),
        effect("refuse", mix([wood(0.05, 330), delayed(0.05, wood(0.05, 280))]), decibels=-24),
        effect("meter-full", _meter_full(), decibels=-23),
    ]


def _guard() -> Samples:
    stopped = mix([wood(0.1, 390), 1.2 * plate(0.13, 830), 0.6 * burst(0.04, 1200, 5000, seed=70)])
    return driven(stopped, 2)


def _shield() -> Samples:
    gong = mix([plate(0.36, 196), 0.7 * plate(0.3, 203), 0.7 * plate(0.14, 690)])
    return driven(mix([gong, 0.8 * thump(0.12, 110), 0.4 * burst(0.04, 900, 4000, seed=71)]), 2)


def _guard_break() -> Samples:
    """A crack, and the pieces falling."""
    crack = driven(mix([thump(0.2, 85), plate(0.2, 310), crunch(0.18, 900, 5500, seed=72)]), 3.5)
    shards = {0.06: 1750, 0.11: 1320, 0.18: 990, 0.26: 740}
    falling = mix((1 - 2 * start) * delayed(start, plate(0.1, hz)) for start, hz in shards.items())
    return mix([crack, 0.7 * falling, 0.3 * spring(0.32, 440, -14)])


def _deflect() -> Samples:
    """Art's blade skids off another."""
    skid = whoosh({0: 5200, 0.02: 4400, 0.2: 1300}, 0.15, seed=74)
    return mix([plate(0.1, 1100), steel(0.22, "G#5"), 0.5 * skid])


def _blockstun() -> Samples:
    heels = whoosh({0: 1300, 0.04: 1000, 0.18: 500}, 0.5, seed=75)
    return mix([thump(0.1, 140), 0.8 * plate(0.1, 450), 0.35 * heels])


def _clash() -> Samples:
    sparks = burst(0.06, 2500, 8000, seed=76)
    return driven(mix([plate(0.12, 1240), 0.7 * thump(0.08, 190), 0.7 * sparks]), 2.5)


def _parry() -> Samples:
    return mix([_clash(), 0.9 * steel(0.34, "A5")])


def _perfect_parry() -> Samples:
    """The same clash over a boom, and then the one major chord of the fight, which blooms."""
    boom = driven(thump(0.34, 73, drop_octaves=2), 2.5)
    blade = mix([steel(0.9, "D6"), 0.7 * steel(0.9, "A6"), 0.5 * chime(0.9, "D5")])
    sparkle = mix(
        delayed(0.07 + 0.05 * place, chime(0.65, note_name))
        for place, note_name in enumerate(("F#6", "A6", "D7", "F#7"))
    )
    ring = in_the_hall(mix([blade, 0.3 * sparkle]), tail_seconds=0.15, wet=0.3)
    return mix([1.2 * _clash(), 0.7 * boom, 0.8 * ring])


def _raised_blade() -> Samples:
    lift = whoosh({0: 2200, 0.025: 4200, 0.07: 5500}, 0.4, seed=77)
    return mix([0.6 * lift, delayed(0.015, steel(0.11, "D7"))])


def _fumble() -> Samples:
    return mix([plate(0.06, 290), 0.6 * thump(0.06, 160), delayed(0.055, 0.7 * wood(0.07, 200))])


def _time_cancel() -> Samples:
    """A tick at once, a chord drawn in backwards, and a tock as everything stops."""
    seconds = 0.24
    chord = mix(chime(2 * seconds, note_name) for note_name in ("D5", "A5", "E6"))
    intake = air({0: 700, seconds: 4200}, 0.5, seed=78) * contour(seconds, {0: 0.1, seconds: 1})
    swell = faded(0.5 * chord[: len(intake)][::-1] + 0.35 * intake, release_share=0.04)
    tock = mix([1.4 * wood(0.12, 587), thump(0.14, 98)])
    return mix([1.2 * wood(0.06, 1175), click(2400), swell, delayed(seconds + 0.015, tock)])


def _meter_full() -> Samples:
    """A watch, fully wound, striking its small bell."""
    return mix([0.6 * click(2100), chime(0.2, "A6"), delayed(0.075, chime(0.3, "D7"))])
