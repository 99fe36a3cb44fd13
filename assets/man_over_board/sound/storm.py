"""The theme in a storm: a horn over shuddering strings, a hammering bass and toms."""

from dataclasses import replace

import numpy as np

from assets.bakery.notation import Drum, Instrument, Phrase, hertz_of, together
from assets.bakery.recipes import Samples, Song, Sound
from assets.bakery.sampling import sampled
from assets.bakery.synth import Mode, bent, contour, decay, faded, noise, struck, tone
from assets.man_over_board.sound import instruments as yacht
from assets.man_over_board.sound import minor
from assets.man_over_board.sound.tune import (
    BEATS_PER_MINUTE,
    EIGHTHS,
    HIGH_ANSWER,
    LOW_ANSWER,
    LULL,
    QUESTION,
    SHANTY,
    SIXTEENTHS,
)

HORN = Instrument({"horn-low": "F4", "horn-high": "D5"}, volume=0.16, pan=0.1)
STEEL_PAN = replace(yacht.STEEL_PAN, volume=0.23, rings=False)
TREMOLO = Instrument({"tremolo": "D4"}, volume=0.075, pan=-0.35)
GROWL = Instrument({"growl": "Bb2"}, volume=0.12)

LOW_TOM = Drum("tom", volume=0.15, pan=-0.15, semitones=-5)
HIGH_TOM = Drum("tom", volume=0.13, pan=0.35)
SPRAY = Drum("spray", volume=0.14, pan=0.25)
WHIP = replace(yacht.SHAKER, volume=0.2, pan=-0.2, semitones=-7)

GALLOP = {
    LOW_TOM: "X..x ..X. X... ....",
    HIGH_TOM: ".... .... ..xx ..Xx",
    WHIP: ".... X... .... X...",
}
STOMP = {
    LOW_TOM: "X... X... X... X...",
    HIGH_TOM: "...x .... ..xX ....",
    WHIP: ".... ..X. .... ..X.",
}
HALF_TIME = {
    LOW_TOM: "X... ..x. .... ....",
    HIGH_TOM: ".... .... .... ..xX",
    WHIP: ".... .... X... ....",
}
FILL = {HIGH_TOM: "X.xx X.xx .... ....", LOW_TOM: ".... .... XxXx X.X."}


def sounds() -> list[Sound]:
    return sampled(
        pitched=[(HORN, _horn), (TREMOLO, _tremolo), (GROWL, _growl)],
        drums=[(HIGH_TOM, _tom()), (SPRAY, _spray())],
    )


def theme() -> Song:
    verse = _backing(minor.VERSE_CHART, "1112 1121", GALLOP)
    shanty = _backing(minor.SHANTY_CHART, "1121 1121", STOMP)
    lull = _backing(minor.LULL_CHART, "1-11 -121", HALF_TIME)
    form = (
        together(SIXTEENTHS.melody(HORN, QUESTION + LOW_ANSWER), verse)
        + together(SIXTEENTHS.melody(STEEL_PAN, QUESTION + HIGH_ANSWER), verse)
        + together(SIXTEENTHS.melody(HORN, SHANTY), shanty)
        + together(SIXTEENTHS.melody(HORN, QUESTION + HIGH_ANSWER), verse)
        + together(EIGHTHS.melody(HORN, LULL), lull)
    )
    return Song("theme-storm", BEATS_PER_MINUTE, form.length_beats, form.notes)


def _backing(chart: str, bass_figure: str, groove: dict[Drum, str]) -> Phrase:
    breaker = EIGHTHS.drums(SPRAY, "X. .. .. ..") + EIGHTHS.rest(bars=3)
    return together(
        minor.chords(TREMOLO, chart),
        minor.bass_line(GROWL, chart, bass_figure),
        _drummed(groove) * 7 + _drummed(FILL),
        breaker * 2,
    )


def _drummed(bar: dict[Drum, str]) -> Phrase:
    return together(*(SIXTEENTHS.drums(drum, rhythm) for drum, rhythm in bar.items()))


def _horn(hertz: float) -> Samples:
    """Brass is at its brightest just after the attack."""
    seconds = 1
    vibrato = tone(seconds, 6) * contour(seconds, {0.25: 0, 0.6: 0.15})
    pitch = bent(hertz, contour(seconds, {0: -0.7, 0.04: 0}) + vibrato)
    body = tone(seconds, pitch, (1, 0.55, 0.25, 0.1))
    blare = tone(seconds, pitch, (0, 0.2, 0.45, 0.4, 0.3, 0.18, 0.1, 0.05))
    brightness = contour(seconds, {0: 0, 0.04: 1, 0.3: 0.45})
    return (body + blare * brightness) * contour(seconds, {0: 0, 0.015: 1, 0.25: 0.8})


def _tremolo(hertz: float) -> Samples:
    """The bowing is baked in, so that a shuddering chord costs three notes and not thirty."""
    seconds = 1.5
    string = [1 / n**1.2 for n in range(1, 10)]
    desks = tone(seconds, hertz, string) + 0.35 * tone(seconds, hertz * 1.006, string)
    return faded(desks * (0.25 + np.abs(tone(seconds, 6))), attack_seconds=0.015)


def _growl(hertz: float) -> Samples:
    """A string plucked so hard that it distorts."""
    string = [Mode(n, 1 / n, 0.3 / n**0.7) for n in range(1, 9)]
    return np.tanh(1.5 * struck(0.7, hertz, string)) * decay(0.7, 0.22)


def _tom() -> Samples:
    """Tuned to D, the minor's tonic; the low tom is the same skin a fourth down."""
    seconds = 0.36
    hertz = bent(hertz_of("D3"), 7 * decay(seconds, 0.018))
    skin = [Mode(1, 1, 0.06), Mode(1.5, 0.45, 0.04), Mode(2, 0.4, 0.03), Mode(2.9, 0.3, 0.018)]
    stick = noise(seconds, 600, 3000, seed=70) * decay(seconds, 0.007)
    return np.tanh(struck(seconds, hertz, skin) + 0.5 * stick)


def _spray() -> Samples:
    """Stands in for a crash cymbal."""
    seconds = 0.8
    return noise(seconds, 2500, 7000, seed=71) * decay(seconds, 0.17)
