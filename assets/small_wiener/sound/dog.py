"""Art's voice: a rough buzz from the throat, shaped by the resonances of a long muzzle."""

from collections.abc import Mapping

import numpy as np

from assets.bakery.recipes import Samples
from assets.bakery.synth import bent, contour, mix, noise, tone
from assets.small_wiener.sound.mastering import driven
from assets.small_wiener.sound.materials import air, glide

Path = Mapping[float, float]

RESONANCE_OCTAVES = 0.3


def bark() -> Samples:
    """The jaw flies open and snaps shut, and the pitch leaps and sags with it: "ruff"."""
    voice = _voice(
        pitch={0: 240, 0.035: 440, 0.08: 390, 0.18: 190},
        jaw={0: 450, 0.04: 920, 0.09: 800, 0.18: 380},
        roughness=0.7,
    )
    return driven(voice, 2.2) * contour(0.18, {0: 0, 0.014: 1, 0.075: 0.85, 0.13: 0.25, 0.18: 0})


def yelp() -> Samples:
    voice = _voice(
        pitch={0: 620, 0.035: 1080, 0.17: 560},
        jaw={0: 800, 0.04: 1250, 0.17: 700},
        roughness=0.2,
    )
    return voice * contour(0.17, {0: 0, 0.015: 1, 0.07: 0.8, 0.17: 0})


def growl(seconds: float) -> Samples:
    voice = _voice(pitch={0: 150, seconds: 200}, jaw={0: 420, seconds: 680}, roughness=1)
    return voice * contour(seconds, {0: 0, 0.02: 1, seconds * 0.7: 0.8, seconds: 0})


def _voice(pitch: Path, jaw: Path, roughness: float) -> Samples:
    """`jaw` is the lowest resonance. A rough throat flaps at half the pitch as well."""
    seconds = max(pitch)
    hertz = bent(1, roughness * noise(seconds, 30, 160, seed=2)) * glide(pitch)
    lowest = glide(jaw)
    resonances = [(lowest, 1), (lowest * 1.9, 0.7), (lowest + 2100, 0.3)]

    def partial(ratio: float) -> Samples:
        gain = 0.25 / ratio**2 + mix(
            level / (1 + (np.log2(hertz * ratio / centre) / RESONANCE_OCTAVES) ** 4)
            for centre, level in resonances
        )
        return gain * tone(seconds, hertz * ratio) / float(np.sqrt(ratio))

    buzz = mix(partial(n) + 0.4 * roughness * partial(n + 0.5) for n in range(1, 18))
    breath = air({second: 1.4 * centre for second, centre in jaw.items()}, 0.9, seed=3)
    return buzz / float(buzz.std() * np.sqrt(2)) + 0.5 * roughness * breath
