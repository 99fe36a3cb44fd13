"""The sounds of clams, waves and weather."""

import numpy as np

from assets.bakery.notation import hertz_of
from assets.bakery.recipes import Samples, Sound
from assets.bakery.synth import (
    Mode,
    contour,
    decay,
    delayed,
    faded,
    mastered,
    mix,
    noise,
    struck,
)
from assets.man_over_board.sound.voices import bubble, chime, marimba, run_of


def sounds() -> list[Sound]:
    return [
        Sound("clam-open", mastered(_clam_open(), peak_decibels=-9)),
        Sound("clam-shut", mastered(_clam_shut(), peak_decibels=-7)),
        Sound("pearl", mastered(_pearl(), peak_decibels=-7)),
        Sound("wave-send", mastered(_wave_send(), peak_decibels=-9)),
        Sound("wave-crash", mastered(_wave_crash(), peak_decibels=-9)),
        Sound("thunder", mastered(_thunder(), peak_decibels=-7.5)),
        Sound("nightfall", mastered(_nightfall(), peak_decibels=-12)),
    ]


def _shell_tap(hertz: float, half_life_seconds: float) -> Samples:
    shell = [Mode(1, 1, half_life_seconds), Mode(2.3, 0.6, half_life_seconds * 0.6)]
    return faded(struck(8 * half_life_seconds, hertz, shell), attack_seconds=0.0005)


def _clam_open() -> Samples:
    """A creak is a hinge that sticks and slips, here ever faster."""
    creak = [
        delayed(0.3 * share**0.7, _shell_tap(520 + 300 * share, 0.003) * (0.6 + 0.5 * share))
        for share in np.linspace(0, 1, 20)
    ]
    shimmer = run_of(chime, "C6 D6 G6 C7", step_seconds=0.055, seconds=0.45)
    return mix([*creak, delayed(0.3, 0.45 * shimmer)])


def _clam_shut() -> Samples:
    return mix(
        [
            0.5 * _shell_tap(hertz_of("F5"), 0.006),
            delayed(0.045, _shell_tap(hertz_of("C4"), 0.02)),
            delayed(0.14, 0.3 * bubble(560)),
        ]
    )


def _pearl() -> Samples:
    return mix(
        [
            0.7 * run_of(marimba, "F5 A5 C6", step_seconds=0.055, seconds=0.25),
            delayed(0.165, chime("F6", 0.75)),
            delayed(0.165, 0.5 * chime("A5", 0.75)),
        ]
    )


def _wave_send() -> Samples:
    """Narrow bands of hiss, each higher than the last, swell in turn."""
    seconds = 0.3
    swell = contour(seconds, {0: 0, 0.17: 1, seconds: 0})
    bands = [
        noise(seconds, hertz, 1.3 * hertz, seed=40 + place) * (0.6 + 0.07 * place)
        for place, hertz in enumerate(np.geomspace(250, 3000, 7))
    ]
    return mix(delayed(0.06 * place, band * swell) for place, band in enumerate(bands))


def _wave_crash() -> Samples:
    seconds = 0.95
    weight = noise(seconds, 90, 450, seed=50) * contour(seconds, {0: 0, 0.02: 1, 0.45: 0})
    water = noise(seconds, 450, 1800, seed=51) * contour(seconds, {0: 0, 0.04: 1, 0.65: 0})
    draining = contour(seconds, {0: 0, 0.14: 1, 0.45: 0.45, seconds: 0})
    foam = noise(seconds, 1800, 5000, seed=52) * (1 + 0.3 * noise(seconds, 15, 50, seed=53))
    return np.tanh(0.5 * (1.3 * weight + 0.8 * water + 0.45 * foam * draining))


def _thunder() -> Samples:
    """A crack, then rolls that reach high enough for small speakers."""
    seconds = 2.1
    tearing = 1 + 0.6 * noise(seconds, 25, 80, seed=60)
    crack = noise(seconds, 500, 3000, seed=61) * tearing * decay(seconds, 0.06)
    rolls = contour(seconds, {0: 0.4, 0.12: 1, 0.4: 0.5, 0.6: 0.9, 1: 0.35, 1.2: 0.5, seconds: 0.1})
    rumble = noise(seconds, 50, 170, seed=62) + 0.7 * noise(seconds, 170, 480, seed=63)
    tumbling = 1 + 0.35 * noise(seconds, 5, 16, seed=64)
    return np.tanh(0.55 * (crack + rumble * rolls * tumbling))


def _nightfall() -> Samples:
    """The night's own chord, D minor, coming out like stars."""

    def bowed(note_name: str, seconds: float) -> Samples:
        return faded(chime(note_name, seconds), attack_seconds=0.2)

    stars = run_of(bowed, "D5 A5 C6 F6 D6", step_seconds=0.16, seconds=1.2)
    return faded(stars, attack_seconds=0.55)
