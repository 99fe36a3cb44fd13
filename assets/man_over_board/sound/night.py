"""The theme by night: its bare outline on glass, over a slow haze."""

from dataclasses import replace

from assets.bakery.notation import Harmony, Instrument, Phrase, together
from assets.bakery.recipes import Samples, Song, Sound
from assets.bakery.sampling import sampled
from assets.bakery.synth import contour, delayed, mix, tone
from assets.man_over_board.sound import instruments as yacht
from assets.man_over_board.sound import minor
from assets.man_over_board.sound.tune import BEATS_PER_MINUTE, EIGHTHS, LULL, SHANTY, SIXTEENTHS
from assets.man_over_board.sound.voices import glass

GLASS = Instrument({"glass": "C6"}, volume=0.15, pan=0.2, rings=True, octaves_up=1)
FAINT_GLASS = replace(GLASS, volume=0.065, pan=-0.3)
HAZE = Instrument({"haze": "D4"}, volume=0.05, pan=-0.15)
HARP = replace(yacht.UKULELE, volume=0.085, pan=-0.45)
FAR_SQUEEZEBOX = replace(yacht.SQUEEZEBOX, volume=0.13, pan=0.3)
OCARINA = replace(yacht.OCARINA, volume=0.08)
BASS = replace(yacht.BASS, volume=0.19)

KICK = replace(yacht.KICK, volume=0.13)
DRIP = replace(yacht.HIGH_BONGO, volume=0.13, semitones=7)
SHAKER = replace(yacht.SHAKER, volume=0.09, semitones=-5)

QUESTION = """
    C5 - - A4 - - F4 - | .  g4 A4 -  C5 - d5 - | D5 - - C5 - - G4 - | A4 - - - . . .  .
"""
LOW_ANSWER = """
    C5 - - A4 - - F4 - | F5 -  -  D5 -  - .  . | C5 - - A4 - - G4 - | F4 - - - . . .  g4
"""
HIGH_ANSWER = """
    C5 - - A4 - - F4 - | .  d5 F5 -  G5 - -  . | F5 - - C5 - - G5 - | F5 - - - . . d5 .
"""
STARS = ". . . . . . . . | . . . . . c5 F5 . | . . . . . . . . | . . . g5 D5 . c5 ."


def sounds() -> list[Sound]:
    return sampled(pitched=[(GLASS, _echoing_glass), (HAZE, _haze)], drums=[])


def theme() -> Song:
    stars = EIGHTHS.melody(FAINT_GLASS, STARS) * 2
    shanty = SIXTEENTHS.melody(FAR_SQUEEZEBOX, SHANTY)
    form = (
        _verse(LOW_ANSWER)
        + together(_verse(HIGH_ANSWER), _harp("..1- .23-"))
        + together(shanty, stars, _backing(minor.SHANTY_CHART))
        + together(_verse(HIGH_ANSWER), _harp(".123 -21-"))
        + together(EIGHTHS.melody(OCARINA, LULL), stars, _backing(minor.LULL_CHART))
    )
    return Song("theme-night", BEATS_PER_MINUTE, form.length_beats, form.notes)


def _verse(answer: str) -> Phrase:
    return together(EIGHTHS.melody(GLASS, QUESTION + answer), _backing(minor.VERSE_CHART))


def _harp(figure: str) -> Phrase:
    return EIGHTHS.broken_chords(HARP, Harmony(minor.VERSE_CHART, minor.VOICINGS), figure)


def _backing(chart: str) -> Phrase:
    pulse = together(
        EIGHTHS.drums(KICK, "X. .. .. .. | X. .x .. .."),
        EIGHTHS.drums(DRIP, ".. .. .X .. | .. .. .. .."),
        EIGHTHS.drums(SHAKER, ".. .. .. X. | .. .. .. Xx"),
    )
    return together(minor.chords(HAZE, chart), minor.bass_line(BASS, chart, "1--- -1--"), pulse * 4)


def _echoing_glass(hertz: float) -> Samples:
    return mix(delayed(0.28 * echo, 0.3**echo * glass(hertz, 1.1)) for echo in range(3))


def _haze(hertz: float) -> Samples:
    """Three soft voices drifting in and out of step, with no edge to their start."""
    seconds = 1.6
    hum = (1, 0.25, 0.12, 0.03)
    sides = tone(seconds, hertz * 0.996, hum) + tone(seconds, hertz * 1.005, hum)
    return (tone(seconds, hertz, hum) + 0.25 * sides) * contour(seconds, {0: 0.3, 0.25: 1})
