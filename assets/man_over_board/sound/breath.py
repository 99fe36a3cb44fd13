"""The sounds of a man who is running out of air."""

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
from assets.man_over_board.sound.voices import bubble


def sounds() -> list[Sound]:
    return [
        Sound("heartbeat", mastered(_heartbeat(), peak_decibels=-7)),
        Sound("gasp", mastered(_gasp(), peak_decibels=-8)),
        Sound("drown", mastered(_drown(), peak_decibels=-7.5)),
    ]


def _heartbeat() -> Samples:
    return mix([_thump("C3", 0.15), delayed(0.15, 0.8 * _thump("F3", 0.13))])


def _thump(note_name: str, seconds: float) -> Samples:
    """Far higher than a real heart, which a laptop's speakers could not play."""
    hertz = bent(hertz_of(note_name), 5 * decay(seconds, 0.01))
    chest = [
        Mode(0.5, 0.35, 0.03),
        Mode(1, 0.7, 0.028),
        Mode(2, 1, 0.028),
        Mode(3, 0.75, 0.022),
        Mode(4, 0.3, 0.014),
    ]
    return faded(struck(seconds, hertz, chest), attack_seconds=0.006)


def _gasp() -> Samples:
    """Breath through a mouth that opens from "huh" to "hah", and snaps shut on a gulp."""
    seconds = 0.36
    opening = contour(seconds, {0.03: 0, 0.24: 1})
    huh = noise(seconds, 480, 640, seed=30) + 0.6 * noise(seconds, 1000, 1200, seed=31)
    hah = noise(seconds, 800, 1000, seed=32) + 0.9 * noise(seconds, 1450, 1750, seed=33)
    teeth = noise(seconds, 2600, 3400, seed=34)
    rising = bent(hertz_of("A3"), contour(seconds, {0: 0, 0.3: 8}))
    voice = tone(seconds, rising, (0.5, 0.6, 1, 0.6, 0.4, 0.15))
    breath = huh * (1 - opening) + (hah + 0.4 * teeth) * opening + 0.7 * voice
    drawn_in = contour(seconds, {0: 0, 0.04: 0.55, 0.26: 1, 0.33: 0})
    return mix([breath * drawn_in, delayed(0.35, 2.5 * _glug("F4"))])


def _glug(note_name: str) -> Samples:
    """The pitch dips as the throat closes, and leaps as the bubble gets past."""
    seconds = 0.14
    hertz = bent(hertz_of(note_name), contour(seconds, {0: 2, 0.03: -6, 0.11: 3}))
    loudness = contour(seconds, {0: 0, 0.008: 0.8, 0.03: 0.4, 0.07: 1, seconds: 0})
    return tone(seconds, hertz, (1, 0.45, 0.15)) * loudness


def _drown() -> Samples:
    """A bottle filling up, in ever slower glugs, and the last small bubbles."""
    glugs = {0: "G4", 0.14: "F4", 0.29: "D4", 0.46: "C4", 0.66: "A3"}
    seconds = 0.85
    gurgle = noise(seconds, 400, 1300, seed=35) * (1 + noise(seconds, 12, 35, seed=36))
    return mix(
        [
            *(delayed(start, _glug(note_name)) for start, note_name in glugs.items()),
            0.09 * gurgle * contour(seconds, {0: 0, 0.08: 1, seconds: 0}),
            delayed(0.87, 0.7 * bubble(620)),
            delayed(0.97, 0.6 * bubble(930)),
            delayed(1.04, 0.35 * bubble(1250)),
        ]
    )
