"""The castle's band: each player's samples, level and place on the stage."""

import math
from dataclasses import replace

import numpy as np

from assets.bakery.mastering import driven
from assets.bakery.materials import burst, click, thump, tine, wood
from assets.bakery.notation import Drum, Instrument, hertz_of
from assets.bakery.recipes import Samples, Sound
from assets.bakery.sampling import sampled
from assets.bakery.synth import Mode, bent, contour, decay, delayed, faded, mix, struck, tone

MUSIC_BOX = Instrument(
    {"music-box-low": "D5", "music-box-high": "E6"}, volume=0.19, pan=0.2, rings=True, octaves_up=1
)
DAMPED_MUSIC_BOX = replace(MUSIC_BOX, volume=0.24, rings=False)
ORGAN = Instrument({"organ-low": "D4", "organ-high": "Eb5"}, volume=0.125, pan=-0.1)
PEDAL = Instrument({"organ-pedal": "A2"}, volume=0.095)
HARPSICHORD = Instrument({"harpsichord-low": "C4", "harpsichord-high": "Eb5"}, volume=0.23, pan=0.1)
BASS = Instrument({"bass": "A2"}, volume=0.1)

TICK = Drum("escapement", volume=0.14, pan=0.45)
TOCK = Drum("escapement", volume=0.14, pan=-0.45, semitones=-5)
KETTLE = Drum("kettle", volume=0.13, pan=-0.15)
LOW_KETTLE = Drum("kettle", volume=0.13, pan=0.15, semitones=-5)
KICK = Drum("kick", volume=0.155)
SNARE = Drum("snare", volume=0.18, pan=0.1)
GEARS = Drum("gears", volume=0.16, pan=0.4)

GEARS_BEATS_PER_MINUTE = 132
"""`GEARS` is two beats of sixteenths at this tempo, which cost one note and not eight."""


def sounds() -> list[Sound]:
    return sampled(
        pitched=[
            (MUSIC_BOX, lambda hertz: tine(1.1, hertz)),
            (ORGAN, lambda hertz: _pipes(1.6, hertz)),
            (PEDAL, _pedal),
            (HARPSICHORD, _harpsichord),
            (BASS, _bass),
        ],
        drums=[
            (TICK, mix([wood(0.07, hertz_of("D6")), 0.5 * click(2600)])),
            (KETTLE, _kettle()),
            (KICK, driven(mix([thump(0.17, 58, drop_octaves=2), 0.3 * click(900)]), 1.8)),
            (SNARE, _snare()),
            (GEARS, _gears()),
        ],
    )


def _pipes(seconds: float, hertz: float) -> Samples:
    """Ranks at the octaves and fifths. The small pipes speak first, and one rank beats slowly."""
    principal = tone(seconds, hertz, (1, 0.2, 0.3)) * contour(seconds, {0: 0, 0.035: 1})
    mixture = tone(seconds, hertz, (0, 0.45, 0, 0.33, 0, 0.16))
    celeste = tone(seconds, hertz * 1.004, (0.2,))
    return principal + (mixture + celeste) * contour(seconds, {0: 0, 0.012: 1.2, 0.09: 1})


def organ_chord(seconds: float, note_names: str) -> Samples:
    return faded(mix(_pipes(seconds, hertz_of(name)) for name in note_names.split()))


def _pedal(hertz: float) -> Samples:
    """Rich in overtones, which are all that a laptop's speakers will play of it."""
    seconds = 1.6
    reed = tone(seconds, hertz, (1, 0.7, 0.45, 0.35, 0.1, 0.18))
    return reed * contour(seconds, {0: 0, 0.04: 1})


def _harpsichord(hertz: float) -> Samples:
    """Two choirs of strings, plucked a moment apart and near their ends."""
    seconds = 0.7
    pluck_point = 0.12
    string = [
        Mode(n, math.sin(n * math.pi * pluck_point) / n**1.15, 0.42 / n**0.4)
        for n in range(1, int(5600 / hertz))
    ]
    second_choir = struck(seconds - 0.006, hertz * 1.002, string)
    quill = burst(0.02, 1500, 5000, seed=4)
    return mix([struck(seconds, hertz, string), delayed(0.006, 0.35 * second_choir), 0.15 * quill])


def _bass(hertz: float) -> Samples:
    seconds = 0.6
    string = [Mode(n, 1 / n, 0.35 / n**0.7) for n in range(1, 11)]
    return driven(struck(seconds, hertz, string), 2) * decay(seconds, 0.45)


def _kettle() -> Samples:
    """Tuned to the tonic; the low kettle is the same skin a fourth down, on the dominant."""
    seconds = 0.6
    hertz = bent(hertz_of("D3"), 1.5 * decay(seconds, 0.02))
    skin = [Mode(1, 1, 0.15), Mode(1.5, 0.6, 0.12), Mode(1.98, 0.4, 0.09), Mode(2.44, 0.2, 0.06)]
    return mix([struck(seconds, hertz, skin), 0.5 * burst(0.05, 200, 900, seed=5)])


def _snare() -> Samples:
    """A tin lid with loose screws on it."""
    return driven(mix([thump(0.09, 196, drop_octaves=0.6), burst(0.16, 1100, 4500, seed=6)]), 2)


def _gears() -> Samples:
    step_seconds = 60 / GEARS_BEATS_PER_MINUTE / 4
    tick = [(1760, 0.7), (2350, 0.4), (2090, 1), (2350, 0.45)]
    tock = [(1400, 0.7), (2350, 0.4), (2090, 1), (2200, 0.55)]
    ticking = mix(
        level * delayed(step * step_seconds, wood(0.05, hertz))
        for step, (hertz, level) in enumerate(tick + tock)
    )
    # Mastering fades the last quarter of a sample, which must not be the last two teeth.
    return np.pad(ticking, (0, len(ticking) // 3))
