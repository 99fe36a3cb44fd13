"""The four bosses' cries, and the syllable that everyone talks in."""

from assets.bakery.mastering import driven, effect
from assets.bakery.materials import air, flutter, glide
from assets.bakery.recipes import Samples, Sound
from assets.bakery.synth import contour, delayed, mix, tone
from assets.small_wiener.sound.throat import cry


def sounds() -> list[Sound]:
    return [
        effect("talk", _syllable(), decibels=-29, top_hertz=2200),
        effect("voice-vacuum", _roar(), decibels=-16, top_hertz=1800),
        effect("voice-duck", _two_quacks(), decibels=-17, top_hertz=2800),
        effect("voice-postmaster", _harrumph(), decibels=-17, top_hertz=1500),
        effect("voice-duchess", _yowl(), decibels=-17, top_hertz=2800),
    ]


def _syllable() -> Samples:
    """Round, so that it is neither shrill nor lost when it is shifted a long way."""
    hum = tone(0.055, glide({0: 415, 0.015: 440, 0.055: 440}), (1, 0.5, 0.25))
    return hum * contour(0.055, {0: 0, 0.006: 1, 0.055: 0.3})


def _roar() -> Samples:
    seconds = 0.7
    speed = glide({0: 0.4, 0.22: 1, 0.45: 1.06, seconds: 0.6})
    motor = tone(seconds, 110 * speed, [n**-0.5 for n in range(1, 10)])
    turbine = tone(seconds, 1320 * speed)
    hose = air({0: 300, 0.22: 800, seconds: 450}, 0.7, seed=150)
    roar = driven(flutter(motor + hose, 27, depth=0.45), 2.5) + 0.25 * turbine
    return roar * contour(seconds, {0: 0.2, 0.12: 1, 0.5: 1, seconds: 0.3})


def _two_quacks() -> Samples:
    return mix([0.8 * _quack(0.13, 290), delayed(0.18, _quack(0.25, 260))])


def _quack(seconds: float, hertz: float) -> Samples:
    """A bill is small and hard, so its resonance is far above the pitch."""
    voice = cry(
        pitch={0: hertz, 0.03: 1.12 * hertz, seconds: 0.78 * hertz},
        jaw={0: 700, 0.035: 1250, seconds: 1000},
        roughness=0.25,
    )
    return driven(voice, 2) * contour(seconds, {0: 0, 0.012: 1, 0.75 * seconds: 0.8, seconds: 0})


def _harrumph() -> Samples:
    """A breath, a rolled r, and the lips shut on it."""
    ha = cry({0: 135, 0.1: 120}, jaw={0: 750, 0.1: 680}, roughness=1)
    ha *= contour(0.1, {0: 0, 0.02: 0.7, 0.1: 0})
    rumph = cry({0: 115, 0.12: 165, 0.34: 88}, jaw={0: 480, 0.13: 640, 0.34: 240}, roughness=0.6)
    rolled = 1 - contour(0.34, {0.08: 0.8, 0.14: 0}) * tone(0.34, 14) ** 2
    rumph *= rolled * contour(0.34, {0: 0, 0.02: 0.8, 0.13: 1, 0.24: 0.6, 0.34: 0})
    return mix([ha, delayed(0.12, rumph)])


def _yowl() -> Samples:
    """The mouth opens wide and rounds again: "mee-ow"."""
    seconds = 0.7
    voice = cry(
        pitch={0: 470, 0.18: 800, 0.36: 740, seconds: 390},
        jaw={0: 500, 0.16: 1500, 0.38: 1250, seconds: 520},
        roughness=0.15,
    )
    return driven(voice, 1.6) * contour(seconds, {0: 0, 0.02: 0.4, 0.16: 1, 0.5: 0.8, seconds: 0.2})
