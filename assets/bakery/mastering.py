"""Brings an effect to its place in the mix."""

from collections.abc import Callable

import numpy as np

from assets.bakery.recipes import SAMPLE_RATE, Samples, Sound
from assets.bakery.synth import contour, decay, mastered, mix, noise, timeline

CEILING = 0.55
"""No effect peaks above this, which leaves the rest of full scale to the music."""
EAR_SECONDS = 0.2
"""The ear sums a sound over about this long."""
SMALL_SPEAKER_HERTZ = 220


def effect(name: str, samples: Samples, decibels: float, top_hertz: float = 5500) -> Sound:
    """`decibels` is how loud it seems. Hiss above `top_hertz` would double the size of its file."""
    clean = below(top_hertz, samples)
    levelled = clean * 10 ** (decibels / 20) / _loudness(clean)
    # Limiting makes new overtones, which cost as many bytes as the hiss did.
    limited = below(top_hertz, CEILING * np.tanh(levelled / CEILING)).clip(-CEILING, CEILING)
    return Sound(name, mastered(limited, 20 * np.log10(np.abs(limited).max())))


def below(top_hertz: float, samples: Samples) -> Samples:
    return _filtered(samples, lambda hertz: 1 / (1 + (hertz / top_hertz) ** 32))


def driven(samples: Samples, drive: float) -> Samples:
    """Overloaded, which welds layers together and gives a low thump overtones."""
    return np.tanh(drive * samples / float(np.abs(samples).max()))


def in_the_hall(samples: Samples, tail_seconds: float, wet: float) -> Samples:
    """With the echo of stone walls, which makes it `tail_seconds` longer."""
    walls = noise(tail_seconds, 300, 3500, seed=1) * decay(tail_seconds, tail_seconds / 4)
    walls *= contour(tail_seconds, {0.012: 0, 0.025: 1, tail_seconds: 0})
    length = len(samples) + len(walls)
    echo = np.fft.irfft(np.fft.rfft(samples, length) * np.fft.rfft(walls, length), length)
    return mix([samples, echo * wet * float(np.linalg.norm(samples) / np.linalg.norm(echo))])


def _loudness(samples: Samples) -> float:
    """The level of its loudest moment, leaving out the bass that a laptop cannot play."""
    window = len(timeline(EAR_SECONDS))
    heard = _filtered(
        np.pad(samples, window), lambda hertz: hertz / np.hypot(hertz, SMALL_SPEAKER_HERTZ)
    )
    energy = np.cumsum(heard**2)
    return float(np.sqrt((energy[window:] - energy[:-window]).max() / window))


def _filtered(samples: Samples, gain_at: Callable[[Samples], Samples]) -> Samples:
    # Twice the length, so that the start does not wrap round into the end.
    length = 2 * len(samples)
    hertz = np.fft.rfftfreq(length, 1 / SAMPLE_RATE).astype(np.float64)
    return np.fft.irfft(np.fft.rfft(samples, length) * gain_at(hertz))[: len(samples)]
