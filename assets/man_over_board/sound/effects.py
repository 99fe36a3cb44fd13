"""The sounds of typing, swimming and the menus."""

import numpy as np

from assets.bakery.notation import hertz_of
from assets.bakery.recipes import Samples, Sound
from assets.bakery.synth import (
    Mode,
    bent,
    contour,
    decay,
    delayed,
    mastered,
    mix,
    noise,
    struck,
    tone,
)
from assets.man_over_board.sound.voices import bubble, marimba, muted_horn, run_of


def sounds() -> list[Sound]:
    return [
        Sound("bwoop", mastered(_bwoop(), peak_decibels=-11.5)),
        Sound("splash", mastered(_splash(), peak_decibels=-9)),
        Sound("miss", mastered(_miss(), peak_decibels=-9)),
        Sound("flounder", mastered(_flounder(), peak_decibels=-10)),
        Sound("rub-out", mastered(_rub_out(), peak_decibels=-10)),
        Sound("new-row", mastered(_paper_swish(), peak_decibels=-10)),
        Sound("thud", mastered(_thud(), peak_decibels=-5)),
        Sound("menu-move", mastered(marimba("C5", seconds=0.14), peak_decibels=-8)),
        Sound("menu-choose", mastered(_menu_choose(), peak_decibels=-7)),
        Sound("menu-refuse", mastered(_menu_refuse(), peak_decibels=-8)),
    ]


def _bwoop() -> Samples:
    """Rests on the tonic for most of its length, so that the ear takes that as its pitch."""
    seconds = 0.13
    hertz = bent(hertz_of("F4"), contour(seconds, {0: -9, 0.055: 0}))
    loudness = contour(seconds, {0: 0, 0.012: 0.6, 0.06: 1, seconds: 0})
    return tone(seconds, hertz, (1, 0.22, 0.05)) * loudness


def _splash() -> Samples:
    seconds = 0.5
    slap = noise(seconds, 250, 1400, seed=4) * contour(seconds, {0: 0, 0.015: 1, 0.18: 0})
    wash = contour(seconds, {0: 0, 0.06: 1, 0.22: 0.35, seconds: 0})
    patter = 1 + 0.4 * noise(seconds, 15, 60, seed=5)
    spray = noise(seconds, 1300, 5000, seed=6) * wash * patter
    chance = np.random.default_rng(7)
    drops = [
        delayed(start, bubble(chance.uniform(600, 1700))) * (1.6 - 3 * start)
        for start in np.linspace(0.08, 0.38, 8) + chance.uniform(-0.015, 0.015, 8)
    ]
    # Rounding off the noise's rare spikes lets the whole splash be louder under the same peak.
    return np.tanh(0.5 * mix([0.8 * slap, 0.55 * spray, 1.5 * bubble(220), *drops]))


def _miss() -> Samples:
    wood = [Mode(1, 1, 0.016), Mode(1.7, 0.6, 0.011), Mode(2.9, 0.4, 0.007)]
    return struck(0.1, 230, wood)


def _flounder() -> Samples:
    """A bwoop gone wrong: it sags instead of rising, through flapping lips."""
    seconds = 0.17
    hertz = bent(hertz_of("D3"), contour(seconds, {0: 3, seconds: -3}))
    lips = tone(seconds, hertz, (0.6, 1, 0.7, 0.35, 0.15))
    spit = noise(seconds, 350, 1100, seed=12)
    flapping = 0.55 + 0.45 * tone(seconds, 30)
    return (lips + 0.7 * spit) * flapping * contour(seconds, {0: 0, 0.01: 1, seconds: 0.15})


def _rub_out() -> Samples:
    seconds = 0.05
    tick = struck(seconds, hertz_of("C6"), [Mode(1, 1, 0.006), Mode(2.4, 0.3, 0.004)])
    return tick + 0.35 * noise(seconds, 1800, 4500, seed=13) * decay(seconds, 0.009)


def _paper_swish() -> Samples:
    seconds = 0.24
    lift = noise(seconds, 700, 2000, seed=8) * contour(seconds, {0: 0, 0.07: 0.7, 0.17: 0})
    slide = noise(seconds, 2200, 5500, seed=9) * contour(seconds, {0.03: 0, 0.13: 1, seconds: 0})
    return (lift + slide) * (1 + 0.2 * noise(seconds, 60, 200, seed=10))


def _thud() -> Samples:
    seconds = 0.35
    hertz = 70 + 90 * decay(seconds, 0.025)
    body = struck(seconds, hertz, [Mode(1, 1, 0.055), Mode(2.2, 0.6, 0.035)])
    sand = noise(seconds, 250, 1300, seed=11) * decay(seconds, 0.05)
    return body + 0.3 * sand


def _menu_choose() -> Samples:
    return run_of(marimba, "A4 C5 F5", step_seconds=0.06, seconds=0.32)


def _menu_refuse() -> Samples:
    return mix(
        [
            muted_horn("C4", 0.09, sag_semitones=0.5),
            delayed(0.11, muted_horn("A3", 0.15, sag_semitones=1)),
        ]
    )
