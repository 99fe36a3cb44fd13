"""The Rookery: a post-horn call in C Mixolydian and in nine-eight, with the wind behind it."""

import math
from dataclasses import replace

from assets.bakery.notation import Grid, Instrument, Phrase, together
from assets.bakery.recipes import Note, Song
from assets.bakery.strain import Bar, Strain, late, looped
from assets.small_wiener.sound.guests import FLUTE, HORN
from assets.small_wiener.sound.instruments import (
    DAMPED_MUSIC_BOX,
    KICK,
    ORGAN,
    PEDAL,
    SNARE,
    TICK,
)

NINE_EIGHT = Grid(beats_per_bar=9, steps_per_beat=1)
GUST_BEATS = 2 * NINE_EIGHT.beats_per_bar

POSTILION = replace(HORN, volume=0.19)
NEXT_ROOF = replace(HORN, volume=0.065, pan=-0.75)
SKY = replace(ORGAN, volume=0.035, pan=-0.3)
EDDY = replace(DAMPED_MUSIC_BOX, volume=0.12)
CHIMNEY = replace(FLUTE, volume=0.05, octaves_up=1)
WINGS = replace(SNARE, volume=0.075, pan=-0.3, semitones=5)
VANE = replace(TICK, volume=0.1, semitones=3)

_CALL = """
    G4 - g4 C5 - g4 C5  - e5 | G5 - - -  - - E5 - c5
    D5 - -  F5 - d5 Bb4 - d5 | C5 - - -  - - .  . .
    G4 - g4 C5 - g4 C5  - e5 | G5 - - A5 - - E5 - c5
"""
FIRST_POST = Strain(
    "C | C | Bb | F | C | Am | Bb | Gsus",
    _CALL + "F5 - d5 Bb4 - d5 F5 - - | D5 - - - - - . . .",
    NINE_EIGHT,
)
SECOND_POST = Strain(
    "C | C | Bb | F | C | Am | Bb | C",
    _CALL + "F5 - d5 Bb4 - c5 D5 - bb4 | C5 - - - - - . . .",
    NINE_EIGHT,
)
UPDRAUGHT = Strain(
    "Ab | Bb | C | C | Ab | Bb | Gsus | G",
    """
    Eb5 - -   Ab5 - - g5 eb5 ab5 | Bb5 - -  F5  - - D5 - f5
    G5  - -   -   - - e5 g5  a5  | G5  - -  E5  - - C5 - .
    C5  - eb5 Ab5 - - g5 -   eb5 | D5  - f5 Bb5 - - a5 - f5
    G5  - -   -   - - d5 c5  d5  | B4  - -  D5  - - .  . .
    """,
    NINE_EIGHT,
)
# Every other bar is left for the answer from the next roof.
HAILING = Strain(
    "Am | Am | F | F | Dm | Dm | Gsus | Gsus",
    """
    A4 a4 a4 E5 - -  -  - . | . . . . . . . . .
    C5 c5 c5 F5 - -  C5 - . | . . . . . . . . .
    A4 a4 a4 D5 - f5 A5 - . | . . . . . . . . .
    G4 g4 g4 D5 - -  G5 - - | . . . . . . . . .
    """,
    NINE_EIGHT,
)

FLAPPING = {replace(KICK, volume=0.1): "X.. ... ...", WINGS: "..x X.x X.."}
GLIDING = {VANE: "X.. ..x X..", WINGS: "... x.. ..."}
TAKING_OFF = {replace(KICK, volume=0.1): "X.. ... X..", WINGS: "... xxx XxX"}


def song() -> Song:
    form = (
        _aloft(FIRST_POST, POSTILION, GLIDING)
        + _aloft(SECOND_POST, POSTILION, FLAPPING)
        + _aloft(UPDRAUGHT, replace(FLUTE, volume=0.14), FLAPPING)
        + together(_aloft(SECOND_POST, POSTILION, FLAPPING), _moaning(SECOND_POST))
        + together(
            _aloft(HAILING, POSTILION, GLIDING),
            late(HAILING.tune(NEXT_ROOF), NINE_EIGHT.beats_per_bar),
            _moaning(HAILING),
        )
    )
    return looped("rookery", 300, form)


def _aloft(strain: Strain, singer: Instrument, groove: Bar) -> Phrase:
    return together(
        strain.tune(singer),
        strain.chords(SKY, "X-- --- ---"),
        _gusting(strain.broken_chords(EDDY, "123 123 232 | 321 321 212")),
        strain.bass(replace(PEDAL, volume=0.07), "1-- --- 2--"),
        strain.drums(groove, fill=TAKING_OFF),
    )


def _moaning(strain: Strain) -> Phrase:
    return _gusting(strain.broken_chords(CHIMNEY, "... 2-- 3-- | 3-- 2-- ---"))


def _gusting(phrase: Phrase) -> Phrase:
    """Swells and dies away as it crosses from left to right."""

    def blown(note: Note) -> Note:
        share = note.beat % GUST_BEATS / GUST_BEATS
        strength = 0.3 + 0.7 * math.sin(math.pi * share) ** 2
        return note._replace(
            volume=note.volume * round(strength, 1), pan=round(1.6 * share - 0.8, 1)
        )

    return replace(phrase, notes=tuple(map(blown, phrase.notes)))
