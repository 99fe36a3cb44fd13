"""Six o'clock: the theme in D major at last, with a curtain call for the rest of the score."""

from dataclasses import replace

from assets.bakery.notation import Instrument, Phrase, together
from assets.bakery.recipes import Song
from assets.bakery.strain import EIGHTHS, SIXTEENTHS, Bar, Strain, looped
from assets.small_wiener.sound.great_clock import GREAT_BELL
from assets.small_wiener.sound.guests import FLUTE, HORN, REED, SAUCEPAN
from assets.small_wiener.sound.instruments import (
    BASS,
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

SWELL = replace(ORGAN, volume=0.04, pan=-0.35)
HARP = replace(HARPSICHORD, volume=0.1, pan=0.4)

_OPENING_CHART = "D | Bm | G | Asus A | D"
_OPENING = """
    A4  . A4 . A4  - D5 e5
    F#5 - -  - -   e5 D5 -
    G4  . G4 . G4  - B4 d5
    E5  - D5 - C#5 - -  .
    A4  . A4 . A4  - D5 f#5
"""
IS_IT_SIX = Strain(
    f"{_OPENING_CHART} | F#m Em | Bm G | A",
    _OPENING + "A5 - - - G5 - e5 b4 | D5 - F#5 - G5 - f#5 d5 | E5 - - - . . c#5 .",
)
IT_IS_SIX = Strain(
    f"{_OPENING_CHART} | F#m G | D/A A | D",
    _OPENING + "A5 - - - B5 - a5 g5 | F#5 - e5 d5 E5 - C#5 - | D5 - - - - - . .",
)
IN_TO_DINNER = Strain(
    "G | A | F#m | Bm | Em | A | D G | Asus A",
    """
    D5  - -   g5  B5 - a5  g5 | E5  - - - C#5 - b4  c#5
    C#5 - -   f#5 A5 - f#5 e5 | D5  - - - B4  - c#5 d5
    B4  - -   e5  G5 - f#5 e5 | C#5 - - - A4  - b4  c#5
    D5  - F#5 -   B5 - a5  g5 | A5  - - - E5  - c#5 .
    """,
)
# Two bars each for the Kitchens, the Baths, the Rookery and the Admiral.
CURTAIN_CALLS = (
    (
        SAUCEPAN,
        "D | G",
        "D5 . d5 f#5 . . A5 . . f#5 d5 . E5 . F#5 . | G5 . . d5 . . B4 . . . . . . . . .",
    ),
    (FLUTE, "D | E", "A5 - - - - - f#5 - A5 - - - - - d5 - | B5 - - - - - - - G#5 - - - - - . ."),
    (HORN, "D | C", "A4 - . a4 D5 - . a4 D5 - f#5 - A5 - - - | G5 - - - - - e5 - C5 - - - - - . ."),
    (REED, "G | A", "D5 - - - b4 - d5 - G5 - d5 - B4 - d5 - | E5 - . . A4 - . . A4 - . . . . . ."),
)
SIX_STROKES = "D4 - - - - - - - | " * 3 + "A3 - - - - - - - | D4 - - - - - - - |"

KEEPING_TIME = {TICK: "X.X.", TOCK: ".X.X"}
STROLL = {KICK: "X.X.", replace(SNARE, volume=0.11): ".X.X", TICK: ".x.. .x.x"}
DINNER_GONG = {TICK: "X...", KETTLE: "..X. ....", LOW_KETTLE: ".... .... x.xx X.X."}


def song() -> Song:
    bows = (_bow(Strain(chart, tune, SIXTEENTHS), guest) for guest, chart, tune in CURTAIN_CALLS)
    six_strokes = EIGHTHS.melody(replace(GREAT_BELL, volume=0.34), SIX_STROKES)
    last_stroke = EIGHTHS.melody(replace(GREAT_BELL, volume=0.4), "D4 - - - - - - -")
    form = (
        _sung(IS_IT_SIX, HORN, KEEPING_TIME)
        + _sung(IT_IS_SIX, MUSIC_BOX, KEEPING_TIME)
        + _sung(IN_TO_DINNER, FLUTE, STROLL)
        + sum(bows, Phrase(0, ()))
        + together(
            _sung(IS_IT_SIX, replace(HORN, volume=0.13), STROLL),
            IS_IT_SIX.tune(replace(MUSIC_BOX, volume=0.09)),
        )
        + together(
            _sung(IT_IS_SIX, replace(MUSIC_BOX, volume=0.16), STROLL),
            six_strokes + EIGHTHS.rest(2) + last_stroke,
        )
    )
    return looped("ending", 104, form)


def _sung(strain: Strain, singer: Instrument, groove: Bar) -> Phrase:
    return together(
        strain.tune(singer),
        strain.chords(SWELL, "X-X-"),
        strain.broken_chords(HARP, "1232 1232"),
        strain.bass(replace(PEDAL, volume=0.08), "1--- 1--2"),
        strain.drums(groove, fill=DINNER_GONG),
    )


def _bow(strain: Strain, guest: Instrument) -> Phrase:
    return together(
        strain.tune(guest),
        strain.chords(HARP, ".X.X"),
        strain.bass(BASS, "1-.1 2-1-"),
        strain.drums(STROLL, fill=STROLL),
    )
