"""What happens to the peeps, and what they get away with."""

from assets.bakery.mastering import driven, effect
from assets.bakery.materials import (
    burst,
    click,
    crunch,
    flutter,
    plate,
    ratchet,
    spring,
    thump,
    whoosh,
)
from assets.bakery.notation import hertz_of
from assets.bakery.recipes import Samples, Sound
from assets.bakery.synth import decay, delayed, mix
from assets.tower_defender.sound.band import biscuit_tin, kazoo
from assets.tower_defender.sound.toys import coin, cork, run, slide_whistle


def sounds() -> list[Sound]:
    return [
        effect("blast", _paper_bag(), decibels=-22, top_hertz=3000),
        effect("missile-hit", _cap_on_tin(), decibels=-23.5, top_hertz=4500),
        effect("shield-break", _broken_bauble(), decibels=-24.5, top_hertz=6500),
        effect("dash", _let_go(), decibels=-26, top_hertz=4000),
        effect("split", _nesting_dolls(), decibels=-23, top_hertz=4000),
        effect("pop", _pop(), decibels=-24, top_hertz=4500),
        effect("pop-big", _burst_works(), decibels=-18, top_hertz=4000),
        effect("boss-wind-down", _running_down(), decibels=-19, top_hertz=2400),
        effect("leak", _alarm(), decibels=-14, top_hertz=4500),
    ]


def _paper_bag() -> Samples:
    bang = mix([thump(0.28, 72), crunch(0.26, 220, 1300, seed=30)])
    return mix([driven(bang, 2.5) * decay(0.28, 0.12), delayed(0.11, 0.15 * plate(0.12, 700))])


def _cap_on_tin() -> Samples:
    return driven(mix([thump(0.13, 125), plate(0.16, 520), burst(0.09, 700, 3200, seed=32)]), 2)


def _broken_bauble() -> Samples:
    shards = run(coin, "D7 G6 C7 F6", step_seconds=0.04, note_seconds=0.13)
    return mix([crunch(0.06, 2000, 6000, seed=33), plate(0.1, 1700), delayed(0.02, 0.6 * shards)])


def _let_go() -> Samples:
    """A pull-back car."""
    zip_ = flutter(slide_whistle({0: 380, 0.18: 1500}), 60, depth=0.8)
    return mix([0.7 * zip_, 0.5 * whoosh({0: 900, 0.1: 2000, 0.22: 2800}, 0.5, seed=35)])


def _nesting_dolls() -> Samples:
    return mix([0.7 * plate(0.06, 600), run(cork, "G4 C5 G5", 0.06, 0.08)])


def _pop() -> Samples:
    """A cork, and the peep's key dropping out."""
    return mix([cork(0.09, hertz_of("F5")), delayed(0.05, 0.15 * click(2300))])


def _burst_works() -> Samples:
    bang = driven(mix([cork(0.16, 196), thump(0.22, 80), 0.5 * burst(0.1, 400, 2200, seed=36)]), 2)
    cogs = {0.16: 900, 0.26: 1200, 0.33: 760, 0.42: 1050}
    spilt = mix((0.8 - start) * delayed(start, plate(0.09, hz)) for start, hz in cogs.items())
    return mix([bang, delayed(0.05, 0.45 * spring(0.42, 262, 12)), spilt])


def _running_down() -> Samples:
    """Each click of the key comes later than the last."""
    clicks = ratchet([0.8 * (turn / 11) ** 1.8 for turn in range(12)], 1900, 1000)
    whine = flutter(slide_whistle({0: 1047, 0.45: 784, 0.85: 262}), 11, depth=0.6)
    return mix([clicks, 0.5 * whine])


def _alarm() -> Samples:
    """An alarm clock's bell and a jeer, a tritone wide, which nothing else in a battle is."""
    bell = run(coin, "F#6 " * 6, step_seconds=0.04, note_seconds=0.16)
    jeer = mix([kazoo(0.15, hertz_of("F#4")), delayed(0.17, kazoo(0.36, hertz_of("C4"), 2))])
    return mix([0.6 * biscuit_tin(0.2), 0.45 * bell, 1.2 * jeer])
