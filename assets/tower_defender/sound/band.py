"""The toy band: each player's samples, level and place on the stage."""

from dataclasses import replace

from assets.bakery.mastering import below, driven
from assets.bakery.materials import burst, click, plate, ratchet, thump, wood
from assets.bakery.notation import Drum, Instrument, hertz_of
from assets.bakery.recipes import Samples, Sound
from assets.bakery.sampling import sampled
from assets.bakery.synth import Mode, bent, contour, faded, mix, noise, struck, tone
from assets.bakery.tin_band import cymbal, drum_roll, tin_drum, tin_horn

BEATS_PER_MINUTE = 108
"""The tempo at which the samples of the roll and the ratchet fill a beat."""

TOY_PIANO = Instrument({"toy-piano-low": "D4", "toy-piano-high": "Eb5"}, volume=0.25, pan=0.1)
GLOCKENSPIEL = Instrument(
    {"glockenspiel-low": "C6", "glockenspiel-high": "G6"},
    volume=0.18,
    pan=0.25,
    rings=True,
    octaves_up=1,
)
WHISTLE = Instrument(
    {"whistle-low": "C6", "whistle-high": "G6"}, volume=0.11, pan=-0.15, octaves_up=1
)
OCARINA = Instrument({"ocarina-low": "Bb4", "ocarina-high": "F5"}, volume=0.13, pan=-0.1)
HORN = Instrument({"tin-horn-low": "D4", "tin-horn-high": "Eb5"}, volume=0.18, pan=-0.1)
KAZOO = Instrument({"kazoo-low": "B3", "kazoo-high": "F4"}, volume=0.19, pan=0.15, octaves_up=-1)
TUBA = Instrument({"tuba": "A2"}, volume=0.21)

SPARKLE = replace(GLOCKENSPIEL, volume=0.07, pan=0.45)
FIFE = replace(WHISTLE, volume=0.05)
LEFT_HAND = replace(TOY_PIANO, volume=0.12, pan=-0.35)
BACK_ROW = replace(HORN, volume=0.075, pan=-0.4)
SOFT_TUBA = replace(TUBA, volume=0.165)

SNARE = Drum("tin-drum", volume=0.17, pan=0.3)
ROLL = Drum("drum-roll", volume=0.14, pan=0.3)
CYMBAL = Drum("tin-cymbal", volume=0.09, pan=-0.3)
BASS_DRUM = Drum("bass-drum", volume=0.11)
CLIP = Drum("woodblock", volume=0.17, pan=0.45)
CLOP = Drum("woodblock", volume=0.17, pan=-0.45, semitones=-5)
RATCHET = Drum("ratchet", volume=0.17, pan=-0.5)
BISCUIT_TIN = Drum("biscuit-tin", volume=0.14, pan=-0.2)


def sounds() -> list[Sound]:
    beat_seconds = 60 / BEATS_PER_MINUTE
    return sampled(
        pitched=[
            (TOY_PIANO, lambda hertz: toy_piano(1.2, hertz)),
            (GLOCKENSPIEL, lambda hertz: glockenspiel(1.1, hertz)),
            (WHISTLE, lambda hertz: _fipple(hertz, (1, 0.12, 0.1))),
            (OCARINA, lambda hertz: _fipple(hertz, (1, 0.2, 0.12, 0.03))),
            (HORN, tin_horn),
            (KAZOO, lambda hertz: kazoo(1.4, hertz)),
            (TUBA, lambda hertz: tuba(0.9, hertz)),
        ],
        drums=[
            (SNARE, tin_drum(seed=9)),
            (ROLL, drum_roll(beat_seconds / 9)),
            (CYMBAL, cymbal()),
            (BASS_DRUM, driven(mix([thump(0.2, 62), 0.3 * wood(0.08, 240)]), 1.6)),
            (CLIP, mix([wood(0.09, hertz_of("C6")), 0.25 * click(2400)])),
            (RATCHET, ratchet((beat_seconds * tooth / 8 for tooth in range(8)), 1500, 2100)),
            (BISCUIT_TIN, biscuit_tin(0.35)),
        ],
    )


def toy_piano(seconds: float, hertz: float) -> Samples:
    """A wooden hammer on a steel rod, whose overtones are a little sour."""
    rod = [
        Mode(1, 1, 0.26),
        Mode(1.004, 0.2, 0.3),
        Mode(2, 0.3, 0.14),
        Mode(3.02, 0.22, 0.09),
        Mode(6.27, 0.3, 0.04),
    ]
    return faded(mix([struck(seconds, hertz, rod), 0.35 * wood(0.04, 620)]), 0.001)


def glockenspiel(seconds: float, hertz: float) -> Samples:
    """A bar that is free at both ends has its first overtone at 2.76 times its pitch."""
    bar = [Mode(1, 1, seconds / 4.5), Mode(2.76, 0.28, 0.06), Mode(5.4, 0.1, 0.015)]
    return faded(struck(seconds, hertz, bar), 0.001)


def kazoo(seconds: float, hertz: float, sag_semitones: float = 0) -> Samples:
    """A hum that slides up to its note, through paper that buzzes in the nose."""
    slide = contour(seconds, {0: -1, 0.05: 0, seconds / 2: 0, seconds: -sag_semitones})
    waver = tone(seconds, 5.5) * contour(seconds, {0.2: 0, 0.5: 0.15})
    nasal = [
        1 / n + 0.55 / (1 + ((n * hertz - 1300) / 450) ** 2) for n in range(1, int(4200 / hertz))
    ]
    hum = tone(seconds, bent(hertz, slide + waver), nasal)
    return faded(hum * contour(seconds, {0: 0, 0.025: 1, 0.2: 0.8})) / 3


def tuba(seconds: float, hertz: float) -> Samples:
    """Its overtones bloom after the lips open. They are all that a laptop will play of it."""
    pitch = bent(hertz, contour(seconds, {0: -0.7, 0.04: 0}))
    bloom = contour(seconds, {0: 0, 0.045: 1, 0.25: 0.5})
    blare = tone(seconds, pitch, (0, 0.3, 0.65, 0.5, 0.33, 0.2, 0.1, 0.05)) * bloom
    breath = contour(seconds, {0: 0, 0.022: 1, 0.3: 0.7, seconds: 0.5})
    return faded((tone(seconds, pitch, (1, 0.6)) + blare) * breath) / 2


def biscuit_tin(seconds: float) -> Samples:
    lid = mix([plate(seconds, hertz_of("G3")), 0.3 * burst(0.06, 500, 2500, seed=3)])
    return driven(mix([thump(seconds, hertz_of("G2"), drop_octaves=0.7), 1.3 * lid]), 1.8)


def _fipple(hertz: float, harmonics: tuple[float, ...]) -> Samples:
    """A blown edge, which chirps before its note settles."""
    seconds = 2
    waver = tone(seconds, 5.2) * contour(seconds, {0.25: 0, 0.7: 0.1})
    note = tone(seconds, bent(hertz, contour(seconds, {0: -0.6, 0.04: 0}) + waver), harmonics)
    breath = noise(seconds, hertz, 2 * hertz, seed=4) * contour(seconds, {0: 0.3, 0.08: 0.025})
    blown = (note + breath) * contour(seconds, {0: 0, 0.025: 1, 0.3: 0.8, seconds: 0.6})
    return below(5000, blown)
