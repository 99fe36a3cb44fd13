"""Admiral Duck: a hornpipe in F for a concertina that quacks, and a march for his own benefit."""

from dataclasses import replace

from assets.bakery.notation import Instrument, Phrase, together
from assets.bakery.recipes import Song
from assets.bakery.strain import SIXTEENTHS, Bar, Strain, looped
from assets.small_wiener.sound.guests import FLUTE, HORN, REED
from assets.small_wiener.sound.instruments import BASS, HARPSICHORD, KICK, ORGAN, PEDAL, SNARE
from assets.small_wiener.sound.instruments import KETTLE as CANNON

PAH = replace(HARPSICHORD, volume=0.13, pan=0.4)
BAND = replace(ORGAN, volume=0.055, pan=-0.35)
TUBA = replace(PEDAL, volume=0.12)
SIDE_DRUM = replace(SNARE, volume=0.15, semitones=2)

_HEAVE = """
    C5  - a4 c5  F5 c5  A5 f5 | D5 f5 Bb4 d5 C5 .  A4 .
    Bb4 - g4 bb4 D5 bb4 G5 f5 | E5 .  C5  .  C5 .  .  .
    C5  - a4 c5  F5 c5  A5 f5 | D5 f5 Bb4 d5 G5 f5 d5 b4
"""
_HEAVE_CHART = "F | Bb F | Gm | C | F | Bb G/B"
ALL_HANDS = Strain(
    f"{_HEAVE_CHART} | C G | C", _HEAVE + "C5 e5 G5 e5 D5 g5 b4 d5 | C5 . C5 . C5 . . ."
)
AYE_AYE = Strain(
    f"{_HEAVE_CHART} | F/C C | F", _HEAVE + "C5 f5 A5 f5 G5 e5 c5 e5 | F5 . F5 . F5 . . ."
)
REVIEW_OF_THE_FLEET = Strain(
    "Bb | Eb | Bb | F | Bb | Gm | G/B | C",
    """
    Bb4 - - - -  - . bb4 D5  - - . F5  - - .
    G5  - - - -  - . f5  Eb5 - - . G5  - - .
    F5  - - . D5 - . d5  Bb4 - - . D5  - - .
    C5  - - . A4 - . a4  A4  - - - .   . . .
    Bb4 - - - -  - . bb4 D5  - - . F5  - - .
    G5  - - - -  - . a5  G5  - - . D5  - - .
    B4  - - . D5 - . d5  G5  - - . F5  - - .
    E5  - - . C5 - . c5  C5  - - - .   . . .
    """,
    SIXTEENTHS,
)
SQUALL = Strain(
    "Dm | C | Bb | A | Dm | Gm | G/B | C",
    """
    D5  e5 F5 d5  A5 .  A5  .  | C5 d5 E5  c5 G5 .  G5  .
    Bb4 c5 D5 bb4 F5 d5 Bb5 f5 | E5 .  A4  .  A4 .  .   .
    D5  e5 F5 g5  A5 f5 d5  f5 | G5 a5 Bb5 g5 D5 g5 bb5 g5
    B5  g5 d5 g5  B4 d5 g5  f5 | E5 .  G5  .  C5 .  .   .
    """,
)

STAMPING = {KICK: "X.X.", SIDE_DRUM: ".X.X"}
PARADE = {KICK: "X.X.", SIDE_DRUM: "X... x..x X... x.xx"}
BROADSIDES = {CANNON: "X...", KICK: "..X.", SIDE_DRUM: "..X. ..Xx"}
SALUTE = {KICK: "XXX.", SIDE_DRUM: "X... X... X... xxxx"}


def song() -> Song:
    form = (
        _danced(ALL_HANDS, REED, STAMPING)
        + _danced(AYE_AYE, REED, STAMPING)
        + _marched(HORN)
        + _danced(SQUALL, replace(FLUTE, volume=0.14), BROADSIDES)
        + _danced(AYE_AYE, REED, STAMPING)
        + together(_marched(replace(HORN, volume=0.12)), _piped_aboard())
    )
    return looped("duck", 162, form, gain=1.09)


def _danced(strain: Strain, dancer: Instrument, groove: Bar) -> Phrase:
    return together(
        strain.tune(dancer),
        strain.chords(PAH, "..X. ..X."),
        strain.bass(TUBA, "1--. .... 1--. .... | 1--. .... 1--. 2--."),
        strain.drums(groove, fill=SALUTE),
    )


def _marched(leader: Instrument) -> Phrase:
    return together(
        REVIEW_OF_THE_FLEET.tune(leader),
        REVIEW_OF_THE_FLEET.chords(BAND, "X--- ---."),
        REVIEW_OF_THE_FLEET.bass(BASS, "1212"),
        REVIEW_OF_THE_FLEET.drums(PARADE, fill=SALUTE),
    )


def _piped_aboard() -> Phrase:
    fife = replace(FLUTE, volume=0.07, pan=0.5, octaves_up=1)
    return REVIEW_OF_THE_FLEET.broken_chords(fife, "..32 3-.. | ..23 232.")
