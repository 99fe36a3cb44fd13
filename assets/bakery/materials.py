"""The small sounds of air, steel, wood and clockwork that the effects are built from."""

from collections.abc import Iterable, Mapping

import numpy as np

from assets.bakery.notation import hertz_of
from assets.bakery.recipes import SAMPLE_RATE, Samples
from assets.bakery.synth import (
    Mode,
    bent,
    contour,
    decay,
    delayed,
    faded,
    mix,
    noise,
    struck,
    tone,
)


def glide(hertz_by_second: Mapping[float, float]) -> Samples:
    """A path of pitches, which lasts until its last point."""
    octaves = {second: np.log2(hertz) for second, hertz in hertz_by_second.items()}
    return np.exp2(contour(max(hertz_by_second), octaves))


def air(hertz_by_second: Mapping[float, float], width_octaves: float, seed: int) -> Samples:
    """Steady hiss whose centre follows a path. The narrower it is, the more it whistles."""
    seconds, centre = max(hertz_by_second), glide(hertz_by_second)
    edges = np.geomspace(70, 11_000, 30)
    hiss = mix(
        noise(seconds, low, low * 1.19, seed=100 * seed + band)
        * np.exp(-((np.log2(low / centre) / width_octaves) ** 2))
        for band, low in enumerate(edges)
    )
    return hiss / float(hiss.std() * np.sqrt(2))


def whoosh(hertz_by_second: Mapping[float, float], width_octaves: float, seed: int) -> Samples:
    """Something going past, which is loudest at the second point of its path."""
    _, nearest, *_, end = sorted(hertz_by_second)
    passing = contour(end, {0: 0.15, nearest: 1, (nearest + end) / 2: 0.4, end: 0})
    return air(hertz_by_second, width_octaves, seed) * passing


def burst(seconds: float, low_hertz: float, high_hertz: float, seed: int) -> Samples:
    return faded(noise(seconds, low_hertz, high_hertz, seed) * decay(seconds, seconds / 5), 0.0005)


def crunch(seconds: float, low_hertz: float, high_hertz: float, seed: int) -> Samples:
    """A burst in grains, as of straw, grit or splinters."""
    grains = noise(seconds, 40, 220, seed + 1) ** 2
    return burst(seconds, low_hertz, high_hertz, seed) * (0.3 + grains)


def thump(seconds: float, hertz: float, drop_octaves: float = 1.5) -> Samples:
    """Weight. Its pitch falls at once to `hertz`."""
    falling = bent(hertz, 12 * drop_octaves * decay(seconds, seconds / 10))
    body = [Mode(1, 1, seconds / 4), Mode(2.1, 0.35, seconds / 7)]
    return faded(struck(seconds, falling, body), 0.001)


def wood(seconds: float, hertz: float) -> Samples:
    block = [Mode(1, 1, seconds / 6), Mode(1.72, 0.7, seconds / 8), Mode(2.9, 0.4, seconds / 12)]
    return faded(struck(seconds, hertz, block), 0.0005)


def plate(seconds: float, hertz: float) -> Samples:
    """Armour or a casting, whose crowded overtones have no clear pitch."""
    ratios = (1, 1.47, 2.09, 2.56, 3.37, 4.18, 5.43, 6.79)
    modes = [Mode(ratio, ratio**-0.4, seconds / 5 / ratio**0.45) for ratio in ratios]
    return faded(struck(seconds, hertz, modes), 0.0005) / 3


def steel(seconds: float, note_name: str) -> Samples:
    """A blade, whose two faces ring a little apart and so shimmer."""
    life = seconds / 5
    blade = [
        Mode(1, 1, life),
        Mode(1.006, 0.5, life),
        Mode(2.01, 0.35, life * 0.7),
        Mode(2.76, 0.5, life * 0.55),
        Mode(2.78, 0.3, life * 0.55),
        Mode(4.07, 0.25, life * 0.35),
        Mode(5.4, 0.25, life * 0.25),
    ]
    return faded(struck(seconds, hertz_of(note_name), blade), 0.0005) / 2


def chime(seconds: float, note_name: str) -> Samples:
    return tine(seconds, hertz_of(note_name))


def tine(seconds: float, hertz: float) -> Samples:
    """A tooth of a music box's comb, with the ping of the pin that plucks it."""
    tooth = [
        Mode(1, 1, seconds / 5),
        Mode(1.003, 0.25, seconds / 4),
        Mode(2, 0.22, seconds / 9),
        Mode(3, 0.08, seconds / 14),
        Mode(6.27, 0.2, 0.018),
    ]
    return faded(struck(seconds, hertz, tooth), 0.001)


def click(hertz: float) -> Samples:
    pawl = [Mode(1, 1, 0.004), Mode(1.6, 0.7, 0.003), Mode(2.7, 0.4, 0.002)]
    return faded(struck(0.03, hertz, pawl), 0.0003)


def ratchet(starts: Iterable[float], first_hertz: float, last_hertz: float) -> Samples:
    """A tooth at each start, gliding in pitch and growing louder."""
    seconds = list(starts)
    pitches = np.geomspace(first_hertz, last_hertz, len(seconds))
    levels = np.linspace(0.45, 1, len(seconds))
    return mix(
        level * delayed(second, click(hertz))
        for second, hertz, level in zip(seconds, pitches, levels, strict=True)
    )


def spring(seconds: float, hertz: float, rise_semitones: float) -> Samples:
    wobble = 2.5 * tone(seconds, 26) * decay(seconds, seconds / 3)
    pitch = bent(hertz, contour(seconds, {0: 0, seconds * 0.7: rise_semitones}) + wobble)
    return faded(tone(seconds, pitch, (1, 0.5, 0.35, 0.15, 0.1)) * decay(seconds, seconds / 3.5))


def flutter(samples: Samples, hertz: float, depth: float) -> Samples:
    """Chopped, as by something that spins or flaps."""
    turns = np.arange(len(samples)) * hertz / SAMPLE_RATE
    chopped: Samples = samples * (1 - depth * np.sin(np.pi * turns) ** 2)
    return chopped
