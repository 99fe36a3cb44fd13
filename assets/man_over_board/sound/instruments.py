"""The yacht's band: each player's samples, level and place on the stage."""

from assets.bakery.notation import Drum, Instrument, hertz_of
from assets.bakery.recipes import Samples, Sound
from assets.bakery.sampling import sampled
from assets.bakery.synth import Mode, bent, contour, decay, faded, noise, struck, tone

STEEL_PAN = Instrument({"pan-low": "A4", "pan-high": "E5"}, volume=0.2, pan=0.15, rings=True)
SQUEEZEBOX = Instrument({"squeezebox": "G4"}, volume=0.17, pan=-0.15)
OCARINA = Instrument({"ocarina": "B4"}, volume=0.1, pan=0.1)
UKULELE = Instrument({"ukulele": "C4"}, volume=0.11, pan=-0.35)
BASS = Instrument({"bass": "Bb2"}, volume=0.2)

KICK = Drum("kick", volume=0.17)
LOW_BONGO = Drum("bongo", volume=0.15, pan=0.3, semitones=-5)
HIGH_BONGO = Drum("bongo", volume=0.14, pan=0.45)
SHAKER = Drum("shaker", volume=0.12, pan=-0.5)


def sounds() -> list[Sound]:
    return sampled(
        pitched=[
            (STEEL_PAN, _steel_pan),
            (SQUEEZEBOX, _squeezebox),
            (OCARINA, _ocarina),
            (UKULELE, _ukulele),
            (BASS, _bass),
        ],
        drums=[(KICK, _kick()), (HIGH_BONGO, _bongo()), (SHAKER, _shaker())],
    )


def _steel_pan(hertz: float) -> Samples:
    """A pan's octave and twelfth swell just after the blow, and beat a little out of tune."""
    seconds = 0.9
    blow = [Mode(1, 1, 0.15), Mode(2, 0.2, 0.1), Mode(4.01, 0.12, 0.05), Mode(5.4, 0.06, 0.015)]
    bloom = [Mode(2.006, 0.6, 0.13), Mode(2.995, 0.28, 0.09), Mode(5.01, 0.05, 0.07)]
    swell = contour(seconds, {0: 0, 0.035: 1})
    return struck(seconds, hertz, blow) + struck(seconds, hertz, bloom) * swell


def _squeezebox(hertz: float) -> Samples:
    """Two reeds a few cents apart make the warble."""
    seconds = 1.4
    reed = (1, 0.5, 0.55, 0.22, 0.26, 0.1, 0.1, 0.04, 0.035, 0.015)
    reeds = tone(seconds, hertz * 0.999, reed) + 0.4 * tone(seconds, hertz * 1.005, reed)
    return reeds * contour(seconds, {0: 0, 0.025: 1, 0.2: 0.8})


def _ocarina(hertz: float) -> Samples:
    seconds = 1.7
    scoop = contour(seconds, {0: -0.5, 0.05: 0})
    vibrato = tone(seconds, 5) * contour(seconds, {0.2: 0, 0.6: 0.14})
    whistle = tone(seconds, bent(hertz, scoop + vibrato), (1, 0.12, 0.1, 0.02))
    breath = noise(seconds, hertz * 2, hertz * 5, seed=1) * decay(seconds, 0.05)
    return (whistle + 0.12 * breath) * contour(seconds, {0: 0, 0.04: 1, seconds: 0.6})


def _ukulele(hertz: float) -> Samples:
    levels = (1, 0.7, 0.45, 0.25, 0.08, 0.12, 0.09, 0.05, 0.03)
    string = [Mode(n, level, 0.2 / n**0.8) for n, level in enumerate(levels, start=1)]
    return struck(0.9, hertz, string)


def _bass(hertz: float) -> Samples:
    """Rich in overtones, which are all that a laptop's speakers will play of it."""
    levels = (1, 0.65, 0.4, 0.22, 0.12, 0.06)
    string = [Mode(n, level, 0.42 / n**0.8) for n, level in enumerate(levels, start=1)]
    return faded(struck(1.3, hertz, string), attack_seconds=0.008)


def _kick() -> Samples:
    seconds = 0.2
    hertz = 55 + 110 * decay(seconds, 0.015)
    return struck(seconds, hertz, [Mode(1, 1, 0.04), Mode(2.3, 0.3, 0.012)])


def _bongo() -> Samples:
    """Tuned to the tonic; the low bongo is the same skin a fourth down, on the dominant."""
    seconds = 0.18
    hertz = bent(hertz_of("F4"), 2 * decay(seconds, 0.008))
    skin = struck(seconds, hertz, [Mode(1, 1, 0.025), Mode(1.59, 0.4, 0.014), Mode(2.3, 0.3, 0.01)])
    return skin + 0.4 * noise(seconds, 900, 3500, seed=2) * decay(seconds, 0.004)


def _shaker() -> Samples:
    seconds = 0.11
    return noise(seconds, 4000, 7500, seed=3) * contour(seconds, {0: 0, 0.012: 1, 0.05: 0.2})
