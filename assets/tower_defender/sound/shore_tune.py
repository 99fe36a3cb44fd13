"""The shore's tune, in strains of eight bars: a calypso on G, with a hornpipe in the middle.

Its seventh is flat, which leaves it all the notes of C.
"""

from assets.bakery.strain import Strain
from assets.tower_defender.sound.arranging import respelt

_PADDLE_CHART = "G | G | F | C | G"
_PADDLE = """
    D5  -   -   B4  -   -   G4  b4
    D5  G5  -   D5  -   B4  -   .
    F5  -   -   C5  -   -   A4  c5
    E5  G5  -   E5  -   C5  -   .
    D5  -   -   B4  -   -   G4  b4
"""
QUESTION = Strain(
    f"{_PADDLE_CHART} | Em | F | Dm",
    _PADDLE + "E5 G5 - A5 - G5 E5 . | F5 - - C5 - - A4 c5 | D5 - - - . . a4 c5",
)
ANSWER = Strain(
    f"{_PADDLE_CHART} | C | F | G",
    _PADDLE + "E5 G5 - A5 - G5 E5 . | F5 F5 - C5 - A4 C5 - | B4 G4 - - - . . .",
)

# Crabs, which set off sideways, just after the beat.
CRABS = Strain(
    "C | G | Dm | G | C | G | Am F | G",
    """
    .   e5  E5  e5  G5  -   E5  .
    .   d5  D5  d5  G5  -   D5  .
    .   f5  F5  f5  A5  -   F5  a4
    D5  -   -   B4  -   -   .   .
    .   e5  E5  e5  G5  -   A5  .
    G5  -   -   D5  -   -   B4  .
    C5  E5  -   c5  A4  C5  -   f5
    D5  -   -   -   .   .   .   .
    """,
)

_TIDE_CHART = "Em | C | G | G"
_TIDE = "B4 - - E5 - - G5 - | G5 - - - - - e5 c5 | D5 - - G5 - - A5 - | G5 - - D5 - - . . |"
FLOOD_TIDE = Strain(
    f"{_TIDE_CHART} | Am | Em | F | Dm",
    _TIDE + "C5 - - E5 - - A5 - | G5 - - E5 - - B4 - | A4 - - C5 - - F5 - | D5 - - - - . . .",
)
EBB_TIDE = Strain(
    f"{_TIDE_CHART} | C | G | F | G",
    _TIDE + "E5 - - G5 - - A5 - | G5 - - D5 - - B4 - | C5 - - F5 - - A4 - | G4 - - - - . . .",
)

# Each half ends with the dance's three stamps.
HORNPIPE = Strain(
    "G | F | G | Dm | G | F | C F | G",
    """
    G5  d5  B4  d5  G4  b4  D5  g5
    F5  c5  A4  c5  F5  g5  A5  f5
    G5  d5  B4  d5  G5  a5  G5  d5
    F5  .   D5  .   D5  -   .   .
    G5  d5  B4  d5  G4  b4  D5  g5
    F5  c5  A4  c5  F5  g5  A5  f5
    E5  g5  E5  c5  A4  c5  F5  a4
    B4  .   G4  .   G4  -   .   .
    """,
)

# Mostly rests, before it all comes round again.
ROCK_POOL = Strain(
    "Am | Dm | F | C | Am | Dm | F | F",
    """
    .   .   E5  -   -   c5  A4  -
    D5  -   -   -   -   .   .   .
    .   .   F5  -   -   c5  A4  -
    E5  -   -   -   -   .   .   .
    .   .   E5  -   -   g5  A5  -
    F5  -   -   D5  -   -   a4  -
    C5  -   -   F5  -   -   A5  -
    G5  -   -   F5  -   -   c5  .
    """,
)


def as_a_shanty(strain: Strain) -> Strain:
    """In G minor."""
    chords = {"G": "Gm", "C": "Cm", "Am": "Cm", "Em": "Eb"}
    return respelt(strain, chords, {"B": "Bb", "E": "Eb"})
