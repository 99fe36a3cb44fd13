"""The theme: a calypso in F with a sea shanty in the middle, in five sections of eight bars.

It all grows from one bar, which sinks down a chord and paddles back up. No note leaves the key,
so the pentatonic bwoops of typing fit wherever they fall.
"""

from dataclasses import replace

from assets.bakery.notation import Grid, Harmony, Phrase, together
from assets.bakery.recipes import Song
from assets.man_over_board.sound.instruments import (
    BASS,
    HIGH_BONGO,
    KICK,
    LOW_BONGO,
    OCARINA,
    SHAKER,
    SQUEEZEBOX,
    STEEL_PAN,
    UKULELE,
)

BEATS_PER_MINUTE = 108
EIGHTHS = Grid(beats_per_bar=4, steps_per_beat=2)
SIXTEENTHS = Grid(beats_per_bar=4, steps_per_beat=4)
STRUM_BEATS = 0.015
BACKING_SQUEEZEBOX = replace(SQUEEZEBOX, volume=SQUEEZEBOX.volume * 0.55)

# Close together and under the melody. The sevenths leave their roots to the bass.
VOICINGS = {
    "F": "A3 C4 F4",
    "Gm": "G3 Bb3 D4",
    "Gm7": "Bb3 D4 F4",
    "Am": "A3 C4 E4",
    "Bb": "Bb3 D4 F4",
    "C": "G3 C4 E4",
    "C7": "G3 Bb3 E4",
    "Dm": "A3 D4 F4",
}

QUESTION = """
    C5  -   -   A4  -   -   F4  -   .   g4  A4  -   C5  -   d5  -
    F5  -   -   D5  -   -   C5  -   -   -   .   .   .   .   .   .
    D5  -   -   Bb4 -   -   G4  -   .   a4  Bb4 -   D5  -   f5  -
    E5  -   -   C5  -   -   G4  -   -   -   .   .   .   .   a4  bb4
"""
LOW_ANSWER = """
    C5  -   -   A4  -   -   F4  -   .   g4  A4  -   C5  -   d5  -
    F5  -   -   D5  -   -   f5  -   G5  -   f5  -   D5  -   .   .
    C5  -   -   A4  -   -   c5  -   Bb4 -   -   G4  -   -   e4  -
    F4  -   -   -   .   .   .   .   .   .   .   .   .   g4  a4  bb4
"""
HIGH_ANSWER = """
    C5  -   -   A4  -   -   F4  -   .   g4  A4  -   C5  -   d5  -
    F5  -   -   D5  -   -   f5  -   G5  -   -   D5  -   -   g5  -
    A5  -   -   F5  -   -   C5  -   .   d5  E5  -   G5  -   e5  -
    F5  -   -   c5  -   -   F5  -   -   -   .   .   .   .   .   .
"""
VERSE_BASS = """
    F2 - . a2 C3 . a2 . | Bb2 - . bb2 A2  - . a2  | G2 - . bb2 D3 . bb2 . | C3 - . e3 C3 . e2 .
    F2 - . a2 C3 . a2 . | Bb2 - . d3  Bb2 - . bb2 | C3 - . c3  G2 . c3  . | F2 - . c3 F2 - .  .
"""
LOW_CHORDS = Harmony("F | Bb F | Gm7 | C | F | Bb     | F C7 | F", VOICINGS)
HIGH_CHORDS = Harmony("F | Bb F | Gm7 | C | F | Bb Gm7 | F C7 | F", VOICINGS)

REPLIES = """
    .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .
    .  .  .  .  .  .  .  .  .  g4 A4 .  F4 -  .  .
    .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .
    .  .  .  .  .  .  .  .  .  f4 G4 .  E4 -  .  .
"""
COUNTERMELODY = """
    A4 - - . F4 - - . | D4 - -  . F4 - -   . | Bb4 - - . G4  - F4 - | E4 - - . G4 - - .
    A4 - - . F4 - - . | D4 - F4 - G4 - Bb4 - | A4  - - . Bb4 - G4 - | A4 - - - .  . . .
"""

# The motif upside down, and squared off for hauling on a rope.
SHANTY = """
    D4  -   -   f4  A4  .   A4  .   D5  -   -   c5  A4  -   .   .
    Bb4 -   -   a4  Bb4 .   D5  .   A4  -   -   -   F4  -   .   .
    G4  -   -   a4  Bb4 .   G4  .   A4  -   -   g4  F4  .   D4  .
    E4  -   -   .   A4  -   -   -   -   .   .   .   .   .   e4  .
    D4  -   -   f4  A4  .   A4  .   D5  -   -   c5  A4  -   .   .
    Bb4 -   -   c5  D5  .   Bb4 .   C5  -   -   -   A4  -   .   .
    Bb4 -   -   a4  G4  .   Bb4 .   A4  -   -   g4  E4  .   C4  .
    D4  -   -   -   -   -   -   .   .   .   .   .   .   .   .   .
"""
SHANTY_BASS = """
    D3 . d3 . A2 . f2 . | G2 . g2  . F2 . c3 . | Bb2 . g2 . F2 . a2 . | C3 . a2 . E2 . a2 .
    D3 . d3 . A2 . f2 . | G2 . bb2 . A2 . f2 . | G2  . d3 . C3 . a2 . | D3 . a2 . C3 . e2 .
"""
SHANTY_CHORDS = Harmony("Dm | Gm F | Gm Dm | Am | Dm | Gm F | Gm Am | Dm C7", VOICINGS)
HEAVE_HO = ". . . . . . . . . . e5 c5 E5 - . ."
BACK_TO_CALYPSO = ". . . . . . . . E5 - - c5 - g4 a4 bb4"

# The motif at half speed, as if heard from under the water.
LULL = """
    F5  - - D5 - - Bb4 - | . g4 A4 - C5 - - . | D5  - - Bb4 - - G4 - | .  e4 F4 - A4 - -  .
    Bb4 - - D5 - - F5  - | . e5 F5 - C5 - - . | Bb4 - - D5  - - F5 - | E5 -  -  - .  . g4 bb4
"""
LULL_BASS = """
    Bb2 - - - . . . bb2 | A2 - - - . . . a2 | Bb2 - - - . . . bb2 | D3 - - - . . c3 -
    Bb2 - - - . . . bb2 | A2 - - - . . . a2 | G2  - - - . . . g2  | C3 - . g2 C3 . e2 .
"""
LULL_CHORDS = Harmony("Bb | F | Gm | Dm | Bb | F | Gm7 | C7", VOICINGS)


def theme() -> Song:
    replies = SIXTEENTHS.melody(BACKING_SQUEEZEBOX, REPLIES) + EIGHTHS.rest(bars=4)
    countermelody = EIGHTHS.melody(BACKING_SQUEEZEBOX, COUNTERMELODY)
    form = (
        _verse(LOW_ANSWER, LOW_CHORDS)
        + together(_verse(HIGH_ANSWER, HIGH_CHORDS), replies)
        + _shanty()
        + together(_verse(HIGH_ANSWER, HIGH_CHORDS), countermelody)
        + _lull()
    )
    return Song("theme", BEATS_PER_MINUTE, form.length_beats, form.notes)


def _verse(answer: str, harmony: Harmony) -> Phrase:
    groove = together(
        SIXTEENTHS.drums(KICK, "X... .... X... ...."),
        SIXTEENTHS.drums(HIGH_BONGO, "...x .... ...X ...."),
        SIXTEENTHS.drums(LOW_BONGO, ".... .... .... ..X."),
        SIXTEENTHS.drums(SHAKER, ".... X..x .... X..x"),
    )
    return together(
        SIXTEENTHS.melody(STEEL_PAN, QUESTION + answer),
        SIXTEENTHS.chords(UKULELE, harmony, "..X. ..x. ..X. ..x.", STRUM_BEATS),
        EIGHTHS.melody(BASS, VERSE_BASS),
        groove * 7 + _drum_fill(),
    )


def _shanty() -> Phrase:
    stomp = together(
        EIGHTHS.drums(KICK, "X. x. X. x."),
        EIGHTHS.drums(LOW_BONGO, ".. X. .. X."),
        EIGHTHS.drums(SHAKER, ".x .X .x .X"),
    )
    pause = EIGHTHS.rest(bars=3)
    heave_ho = pause + SIXTEENTHS.melody(STEEL_PAN, HEAVE_HO)
    back_to_calypso = pause + SIXTEENTHS.melody(STEEL_PAN, BACK_TO_CALYPSO)
    return together(
        SIXTEENTHS.melody(SQUEEZEBOX, SHANTY),
        heave_ho + back_to_calypso,
        EIGHTHS.chords(UKULELE, SHANTY_CHORDS, ".. X. .. Xx", STRUM_BEATS),
        EIGHTHS.melody(BASS, SHANTY_BASS),
        stomp * 7 + _drum_fill(),
    )


def _lull() -> Phrase:
    ripple = together(
        EIGHTHS.drums(SHAKER, ".. x. .. xx"),
        EIGHTHS.drums(LOW_BONGO, ".. .x .. .."),
    )
    return together(
        EIGHTHS.melody(OCARINA, LULL),
        EIGHTHS.chords(UKULELE, LULL_CHORDS, ".X -. .X -.", strum_beats=0.5),
        EIGHTHS.melody(BASS, LULL_BASS),
        ripple * 7 + _drum_fill(),
    )


def _drum_fill() -> Phrase:
    return together(
        SIXTEENTHS.drums(KICK, "X... .... X... ...."),
        SIXTEENTHS.drums(HIGH_BONGO, "...x .... .xXx ...."),
        SIXTEENTHS.drums(LOW_BONGO, ".... ..x. .... X.x."),
        SIXTEENTHS.drums(SHAKER, ".... X... .... ...x"),
    )
