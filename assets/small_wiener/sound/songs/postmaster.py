"""The Postmaster: a tango in C minor, with a harpsichord for a rapier. He always knocks twice."""

from dataclasses import replace

from assets.bakery.notation import Instrument, Phrase, together
from assets.bakery.recipes import Song
from assets.bakery.strain import SIXTEENTHS, Strain, looped
from assets.small_wiener.sound.guests import HORN, REED
from assets.small_wiener.sound.instruments import BASS, HARPSICHORD, KICK, ORGAN, SNARE, TICK, TOCK

RAPIER = replace(HARPSICHORD, volume=0.3)
LEFT_HAND = replace(HARPSICHORD, volume=0.12, pan=0.4)
BELLOWS = replace(ORGAN, volume=0.07, pan=-0.35)
KNOCK = replace(TOCK, volume=0.28, pan=-0.2, semitones=-7)
HEEL = replace(SNARE, volume=0.14)

_SALUTE = """
    G5  - - - . . f#5 g5  Eb5 - .  . C5  - .  .
    B4  - . c5 D5 - G4 -  .   . .  . .   . .  .
    F5  - - - . . e5  f5  D5  - .  . B4  - .  .
    C5  - . d5 Eb5 - G4 - .   . .  . .   . .  .
    Ab5 - - - . . g5  ab5 F5  - c5 . Ab4 - f5 .
    G5  - - - . . f#5 g5  Eb5 - c5 . .   . .  .
"""
EN_GARDE = Strain(
    "Cm | G | G | Cm | Fm | Cm | Ab | G",
    _SALUTE + "Eb5 d5 c5 d5 Eb5 - c5 . F#5 - - - eb5 . c5 . | G5 - . d5 B4 - G4 - . . . . . . . .",
    SIXTEENTHS,
)
TOUCHE = Strain(
    "Cm | G | G | Cm | Fm | Cm | Fm G | Cm",
    _SALUTE + "F5 eb5 d5 c5 Ab4 - f5 . D5 c5 b4 a4 G4 - b4 . | C5 - . . G4 - C5 - . . . . . . . .",
    SIXTEENTHS,
)
DEAD_LETTERS = Strain(
    "Cm | Bb | Ab | G | Fm | Eb | Db | G",
    """
    G5  - - - - - Eb5 - - - -  - c5  -  g5  -
    F5  - - - - - -   - . . d5 - eb5 f5 g5  f5
    Eb5 - - - - - C5  - - - -  - ab4 -  eb5 -
    D5  - - - - - -   - . . b4 - c5  d5 eb5 d5
    C5  - - - - - F5  - - - -  - Ab5 -  -   -
    G5  - - - - - Eb5 - - - -  - bb4 -  g5  -
    F5  - - - - - Ab5 - - - -  - f5  -  db5 -
    B4  - - - - - D5  - - - -  - G5  -  .   .
    """,
    SIXTEENTHS,
)
# The Rookery's call, in the minor, and a riposte to each.
CHALLENGE = Strain(
    "Cm | Cm | Ab | Ab | Fm | D | G | G",
    """
    G4  - . g4  C5 - . g4  C5 - eb5 - G5  - - - | . . . . . . . . . . . . . . . .
    Ab4 - . ab4 C5 - . ab4 C5 - eb5 - Ab5 - - - | . . . . . . . . . . . . . . . .
    Ab4 - . ab4 C5 - . c5  F5 - -   - Ab5 - - - | . . . . . . . . . . . . . . . .
    G4  - . g4  B4 - . d5  G5 - -   - -   - . . | . . . . . . . . . . . . . . . .
    """,
    SIXTEENTHS,
)
RIPOSTE = CHALLENGE._replace(
    melody="""
    . . . . . . . . . . . . . . . . | G5  f5 eb5 d5  C5 d5  eb5 c5  G4  - - . . . . .
    . . . . . . . . . . . . . . . . | Ab5 g5 f5  eb5 C5 db5 eb5 c5  Ab4 - - . . . . .
    . . . . . . . . . . . . . . . . | A5  g5 f#5 eb5 D5 c5  a4  f#4 D4  - - . . . . .
    . . . . . . . . . . . . . . . . | Ab5 g5 f5  eb5 D5 c5  b4  ab4 G4  - - . . . . .
    """
)

HABANERA = {KICK: "X.X.", HEEL: "...x X... .... X...", TICK: ".... ...x"}
AT_THE_DOOR = {KICK: "X... .... ..X. X...", HEEL: "...x X... .... ....", KNOCK: ".... .XX."}
THREE_THREE_TWO = {KICK: "X..X ....", HEEL: ".... ..X.", TICK: ".xx. xx.x"}
FLOURISH = {KICK: "X..X ..X.", HEEL: ".... .... xxxx X..x"}


def song() -> Song:
    duel = together(_fenced(RIPOSTE, RAPIER), CHALLENGE.tune(HORN))
    second = TOUCHE.tune(replace(REED, volume=0.13))
    last_bout = together(_fenced(TOUCHE, replace(RAPIER, volume=0.2)), second)
    form = _fenced(EN_GARDE, RAPIER) + _fenced(TOUCHE, RAPIER) + _yearning() + duel + last_bout
    return looped("postmaster", 130, form + _yearning())


def _fenced(strain: Strain, blade: Instrument) -> Phrase:
    return together(
        strain.tune(blade),
        strain.chords(BELLOWS, "X-.. x... X-.. .... | X-.. x... .... ...."),
        strain.bass(BASS, "1--2 1--. 1--. 2--."),
        strain.drums(HABANERA, AT_THE_DOOR, fill=AT_THE_DOOR),
    )


def _yearning() -> Phrase:
    return together(
        DEAD_LETTERS.tune(REED),
        DEAD_LETTERS.chords(LEFT_HAND, "X-.X -.X."),
        DEAD_LETTERS.bass(BASS, "1--1 --2-"),
        DEAD_LETTERS.drums(THREE_THREE_TWO, fill=FLOURISH),
    )
