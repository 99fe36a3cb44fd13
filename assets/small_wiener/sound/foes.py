"""Enemies' strikes. A mechanism lets go in each, which tells them from Art's clean swings."""

from assets.bakery.mastering import driven, effect
from assets.bakery.materials import (
    burst,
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
from assets.bakery.synth import contour, delayed, mix, tone


def sounds() -> list[Sound]:
    return [
        effect("foe-swing", _swing(), decibels=-22, top_hertz=3000),
        effect("foe-thrust", _thrust(), decibels=-22, top_hertz=4000),
        effect("foe-smash", _smash(), decibels=-21.5, top_hertz=3000),
        effect("foe-shove", _shove(), decibels=-23, top_hertz=2000),
        effect("foe-bash", _bash(), decibels=-21, top_hertz=3000),
        effect("foe-fire-dart", _fire_dart(), decibels=-23, top_hertz=4000),
        effect("foe-fire-ball", _fire_ball(), decibels=-21.5, top_hertz=2400),
        effect("foe-swoop", _swoop(), decibels=-23, top_hertz=3000),
        effect("foe-charge", _charge(), decibels=-21, top_hertz=1600),
        effect("foe-suck", _gulp(), decibels=-20, top_hertz=2000),
        effect("foe-leap", _leap(), decibels=-22, top_hertz=2400),
        effect("foe-rain", _falling_whistle(), decibels=-26, top_hertz=3000),
    ]


def _swing() -> Samples:
    arm = flutter(whoosh({0: 600, 0.04: 1100, 0.2: 280}, 0.6, seed=40), 42, depth=0.5)
    return mix([wood(0.06, 420), arm, 0.35 * spring(0.2, 220, -7)])


def _thrust() -> Samples:
    piston = whoosh({0: 900, 0.02: 2200, 0.12: 3000}, 0.5, seed=41)
    return mix([piston, 0.5 * spring(0.14, 590, -12), delayed(0.08, 1.2 * wood(0.07, 560))])


def _smash() -> Samples:
    fall = whoosh({0: 900, 0.02: 700, 0.12: 180}, 0.7, seed=42)
    floor = mix([1.6 * thump(0.28, 58), plate(0.28, 150), 0.7 * crunch(0.22, 300, 2200, seed=43)])
    return driven(mix([0.7 * fall, delayed(0.04, floor)]), 2.5)


def _shove() -> Samples:
    return mix([whoosh({0: 260, 0.03: 560, 0.15: 240}, 0.6, seed=44), 1.5 * wood(0.1, 250)])


def _bash() -> Samples:
    charge = flutter(whoosh({0: 250, 0.04: 600, 0.23: 950}, 0.8, seed=45), 30, depth=0.7)
    wheels = ratchet((0.03, 0.06, 0.09, 0.125, 0.165), 1000, 700)
    return mix([1.5 * plate(0.16, 240), charge, 0.6 * wheels])


def _fire_dart() -> Samples:
    flight = whoosh({0: 3800, 0.015: 3300, 0.14: 1600}, 0.18, seed=46)
    return mix([1.5 * thump(0.05, 480), 0.7 * flight])


def _fire_ball() -> Samples:
    """The hollow pop of a mortar."""
    tube = mix([thump(0.26, 72, drop_octaves=2), 0.7 * wood(0.22, 190)])
    return driven(mix([tube, 0.5 * burst(0.2, 250, 1600, seed=47)]), 2.5)


def _swoop() -> Samples:
    dive = whoosh({0: 2500, 0.1: 1700, 0.3: 650}, 0.25, seed=48)
    return mix([wood(0.05, 700), flutter(dive, 24, depth=0.6)])


def _charge() -> Samples:
    """The brake comes off, and it gallops."""
    hooves = mix(
        (1 - 1.5 * start) * delayed(start, wood(0.08, hertz))
        for start, hertz in {0: 330, 0.05: 270, 0.14: 350, 0.19: 280, 0.28: 370}.items()
    )
    motor = tone(0.34, glide({0: 210, 0.34: 150}), (1, 0.8, 0.6, 0.4))
    return mix([hooves, 0.25 * motor * contour(0.34, {0: 1, 0.34: 0})])


def _gulp() -> Samples:
    """Something too big goes up the hose, and lands in the bag."""
    hose = tone(0.11, glide({0: 240, 0.11: 1100}), (1, 0.4)) * contour(0.11, {0.07: 1, 0.11: 0})
    bag = driven(mix([thump(0.16, 95), 0.6 * wood(0.12, 210)]), 2.5)
    return mix([0.8 * wood(0.05, 500), 0.7 * hose, delayed(0.11, bag)])


def _leap() -> Samples:
    return mix([0.7 * thump(0.07, 130), spring(0.32, 311, 19)])


def _falling_whistle() -> Samples:
    """Short and thin, because it repeats for each thing that is dropped."""
    whistle = tone(0.26, glide({0: 2640, 0.26: 1480})) * contour(0.26, {0: 1, 0.26: 0.4})
    return mix([wood(0.04, 1320), 0.6 * whistle])
