"""Small Wiener's band: a harpsichord and a chamber organ, kept in time by the castle's clock."""

import math
from dataclasses import replace

from assets.bakery.notation import Drum, Harmony, Instrument, Phrase, hertz_of, together
from assets.bakery.recipes import Samples, Sound
from assets.bakery.sampling import sampled
from assets.bakery.synth import Mode, contour, decay, delayed, faded, mix, noise, struck, tone
from assets.launcher.music.arrangement import Band
from assets.launcher.music.drumming import drummed, on_the_first_beat
from assets.launcher.music.tune import TRIPLETS, Mood

HARPSICHORD = Instrument({"harpsichord-low": "C4", "harpsichord-high": "D5"}, volume=0.215)
LEFT_HAND = replace(HARPSICHORD, volume=0.115, pan=-0.4)
ORGAN = Instrument({"organ-low": "F4", "organ-high": "D5"}, volume=0.12, pan=-0.1)
QUIET_ORGAN = replace(ORGAN, volume=0.06, pan=0.35)

TICK = Drum("escapement", volume=0.19, pan=0.5)
TOCK = Drum("escapement", volume=0.19, pan=-0.5, semitones=-5)
RATCHET = Drum("ratchet", volume=0.17, pan=0.3)
BELL = Drum("bell", volume=0.12, pan=0.25)

FIGURES = {
    Mood.VERSE: "123 2-. 123 2-.",
    Mood.BRIDGE: "132 3-. 132 3-.",
    Mood.LULL: "1-- 2-- 3-- 2--",
}
PENDULUM = {TICK: "X.. ... X.. ...", TOCK: "... X.. ... X.."}
CLOCK_RHYTHMS = {
    Mood.VERSE: PENDULUM,
    Mood.BRIDGE: {TICK: "..x ... ..x ...", TOCK: "... X.. ... X.."},
    Mood.LULL: PENDULUM,
}
WINDING_UP = {TICK: "X.. ... ... ...", TOCK: "... X.. ... ...", RATCHET: "... ... x.. X.."}


def _chords(mood: Mood, harmony: Harmony) -> Phrase:
    return TRIPLETS.broken_chords(LEFT_HAND, harmony, FIGURES[mood])


def _percussion(mood: Mood) -> Phrase:
    # The bell is a C, and strikes only where the chord has one.
    chimes = on_the_first_beat(BELL, every_bars=4 if mood is Mood.LULL else 8)
    return together(drummed(CLOCK_RHYTHMS[mood], WINDING_UP), chimes)


BAND = Band(HARPSICHORD, ORGAN, QUIET_ORGAN, _chords, _percussion)


def sounds() -> list[Sound]:
    return sampled(
        pitched=[(HARPSICHORD, _harpsichord), (ORGAN, _organ)],
        drums=[(TICK, _escapement()), (RATCHET, _ratchet()), (BELL, _bell())],
    )


def _harpsichord(hertz: float) -> Samples:
    """Plucked near its end, a string keeps its overtones. A second sounds an octave higher."""
    seconds = 1.3
    pluck_point = 0.14
    dull_above_hertz = 4500
    string = []
    for n in range(1, int(2 * dull_above_hertz / hertz)):
        plucked = math.sin(n * math.pi * pluck_point) / n**1.1
        dulling = math.hypot(1, n * hertz / dull_above_hertz)
        string.append(Mode(n, plucked / dulling, 0.5 / n**0.45))
    octave = struck(seconds, hertz * 2.002, string[: len(string) // 2])
    quill = noise(seconds, 1500, 5000, seed=6) * decay(seconds, 0.004)
    # The jacks pluck one after the other, which also keeps their peaks apart.
    return mix([struck(seconds, hertz, string), delayed(0.007, 0.25 * octave), 0.15 * quill])


def _organ(hertz: float) -> Samples:
    """Wooden pipes, which spit a little as they start to speak."""
    seconds = 1.45
    pipes = tone(seconds, hertz, (1, 0.4, 0.24, 0.2, 0.03, 0.06, 0, 0.04))
    chiff = noise(seconds, hertz * 3, hertz * 6, seed=7) * decay(seconds, 0.02)
    bellows = 1 + 0.05 * tone(seconds, 5.5)
    return (pipes * bellows + 0.25 * chiff) * contour(seconds, {0: 0, 0.03: 1, seconds: 0.8})


def _escapement() -> Samples:
    seconds = 0.07
    case = [Mode(1, 1, 0.008), Mode(1.83, 0.6, 0.006), Mode(3.1, 0.35, 0.004)]
    pallet = noise(seconds, 2000, 6000, seed=8) * decay(seconds, 0.002)
    return struck(seconds, hertz_of("C6"), case) + 0.5 * pallet


def _ratchet() -> Samples:
    """One turn of a key: six teeth, in about a beat."""
    seconds = 0.04
    pawl = [Mode(1, 1, 0.004), Mode(1.6, 0.7, 0.005), Mode(2.7, 0.3, 0.003)]
    return mix(
        delayed(0.102 * tooth, faded(struck(seconds, 1700 + 70 * tooth, pawl), 0.0005))
        * (0.6 + 0.08 * tooth)
        for tooth in range(6)
    )


def _bell() -> Samples:
    """A real bell's minor third would sour the major chords, so this one has none."""
    bronze = [
        Mode(0.5, 0.5, 0.5),
        Mode(1, 1, 0.4),
        Mode(1.004, 0.4, 0.4),
        Mode(2, 0.6, 0.25),
        Mode(3, 0.3, 0.16),
        Mode(4.16, 0.25, 0.08),
        Mode(5.43, 0.15, 0.05),
    ]
    return struck(1.2, hertz_of("C5"), bronze)
