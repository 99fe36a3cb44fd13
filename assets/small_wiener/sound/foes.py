"""Enemies' strikes. A mechanism lets go in each, which tells them from Art's clean swings."""

from assets.bakery.recipes import Samples, Sound
from assets.bakery.synth import delayed, mix
from assets.small_wiener.sound.mastering import driven, effect
from assets.small_wiener.sound.materials import (
    burst,
    crunch,
    flutter,
    plate,
    ratchet,
    spring,
    thump,
    whoosh,
    wood,
)
from game.small_wiener.content import enemy_moves


def sounds() -> list[Sound]:
    strikes = (
        (enemy_moves.SWING, _swing(), -22),
        (enemy_moves.THRUST, _thrust(), -22),
        (enemy_moves.SMASH, _smash(), -21.5),
        (enemy_moves.SHOVE, _shove(), -23),
        (enemy_moves.BASH, _bash(), -21),
        (enemy_moves.FIRE_DART, _fire_dart(), -23),
        (enemy_moves.FIRE_BALL, _fire_ball(), -21.5),
    )
    return [
        effect(f"foe-{move.name}", samples, decibels, top_hertz=4000)
        for move, samples, decibels in strikes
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
