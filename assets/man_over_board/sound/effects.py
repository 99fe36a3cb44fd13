"""Sound effects at the levels that the game plays them. Pitched ones share the theme's key, F."""

import numpy as np

from assets.bakery.notation import hertz_of
from assets.bakery.recipes import Samples, Sound
from assets.bakery.synth import (
    Mode,
    bent,
    contour,
    decay,
    delayed,
    faded,
    mastered,
    mix,
    noise,
    struck,
    tone,
)


def sounds() -> list[Sound]:
    return [
        Sound("bwoop", mastered(_bwoop(), peak_decibels=-11.5)),
        Sound("splash", mastered(_splash(), peak_decibels=-9)),
        Sound("miss", mastered(_miss(), peak_decibels=-9)),
        Sound("new-row", mastered(_paper_swish(), peak_decibels=-10)),
        Sound("game-over", mastered(_game_over(), peak_decibels=-8)),
        Sound("thud", mastered(_thud(), peak_decibels=-5)),
        Sound("menu-move", mastered(_marimba("C5", seconds=0.14), peak_decibels=-8)),
        Sound("menu-choose", mastered(_menu_choose(), peak_decibels=-7)),
        Sound("menu-refuse", mastered(_menu_refuse(), peak_decibels=-8)),
    ]


def _bwoop() -> Samples:
    """Rests on the tonic for most of its length, so that the ear takes that as its pitch."""
    seconds = 0.13
    hertz = bent(hertz_of("F4"), contour(seconds, {0: -9, 0.055: 0}))
    loudness = contour(seconds, {0: 0, 0.012: 0.6, 0.06: 1, seconds: 0})
    return tone(seconds, hertz, (1, 0.22, 0.05)) * loudness


def _bubble(hertz: float) -> Samples:
    """A bubble's pitch climbs as it nears the surface."""
    seconds = 0.07
    rising = bent(hertz, contour(seconds, {0: 0, seconds: 7}))
    return faded(tone(seconds, rising) * decay(seconds, 0.016))


def _splash() -> Samples:
    seconds = 0.5
    slap = noise(seconds, 250, 1400, seed=4) * contour(seconds, {0: 0, 0.015: 1, 0.18: 0})
    wash = contour(seconds, {0: 0, 0.06: 1, 0.22: 0.35, seconds: 0})
    patter = 1 + 0.4 * noise(seconds, 15, 60, seed=5)
    spray = noise(seconds, 1300, 5000, seed=6) * wash * patter
    chance = np.random.default_rng(7)
    drops = [
        delayed(start, _bubble(chance.uniform(600, 1700))) * (1.6 - 3 * start)
        for start in np.linspace(0.08, 0.38, 8) + chance.uniform(-0.015, 0.015, 8)
    ]
    # Rounding off the noise's rare spikes lets the whole splash be louder under the same peak.
    return np.tanh(0.5 * mix([0.8 * slap, 0.55 * spray, 1.5 * _bubble(220), *drops]))


def _miss() -> Samples:
    wood = [Mode(1, 1, 0.016), Mode(1.7, 0.6, 0.011), Mode(2.9, 0.4, 0.007)]
    return struck(0.1, 230, wood)


def _paper_swish() -> Samples:
    seconds = 0.24
    lift = noise(seconds, 700, 2000, seed=8) * contour(seconds, {0: 0, 0.07: 0.7, 0.17: 0})
    slide = noise(seconds, 2200, 5500, seed=9) * contour(seconds, {0.03: 0, 0.13: 1, seconds: 0})
    return (lift + slide) * (1 + 0.2 * noise(seconds, 60, 200, seed=10))


def _muted_horn(note_name: str, seconds: float, sag_semitones: float) -> Samples:
    """The mute opens and closes over the note: "wah"."""
    sag = contour(seconds, {0: -0.6, 0.05: 0, seconds * 0.4: 0, seconds: -sag_semitones})
    wobble = tone(seconds, 6.5) * contour(seconds, {0.2: 0, 0.45: 0.4})
    hertz = bent(hertz_of(note_name), sag + wobble)
    closed = tone(seconds, hertz, (1, 0.4, 0.12))
    opened = tone(seconds, hertz, (0, 0.4, 0.8, 0.6, 0.35, 0.18, 0.08))
    mute = contour(seconds, {0: 0, 0.1: 1, seconds: 0.1})
    return faded(closed + opened * mute, attack_seconds=0.02)


def _game_over() -> Samples:
    """The theme's falling motif in the relative minor, with no climb after it. Then, glub."""
    return mix(
        [
            _muted_horn("A4", 0.26, sag_semitones=0.4),
            delayed(0.27, _muted_horn("F4", 0.26, sag_semitones=0.4)),
            delayed(0.54, _muted_horn("D4", 0.2, sag_semitones=0.4)),
            delayed(0.75, _muted_horn("A3", 0.75, sag_semitones=2)),
            delayed(1.42, 1.6 * _bubble(300)),
            delayed(1.53, 2.4 * _bubble(240)),
        ]
    )


def _thud() -> Samples:
    seconds = 0.35
    hertz = 70 + 90 * decay(seconds, 0.025)
    body = struck(seconds, hertz, [Mode(1, 1, 0.055), Mode(2.2, 0.6, 0.035)])
    sand = noise(seconds, 250, 1300, seed=11) * decay(seconds, 0.05)
    return body + 0.3 * sand


def _marimba(note_name: str, seconds: float) -> Samples:
    bar = [Mode(1, 1, seconds / 5), Mode(4, 0.25, seconds / 14), Mode(9.2, 0.05, 0.004)]
    return faded(struck(seconds, hertz_of(note_name), bar))


def _menu_choose() -> Samples:
    return mix(
        delayed(0.06 * place, _marimba(note_name, seconds=0.32))
        for place, note_name in enumerate(("A4", "C5", "F5"))
    )


def _menu_refuse() -> Samples:
    return mix(
        [
            _muted_horn("C4", 0.09, sag_semitones=0.5),
            delayed(0.11, _muted_horn("A3", 0.15, sag_semitones=1)),
        ]
    )
