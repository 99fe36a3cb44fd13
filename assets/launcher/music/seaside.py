"""Man Over Board's band on shore leave, joined by a lap steel guitar and the surf."""

from dataclasses import replace

from assets.bakery.notation import Drum, Harmony, Instrument, Phrase, together
from assets.bakery.recipes import Samples, Sound
from assets.bakery.sampling import sampled
from assets.bakery.synth import Mode, bent, contour, faded, noise, struck, tone
from assets.launcher.music.arrangement import Band
from assets.launcher.music.drumming import drummed, on_the_first_beat
from assets.launcher.music.tune import TRIPLETS, Mood
from assets.man_over_board.sound import instruments as yacht

STEEL_PAN = replace(yacht.STEEL_PAN, volume=0.21, pan=0)
LAP_STEEL = Instrument({"lap-steel": "D5"}, volume=0.15, pan=-0.1)
SQUEEZEBOX = replace(yacht.SQUEEZEBOX, volume=0.085, pan=0.35)
UKULELE = replace(yacht.UKULELE, volume=0.095, pan=-0.4)

# Retuned from the yacht's key to this one's tonic and dominant.
LOW_BONGO = replace(yacht.LOW_BONGO, volume=0.13, semitones=-5)
HIGH_BONGO = replace(yacht.HIGH_BONGO, volume=0.14, semitones=2)
SURF = Drum("surf", volume=0.075, pan=-0.3)

STRUM_BEATS = 0.02
STRUMS = {Mood.VERSE: "... X-x ... X-.", Mood.BRIDGE: "..X -.. ..X -.."}
RIPPLE = "..1 2-3 --- 2--"
BONGO_RHYTHMS = {
    Mood.VERSE: {HIGH_BONGO: "..x ... ... ...", LOW_BONGO: "... ... ..x X.."},
    Mood.BRIDGE: {HIGH_BONGO: "... X.. ... x..", LOW_BONGO: "... ..x ... ..X"},
    Mood.LULL: {LOW_BONGO: "... ... ... ..x"},
}
BONGO_FILL = {HIGH_BONGO: "..x ... Xxx ...", LOW_BONGO: "... ... ... X.x"}


def _chords(mood: Mood, harmony: Harmony) -> Phrase:
    if mood is Mood.LULL:
        return TRIPLETS.broken_chords(UKULELE, harmony, RIPPLE)
    return TRIPLETS.chords(UKULELE, harmony, STRUMS[mood], STRUM_BEATS)


def _percussion(mood: Mood) -> Phrase:
    waves = on_the_first_beat(SURF, every_bars=2 if mood is Mood.LULL else 4)
    return together(drummed(BONGO_RHYTHMS[mood], BONGO_FILL), waves)


BAND = Band(STEEL_PAN, LAP_STEEL, SQUEEZEBOX, _chords, _percussion)


def sounds() -> list[Sound]:
    """The launcher plays before the game's pack is fetched, so it bakes its own copies."""
    borrowed = {
        *STEEL_PAN.root_by_sound,
        *SQUEEZEBOX.root_by_sound,
        *UKULELE.root_by_sound,
        HIGH_BONGO.sound,
    }
    return [
        *(sound for sound in yacht.sounds() if sound.name in borrowed),
        *sampled(pitched=[(LAP_STEEL, _lap_steel)], drums=[(SURF, _surf())]),
    ]


def _lap_steel(hertz: float) -> Samples:
    """The bar slides up into each note, and rocks once it is there."""
    seconds = 1.4
    slide = contour(seconds, {0: -0.9, 0.07: 0})
    vibrato = tone(seconds, 5.2) * contour(seconds, {0.18: 0, 0.55: 0.16})
    levels = (1, 0.5, 0.3, 0.14, 0.06, 0.03)
    string = [Mode(n, level, 0.8 / n**0.7) for n, level in enumerate(levels, start=1)]
    return faded(struck(seconds, bent(hertz, slide + vibrato), string), attack_seconds=0.018)


def _surf() -> Samples:
    seconds = 1.45
    swell = noise(seconds, 250, 1100, seed=4) * contour(seconds, {0: 0, 0.4: 1, 1.1: 0})
    foam = noise(seconds, 1400, 4500, seed=5) * contour(seconds, {0.2: 0, 0.6: 0.7, seconds: 0})
    return swell + foam
