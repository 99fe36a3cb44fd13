"""The Duchess: the castle's theme as a furious waltz on the organ, with the clock joining in."""

from dataclasses import replace

from assets.bakery.notation import Grid, Phrase, together
from assets.bakery.recipes import Song
from assets.bakery.strain import Strain, looped
from assets.small_wiener.sound.great_clock import GREAT_BELL
from assets.small_wiener.sound.instruments import (
    BASS,
    DAMPED_MUSIC_BOX,
    HARPSICHORD,
    KETTLE,
    KICK,
    LOW_KETTLE,
    ORGAN,
    PEDAL,
    SNARE,
    TICK,
    TOCK,
)

WALTZ = Grid(beats_per_bar=3, steps_per_beat=2)

FULL_ORGAN = replace(ORGAN, volume=0.16)
SWELL = replace(ORGAN, volume=0.06, pan=-0.35)
PAH = replace(HARPSICHORD, volume=0.125, pan=0.4)

_OPENING_CHART = "Dm | Dm/A | Bb | Bb | Gm | Gm | Asus | A | Dm | Dm/A | F"
_OPENING = """
    A4 . A4 . A4 . | D5  - - - - e5 | F5 - - - -  - | F5  - e5 - D5 -
    G4 . G4 . G4 . | Bb4 - - - - d5 | E5 - - - D5 - | C#5 - -  - .  .
    A4 . A4 . A4 . | D5  - - - - f5 | A5 - - - -  - |
"""
HOW_DARE_YOU = Strain(
    f"{_OPENING_CHART} | C | Bb | Gm | A | A/C#",
    _OPENING + "G5 - E5 - C5 - | D5 - - - F5 - | G5 - - - f5 d5 | E5 - - - - - | . . a4 c#5 e5 g5",
    WALTZ,
)
HOW_VERY_DARE_YOU = Strain(
    f"{_OPENING_CHART} | Gm | Dm/A | A | Dm | Dm",
    _OPENING + "Bb5 - - - a5 g5 | F5 - - - e5 d5 | E5 - - - C#5 - | D5 - - - - - | . . A4 . D5 .",
    WALTZ,
)
CLAWS = Strain(
    "Gm | Dm | A/C# | Dm | Eb | Dm/A | E7/G# | A",
    """
    Bb5 a5 G5 d5  Bb4 d5  | A5 g5 F5 d5 A4 d5 | G5  f5 E5 c#5 A4  c#5 | D5 e5 F5  g5 A5 .
    Bb5 a5 G5 eb5 Bb4 eb5 | A5 g5 F5 d5 A4 d5 | G#5 f5 E5 d5  B4  d5  | A5 e5 C#5 e5 A4 .
    """,
    WALTZ,
)
GRAND_STAIRCASE = Strain(
    "Gm | Gm | C | C | F | F/C | Bb | Bb | Gm | Gm | A | A/C# | Dm | Bb | Asus | A",
    """
    D5  - - - G5 - | Bb5 - - - a5 g5 | E5  - - - -  - | C5  - - - d5 e5
    C5  - - - F5 - | A5  - - - g5 f5 | D5  - - - -  - | Bb4 - - - c5 d5
    Bb4 - - - D5 - | G5  - - - f5 e5 | C#5 - - - -  - | A4  - - - b4 c#5
    D5  - - - F5 - | Bb5 - - - a5 g5 | A5  - - - -  - | E5  - - - C#5 .
    """,
    WALTZ,
)
# The clock tries its quarters, and never gets as far as the hour.
QUARTERS = Strain(
    "Dm | A/C# | Bb | A | Gm | Dm/A | E7/G# | A",
    "F4 - - | E4 - - | D4 - - | A3 - - | D4 - - | F4 - - | E4 - - | A3 - -",
    Grid(beats_per_bar=3, steps_per_beat=1),
)

WHIRL = {KICK: "X..", SNARE: ".xX"}
GLIDE = {KICK: "X..", SNARE: "..x"}
STAMP = {KICK: "X.X"}
STAMP_ACROSS = {SNARE: ".X."}
WORKS = {TICK: "X.x", TOCK: ".X."}
TEMPER = {KETTLE: "X. .. ..", LOW_KETTLE: ".. Xx Xx"}


def song() -> Song:
    form = (
        _waltzed(HOW_DARE_YOU)
        + _waltzed(HOW_VERY_DARE_YOU)
        + _clawing() * 2
        + _descending()
        + _striking("3- 2- 1-")
        + _striking("12 32 13")
    )
    return looped("duchess", 204, form, gain=0.89)


def _waltzed(strain: Strain) -> Phrase:
    return together(
        strain.tune(FULL_ORGAN),
        strain.chords(PAH, ".. X. x."),
        strain.bass(replace(BASS, volume=0.13), "1-."),
        strain.drums(WHIRL, GLIDE, fill=TEMPER),
    )


def _clawing() -> Phrase:
    """The drums go in twos against the waltz's threes."""
    return together(
        CLAWS.tune(replace(HARPSICHORD, volume=0.28)),
        CLAWS.chords(SWELL, ".. X- --"),
        CLAWS.bass(replace(BASS, volume=0.13), "1-1 | .1-"),
        CLAWS.drums(STAMP, STAMP_ACROSS, fill=TEMPER),
    )


def _descending() -> Phrase:
    return together(
        GRAND_STAIRCASE.tune(FULL_ORGAN),
        GRAND_STAIRCASE.broken_chords(PAH, "12 32 32"),
        GRAND_STAIRCASE.bass(PEDAL, "1--"),
        GRAND_STAIRCASE.drums(WHIRL, GLIDE, fill=TEMPER),
    )


def _striking(figure: str) -> Phrase:
    return together(
        QUARTERS.tune(GREAT_BELL),
        QUARTERS.broken_chords(replace(DAMPED_MUSIC_BOX, volume=0.13), figure),
        QUARTERS.chords(SWELL, ".X-"),
        QUARTERS.bass(PEDAL, "1--"),
        QUARTERS.drums(WORKS, fill=TEMPER),
    )
