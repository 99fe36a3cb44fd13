"""The theme at a run, for harpsichord, bass and clockwork.

It plays for a long time under the fighting, so the tune often rests and no strain returns the same.
"""

from dataclasses import replace

from assets.bakery.notation import Instrument, Phrase, together
from assets.bakery.recipes import Song
from assets.bakery.strain import SIXTEENTHS, Bar, Strain, looped
from assets.small_wiener.sound.instruments import (
    BASS,
    DAMPED_MUSIC_BOX,
    GEARS,
    GEARS_BEATS_PER_MINUTE,
    HARPSICHORD,
    KETTLE,
    KICK,
    LOW_KETTLE,
    MUSIC_BOX,
    ORGAN,
    PEDAL,
    SNARE,
    TICK,
    TOCK,
)
from assets.small_wiener.sound.theme import ANSWER, PROCESSION, QUESTION, STAIRS

LEFT_HAND = replace(HARPSICHORD, volume=0.135, pan=-0.4)
SWELL = replace(ORGAN, volume=0.055, pan=-0.35)

# A mainspring of a riff, which keeps falling back on one note.
MAINSPRING = Strain(
    "Dm | Dm | C | C | Bb | Bb | Asus | A",
    """
    D5 - a4 d5  F5 - a4 . E5  - a4 . D5  - a4 .
    D5 - a4 d5  F5 - a4 . A5  - -  g5 F5 - e5 .
    C5 - g4 c5  E5 - g4 . D5  - g4 . C5  - g4 .
    C5 - g4 c5  E5 - g4 . G5  - -  f5 E5 - c5 .
    D5 - f4 bb4 D5 - f4 . C5  - f4 . Bb4 - f4 .
    D5 - f4 bb4 D5 - f4 . F5  - -  e5 D5 - bb4 .
    E5 - a4 d5  E5 - a4 . D5  - a4 . E5  - a4 .
    A5 - g5 f5  E5 - f5 d5 C#5 - -  . A4  b4 C#5 .
    """,
    SIXTEENTHS,
)
TOCCATA = Strain(
    "Dm | Gm | C | F | Bb | Gm | E7/G# | A",
    """
    F5  e5  d5  e5  F5  d5  a4  d5  F5  -  A5  - F5  -  d5 -
    G5  f5  e5  f5  G5  d5  bb4 d5  G5  -  Bb5 - -   -  .  .
    E5  d5  c5  d5  E5  c5  g4  c5  E5  -  G5  - E5  -  c5 -
    F5  e5  d5  e5  F5  c5  a4  c5  F5  -  A5  - -   -  .  .
    D5  c5  bb4 c5  D5  bb4 f4  bb4 D5  -  F5  - D5  -  bb4 -
    Bb4 a4  g4  a4  Bb4 d5  g5  a5  Bb5 -  G5  - D5  -  .  .
    G#5 e5  d5  b4  G#4 b4  d5  e5  G#5 -  E5  - D5  -  b4 -
    A5  e5  c#5 e5  A4  c#5 e5  g5  A5  -  -   - .   .  .  .
    """,
    SIXTEENTHS,
)
# The three strokes alone, from somewhere up the tower.
VIGIL = Strain(
    "Bb | Bb | Dm | Dm | Gm | Gm | Asus | A",
    """
    F5 . f5 . f5 . . . | . . . . D5  . . .
    A5 . a5 . a5 . . . | . . . . F5  . . .
    D5 . d5 . d5 . . . | . . . . Bb4 . d5 .
    E5 . e5 . e5 . . . | . . . . C#5 . . .
    """,
)

GALLOPING_BASS = "1-.1 1-.. 1-.1 2-.."
PUSHING_BASS = "1--1 --1- 1--- 2-1-"
WALKING_BASS = "1--. 2--. 1--. 2--."
ROLLING = "1-2- 3-2- 1-2- 3-2-"

TURNING = {GEARS: "X... .... X... ...."}
DRIVE = {**TURNING, KICK: "X... .... X.x. ....", SNARE: ".... X... .... X..."}
LEAN = {**TURNING, KICK: "X... .... X... ....", SNARE: ".... X... .... X..."}
HALF_TIME = {**TURNING, KICK: "X... ..x. .... ....", SNARE: ".... .... X... ...."}
PENDULUM = {TICK: "X... ..x. X... ....", TOCK: ".... X... .... X...", KICK: "x... .... .... ...."}
SNARE_FILL = {GEARS: "X... .... .... ....", KICK: "X... .... X... ....", SNARE: "....X.....x.XxX."}
KETTLE_FILL = {**TURNING, KETTLE: "X... X... .... ....", LOW_KETTLE: ".... .... x.xx X.X."}


def song() -> Song:
    form = (
        _harpsichord_solo(MAINSPRING, ".... 2--- ---- 3---", PUSHING_BASS, HALF_TIME)
        + _sung(QUESTION, ORGAN, GALLOPING_BASS, LEAN, SNARE_FILL)
        + _sung(ANSWER, HARPSICHORD, GALLOPING_BASS, DRIVE, KETTLE_FILL)
        + _harpsichord_solo(TOCCATA, "2--- ---- 3--- ----", WALKING_BASS, LEAN)
        + _sung(PROCESSION, ORGAN, PUSHING_BASS, DRIVE, KETTLE_FILL)
        + _vigil()
        + _on_the_stairs()
        + _harpsichord_solo(MAINSPRING, "3--- ---- 2--- ----", GALLOPING_BASS, DRIVE)
        + _sung(QUESTION, replace(MUSIC_BOX, volume=0.16), PUSHING_BASS, HALF_TIME, SNARE_FILL)
        + _sung(ANSWER, ORGAN, GALLOPING_BASS, DRIVE, KETTLE_FILL)
    )
    return looped("training", GEARS_BEATS_PER_MINUTE, form)


def _sung(strain: Strain, singer: Instrument, bass: str, groove: Bar, fill: Bar) -> Phrase:
    return together(
        strain.tune(singer),
        strain.broken_chords(LEFT_HAND, ROLLING),
        strain.bass(BASS, bass),
        strain.drums(groove, fill=fill),
    )


def _harpsichord_solo(strain: Strain, organ_figure: str, bass: str, groove: Bar) -> Phrase:
    return together(
        strain.tune(HARPSICHORD),
        strain.broken_chords(replace(SWELL, volume=0.08), organ_figure),
        strain.bass(BASS, bass),
        strain.drums(groove, fill=SNARE_FILL),
    )


def _vigil() -> Phrase:
    return together(
        VIGIL.tune(MUSIC_BOX),
        VIGIL.chords(SWELL, "X--- ---- ---- ----"),
        VIGIL.bass(replace(PEDAL, volume=0.07), "1--- ---- ---- --.."),
        VIGIL.drums(PENDULUM, fill=SNARE_FILL),
    )


def _on_the_stairs() -> Phrase:
    return together(
        STAIRS.tune(DAMPED_MUSIC_BOX),
        STAIRS.chords(LEFT_HAND, ".... X-.. .... X-.."),
        STAIRS.bass(BASS, "1--. ..1- 1--. ...."),
        STAIRS.drums(HALF_TIME, fill=SNARE_FILL),
    )
