"""Art's voice."""

from assets.bakery.mastering import driven
from assets.bakery.recipes import Samples
from assets.bakery.synth import contour
from assets.small_wiener.sound.throat import cry


def bark() -> Samples:
    """The jaw flies open and snaps shut, and the pitch leaps and sags with it: "ruff"."""
    voice = cry(
        pitch={0: 240, 0.035: 440, 0.08: 390, 0.18: 190},
        jaw={0: 450, 0.04: 920, 0.09: 800, 0.18: 380},
        roughness=0.7,
    )
    return driven(voice, 2.2) * contour(0.18, {0: 0, 0.014: 1, 0.075: 0.85, 0.13: 0.25, 0.18: 0})


def yelp() -> Samples:
    voice = cry(
        pitch={0: 620, 0.035: 1080, 0.17: 560},
        jaw={0: 800, 0.04: 1250, 0.17: 700},
        roughness=0.2,
    )
    return voice * contour(0.17, {0: 0, 0.015: 1, 0.07: 0.8, 0.17: 0})


def growl(seconds: float) -> Samples:
    voice = cry(pitch={0: 150, seconds: 200}, jaw={0: 420, seconds: 680}, roughness=1)
    return voice * contour(seconds, {0: 0, 0.02: 1, seconds * 0.7: 0.8, seconds: 0})
