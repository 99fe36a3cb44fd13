"""The players who join the band beyond the title. Each has one sample, and so a narrow range."""

from assets.bakery.mastering import below
from assets.bakery.notation import Instrument
from assets.bakery.recipes import Samples, Sound
from assets.bakery.sampling import sampled
from assets.bakery.synth import Mode, bent, contour, decay, faded, mix, noise, struck, tone

SAUCEPAN = Instrument({"saucepan": "D5"}, volume=0.27, pan=0.1, rings=True)
FLUTE = Instrument({"flute": "E5"}, volume=0.12, pan=-0.1)
HORN = Instrument({"post-horn": "D5"}, volume=0.15, pan=0.15)
REED = Instrument({"reed": "D5"}, volume=0.17, pan=-0.15)


def sounds() -> list[Sound]:
    voices = [
        (SAUCEPAN, _saucepan),
        (FLUTE, _flute),
        (HORN, lambda hertz: brass(1.3, hertz)),
        (REED, _reed),
    ]
    return sampled(pitched=voices, drums=[])


def brass(seconds: float, hertz: float) -> Samples:
    """The lips find the note from below, and the harder they blow, the more overtones speak."""
    pitch = bent(hertz, -0.7 * decay(seconds, 0.014))
    breath = contour(seconds, {0: 0.15, 0.035: 1, 0.13: 0.86, seconds: 0.8})
    levels = (1, 0.85, 0.6, 0.4, 0.24, 0.13)
    return mix(
        level * tone(seconds, n * pitch) * breath**n for n, level in enumerate(levels, start=1)
    )


def _saucepan(hertz: float) -> Samples:
    """There is a little water in it, which bends the note."""
    seconds = 0.42
    copper = [
        Mode(1, 1, 0.085),
        Mode(2.01, 0.4, 0.07),
        Mode(2.74, 0.55, 0.045),
        Mode(3.93, 0.4, 0.03),
        Mode(5.3, 0.3, 0.016),
    ]
    return faded(struck(seconds, bent(hertz, 0.6 * decay(seconds, 0.012)), copper), 0.0005)


def _flute(hertz: float) -> Samples:
    """Blown across like a bottle, so that the wind is heard in it."""
    seconds = 1.8
    vibrato = 0.11 * tone(seconds, 5) * contour(seconds, {0.2: 0, 0.6: 1})
    pipe = tone(seconds, bent(hertz, vibrato), (1, 0.2, 0.12))
    wind = noise(seconds, 0.9 * hertz, 1.2 * hertz, seed=7) * (0.05 + 0.3 * decay(seconds, 0.04))
    return below(3.4 * hertz, pipe + wind) * contour(seconds, {0: 0, 0.04: 1, seconds: 0.75})


def _reed(hertz: float) -> Samples:
    """A squeezebox: one nasal reed, and a duller one that beats against it."""
    seconds = 1.3
    nasal = tone(seconds, hertz, (1, 0.35, 0.75, 0.3, 0.4, 0.14, 0.16))
    second = tone(seconds, hertz * 1.006, (0.3, 0.2))
    return (nasal + second) * contour(seconds, {0: 0, 0.018: 1, 0.1: 0.8})
