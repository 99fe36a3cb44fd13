"""An animal's voice: a rough buzz from the throat, shaped by the resonances of the mouth."""

from collections.abc import Mapping

import numpy as np

from assets.bakery.materials import air, glide
from assets.bakery.recipes import Samples
from assets.bakery.synth import bent, mix, noise, tone

Path = Mapping[float, float]

RESONANCE_OCTAVES = 0.3


def cry(pitch: Path, jaw: Path, roughness: float) -> Samples:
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
