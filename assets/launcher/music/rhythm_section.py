"""The house trio: electric piano, double bass and brushes, the same in every arrangement."""

from assets.bakery.notation import Drum, Harmony, Instrument, Phrase, together
from assets.bakery.recipes import Samples, Sound
from assets.bakery.sampling import sampled
from assets.bakery.synth import Mode, contour, decay, faded, noise, struck, tone
from assets.launcher.music.drumming import drummed
from assets.launcher.music.tune import TRIPLETS, Mood, Section
from assets.launcher.music.voicings import LUSH

ELECTRIC_PIANO = Instrument({"electric-piano": "A3"}, volume=0.066, pan=0.2)
DOUBLE_BASS = Instrument({"double-bass": "Bb2"}, volume=0.18)

KICK = Drum("kick", volume=0.14)
BRUSH = Drum("brush", volume=0.11, pan=-0.1)
HI_HAT = Drum("hi-hat", volume=0.1, pan=0.35)

PIANO_ROLL_BEATS = 0.02
PIANO_RHYTHMS = {
    Mood.VERSE: "X-- --. x-- -..",
    Mood.BRIDGE: "X-- --. x-- --.",
    Mood.LULL: "X-- --- ..x --.",
}
KIT_RHYTHMS = {
    Mood.VERSE: {KICK: "X.. ... x.. ...", BRUSH: "... X.. ... X..", HI_HAT: "... ..x ... ..x"},
    Mood.BRIDGE: {KICK: "X.. ... X.. ...", BRUSH: "... X.. ... X..", HI_HAT: "X.. ..x X.. ..x"},
    Mood.LULL: {KICK: "X.. ... ... ...", BRUSH: "... ... x.. ...", HI_HAT: "... x.. ... x.."},
}
KIT_FILL = {KICK: "X.. ... x.. ...", BRUSH: "... X.. ..x X.x", HI_HAT: "... ..x ... ..."}


def backing(section: Section) -> Phrase:
    harmony = Harmony(section.chart, LUSH)
    return together(
        TRIPLETS.chords(ELECTRIC_PIANO, harmony, PIANO_RHYTHMS[section.mood], PIANO_ROLL_BEATS),
        TRIPLETS.melody(DOUBLE_BASS, section.bass),
        drummed(KIT_RHYTHMS[section.mood], KIT_FILL),
    )


def sounds() -> list[Sound]:
    return sampled(
        pitched=[(ELECTRIC_PIANO, _electric_piano), (DOUBLE_BASS, _double_bass)],
        drums=[(KICK, _kick()), (BRUSH, _brush()), (HI_HAT, _hi_hat())],
    )


def _electric_piano(hertz: float) -> Samples:
    """A tine barks and pings as it is struck, then settles to nearly a sine, with tremolo."""
    seconds = 1.5
    tine = [
        Mode(1, 1, 0.8),
        Mode(2, 0.42, 0.4),
        Mode(3, 0.2, 0.2),
        Mode(4, 0.1, 0.12),
        Mode(5, 0.04, 0.08),
        Mode(7, 0.06, 0.04),
        Mode(14, 0.02, 0.02),
    ]
    tremolo = 1 + 0.14 * tone(seconds, 4.9)
    return faded(struck(seconds, hertz, tine) * tremolo, attack_seconds=0.005)


def _double_bass(hertz: float) -> Samples:
    """The overtones carry it on a laptop's speakers, which cannot play the fundamental."""
    seconds = 1.4
    levels = (1, 0.7, 0.36, 0.2, 0.1, 0.05, 0.03)
    string = [Mode(n, level, 0.48 / n**0.9) for n, level in enumerate(levels, start=1)]
    finger = noise(seconds, 150, 900, seed=1) * decay(seconds, 0.008)
    return faded(struck(seconds, hertz, string) + 0.25 * finger, attack_seconds=0.008)


def _kick() -> Samples:
    seconds = 0.22
    hertz = 52 + 75 * decay(seconds, 0.018)
    return struck(seconds, hertz, [Mode(1, 1, 0.045), Mode(2.2, 0.25, 0.014)])


def _brush() -> Samples:
    seconds = 0.26
    wires = noise(seconds, 1200, 5500, seed=2) * contour(seconds, {0: 0, 0.008: 1})
    skin = struck(seconds, 190, [Mode(1, 0.9, 0.02), Mode(1.7, 0.4, 0.014)])
    return wires * decay(seconds, 0.045) + skin


def _hi_hat() -> Samples:
    seconds = 0.1
    return noise(seconds, 6000, 9500, seed=3) * decay(seconds, 0.016)
