"""A small synthesizer. Signals are arrays: multiply to apply an envelope, add to layer.

Tones are sums of sines, so nothing aliases: an overtone too high for the sample rate is left out.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from assets.bakery.recipes import SAMPLE_RATE, Samples

NYQUIST_HERTZ = SAMPLE_RATE / 2


class Mode(NamedTuple):
    """One of the ways in which a struck or plucked thing rings."""

    ratio: float
    """Its frequency, as a multiple of the fundamental."""
    level: float
    half_life_seconds: float


def timeline(seconds: float) -> Samples:
    """The time of each sample."""
    return np.arange(round(seconds * SAMPLE_RATE), dtype=np.float64) / SAMPLE_RATE


def contour(seconds: float, value_by_second: Mapping[float, float]) -> Samples:
    """An envelope or a pitch bend: eases from each value to the next, and holds the last."""
    times, values = zip(*sorted(value_by_second.items()), strict=True)
    indices = np.arange(len(times))
    progress, index = np.modf(np.interp(timeline(seconds), times, indices))
    eased: Samples = np.interp(index + progress**2 * (3 - 2 * progress), indices, values)
    return eased


def decay(seconds: float, half_life_seconds: float) -> Samples:
    return np.exp2(-timeline(seconds) / half_life_seconds)


def bent(hertz: float, semitones: Samples) -> Samples:
    return hertz * np.exp2(semitones / 12)


def tone(seconds: float, hertz: float | Samples, harmonics: Sequence[float] = (1,)) -> Samples:
    """A steady or gliding pitch. `harmonics` gives their levels, from the fundamental up."""
    silence = np.zeros_like(timeline(seconds))
    phase = np.cumsum(silence + hertz) * (2 * np.pi / SAMPLE_RATE)
    playable = harmonics[: int(NYQUIST_HERTZ / np.max(hertz))]
    waves = (level * np.sin(number * phase) for number, level in enumerate(playable, start=1))
    return sum(waves, silence)


def struck(seconds: float, hertz: float | Samples, modes: Iterable[Mode]) -> Samples:
    """A string, bar or drumhead, whose overtones each die away at their own rate."""
    return mix(
        mode.level * tone(seconds, hertz * mode.ratio) * decay(seconds, mode.half_life_seconds)
        for mode in modes
    )


def noise(seconds: float, low_hertz: float, high_hertz: float, seed: int) -> Samples:
    """Hiss that falls by 18 dB an octave outside a band, as strong as a sine whatever the band."""
    white = np.random.default_rng(seed).standard_normal(round(seconds * SAMPLE_RATE))
    hertz = np.fft.rfftfreq(len(white), 1 / SAMPLE_RATE)
    high_pass = hertz**3 / np.hypot(hertz**3, low_hertz**3)
    low_pass = high_hertz**3 / np.hypot(hertz**3, high_hertz**3)
    band = np.fft.irfft(np.fft.rfft(white) * high_pass * low_pass, len(white))
    return band / float(band.std() * np.sqrt(2))


def delayed(seconds: float, samples: Samples) -> Samples:
    return np.pad(samples, (round(seconds * SAMPLE_RATE), 0))


def mix(layers: Iterable[Samples]) -> Samples:
    """Adds layers of any lengths, all starting together."""
    total = np.zeros(0)
    for layer in layers:
        total = np.pad(total, (0, max(0, len(layer) - len(total))))
        total[: len(layer)] += layer
    return total


def faded(samples: Samples, attack_seconds: float = 0.002, release_share: float = 0.25) -> Samples:
    """Starts and ends on silence, so that neither end clicks."""
    seconds = len(samples) / SAMPLE_RATE
    last_second = seconds - 1 / SAMPLE_RATE
    rise = contour(seconds, {0: 0, attack_seconds: 1})
    fall = contour(seconds, {last_second * (1 - release_share): 1, last_second: 0})
    return samples * rise * fall


def mastered(samples: Samples, peak_decibels: float) -> Samples:
    """Ready to bake: faded, centred on zero, and peaking this far from full scale."""
    shaped = faded(samples)
    # Subtracting a constant would lift the ends off silence again, so subtract a smooth hump.
    hump = np.hanning(len(shaped))
    centred: Samples = shaped - hump * (shaped.sum() / hump.sum())
    return centred * float(10 ** (peak_decibels / 20) / np.abs(centred).max())
