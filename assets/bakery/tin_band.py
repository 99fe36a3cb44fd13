"""The voices of a tin parade, which plays both in the hall and in Tower Defender."""

from assets.bakery.recipes import Samples
from assets.bakery.synth import Mode, bent, contour, decay, delayed, faded, mix, noise, struck, tone


def tin_horn(hertz: float) -> Samples:
    """It starts flat and dull, and brightens as the breath catches."""
    seconds = 1.4
    vibrato = tone(seconds, 6) * contour(seconds, {0.25: 0, 0.6: 0.12})
    pitch = bent(hertz, contour(seconds, {0: -0.5, 0.035: 0}) + vibrato)
    body = tone(seconds, pitch, (1, 0.5, 0.15))
    blare = tone(seconds, pitch, (0, 0.25, 0.5, 0.38, 0.22, 0.12, 0.06, 0.03))
    breath = contour(seconds, {0: 0, 0.045: 1, 0.25: 0.65})
    return (body + blare * breath) * contour(seconds, {0: 0, 0.018: 1, 0.25: 0.8, seconds: 0.65})


def tin_drum(seed: int) -> Samples:
    seconds = 0.14
    lid = [Mode(1, 1, 0.016), Mode(1.5, 0.6, 0.02), Mode(2.6, 0.45, 0.016), Mode(4.3, 0.3, 0.012)]
    rattle = noise(seconds, 1800, 6500, seed) * decay(seconds, 0.02)
    return faded(struck(seconds, 392, lid) + 0.9 * rattle)


def drum_roll(stroke_seconds: float) -> Samples:
    """Nine strokes to a beat, swelling towards the next."""
    return mix(
        delayed(stroke_seconds * stroke, tin_drum(seed=20 + stroke)) * (0.4 + 0.07 * stroke)
        for stroke in range(9)
    )


def cymbal() -> Samples:
    seconds = 0.7
    plate = [Mode(ratio, 0.22, 0.11) for ratio in (1, 1.34, 1.79, 2.21, 2.76)]
    return struck(seconds, 2300, plate) + noise(seconds, 3500, 8000, seed=11) * decay(seconds, 0.11)
