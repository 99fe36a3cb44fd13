"""The meadow's tune, in strains of eight bars: a country march in C, with a trio in F."""

from assets.bakery.strain import SIXTEENTHS, Strain
from assets.tower_defender.sound.arranging import respelt

_STROLL_CHART = "C | C | F | Dm | G"
_STROLL = """
    G4  -   C5  d5  E5  .   E5  .
    G5  -   e5  c5  E5  -   -   .
    A4  -   C5  d5  F5  .   F5  .
    A5  -   f5  d5  F5  -   -   .
    G5  -   d5  .   B4  -   D5  .
"""
QUESTION = Strain(
    f"{_STROLL_CHART} | C Am | F | G",
    _STROLL + "E5 - g5 e5 C5 - A4 . | F5 - a5 f5 D5 - C5 . | D5 - - - G4 - . .",
)
ANSWER = Strain(
    f"{_STROLL_CHART} | C Am | F G | C",
    _STROLL + "E5 - G5 . A5 - e5 . | F5 - a4 c5 D5 - B4 . | C5 - - - - . . .",
)

# A cuckoo clock, calling a step lower each time.
CUCKOO = Strain(
    "Am | Em | F | C | Dm | Am | F Dm | G",
    """
    A5  .   e5  .   A5  .   e5  .
    G5  -   -   e5  G5  -   .   .
    F5  .   c5  .   F5  .   c5  .
    E5  -   -   c5  E5  -   .   .
    D5  .   a4  .   D5  .   f5  .
    E5  -   -   c5  A4  -   .   .
    A4  .   c5  .   D5  .   f5  .
    G5  -   -   -   D5  -   b4  .
    """,
)

_TRIO_CHART = "F | F | Bb | F"
_TRIO = "C5 - - - A4 - C5 - | F5 - - - - - g5 f5 | D5 - - - Bb4 - D5 - | C5 - - - - . . . |"
TRIO = Strain(
    f"{_TRIO_CHART} | Gm | Dm | Bb | C",
    _TRIO + "Bb4 - - - D5 - G5 - | F5 - - - D5 - A4 - | Bb4 - D5 - F5 - D5 - | E5 - - - G5 - . .",
)
TRIO_ANSWER = Strain(
    f"{_TRIO_CHART} | Bb | F | Gm C | F",
    _TRIO + "D5 - - - F5 - Bb5 - | A5 - - - F5 - C5 - | D5 - G5 - E5 - G5 - | F5 - - - - . . .",
)

# Two buglers, one at each end of the road.
BUGLES = Strain(
    "Dm | G | C | Am | Dm | C | F | G",
    """
    A4 . . a4 D5 . . .  A4 . . a4 F5 - - .
    D5 - - -  -  . . .  g4 . . g4 b4 . d5 .
    G4 . . g4 C5 . . .  G4 . . g4 E5 - - .
    C5 - - -  -  . . .  a4 . . a4 c5 . e5 .
    F5 . . f5 F5 . d5 . A5 - - .  F5 - - .
    E5 . . e5 E5 . c5 . G5 - - .  E5 - - .
    C5 . . c5 F5 . . .  C5 . . c5 A5 - - .
    G5 - - -  -  . . .  d5 . . .  b4 . . .
    """,
    SIXTEENTHS,
)

# The stroll at half its pace, to rest the ear before it comes round again.
LULL = Strain(
    "F | C | Dm | Am | F | C | Dm | G",
    """
    A4  -   -   -   C5  -   d5  -
    E5  -   -   -   .   .   e5  .
    F5  -   -   -   d5  -   a4  -
    C5  -   -   -   .   .   .   .
    A4  -   -   -   C5  -   f5  -
    G5  -   -   -   .   .   e5  .
    F5  -   -   -   d5  -   a4  -
    B4  -   -   -   d5  -   .   .
    """,
)

_NOTES_IN_C_MINOR = {"E": "Eb", "A": "Ab"}
_CHORDS_IN_C_MINOR = {"C": "Cm", "Dm": "Fm", "Em": "Eb", "F": "Fm", "Am": "Ab"}
_NOTES_IN_F_MINOR = {"A": "Ab", "D": "Db"}
_CHORDS_IN_F_MINOR = {"F": "Fm", "Gm": "Bbm", "Bb": "Bbm", "Dm": "Db"}


def in_the_minor(strain: Strain) -> Strain:
    """With its third and sixth flattened. The leading note stays, as a villain's does."""
    if strain in (TRIO, TRIO_ANSWER):
        return respelt(strain, _CHORDS_IN_F_MINOR, _NOTES_IN_F_MINOR)
    return respelt(strain, _CHORDS_IN_C_MINOR, _NOTES_IN_C_MINOR)
