"""The castle's theme, in D minor and in strains of eight bars.

It opens as the hall's tune does, with one note three times and a leap. Here that is a clock
striking three.
"""

from assets.bakery.strain import SIXTEENTHS, Strain

_OPENING_CHART = "Dm | Bb | Gm | Asus A | Dm"
_OPENING = """
    A4  .   A4  .   A4  -   D5  e5
    F5  -   -   -   -   e5  D5  -
    G4  .   G4  .   G4  -   Bb4 d5
    E5  -   D5  -   C#5 -   -   .
    A4  .   A4  .   A4  -   D5  f5
"""
QUESTION = Strain(
    f"{_OPENING_CHART} | F C | Bb Gm | A",
    _OPENING + "A5 - - - G5 - e5 c5 | D5 - F5 - G5 - f5 d5 | E5 - - - . . c#5 .",
)
ANSWER = Strain(
    f"{_OPENING_CHART} | F Gm | Dm/A A | Dm",
    _OPENING + "A5 - - - Bb5 - a5 g5 | F5 - e5 d5 E5 - C#5 - | D5 - - - . . . .",
)

# The noble part: one phrase, a step lower each time, round the circle of fifths.
PROCESSION = Strain(
    "Gm | C | F | Bb | Gm | A | Dm Bb | Asus A",
    """
    D5  -   -   g5  Bb5 -   a5  g5
    E5  -   -   -   C5  -   d5  e5
    C5  -   -   f5  A5  -   g5  f5
    D5  -   -   -   Bb4 -   c5  d5
    Bb4 -   -   d5  G5  -   f5  e5
    C#5 -   -   -   A4  -   b4  c#5
    D5  -   F5  -   Bb5 -   a5  g5
    A5  -   -   -   E5  -   c#5 .
    """,
)

# The bass of a grand lament, and over it someone with very short legs, taking the stairs.
STAIRS = Strain(
    "Dm | A/C# | F/C | G/B | Bb | Dm/A | E7/G# | A",
    """
    D5  . . .   a4  . d5  .   F5  . e5  f5  D5  . .  .
    .   . . d#5 E5  . .   .   .   . .   g#4 A4  . .  .
    C5  . . .   a4  . c5  .   F5  . e5  f5  C5  . .  .
    .   . . c#5 D5  . .   .   .   . .   a#4 B4  . .  .
    Bb4 . . .   d5  . f5  .   Bb5 . a5  bb5 F5  . .  .
    .   . . g#5 A5  . .   .   F5  . .   .   D5  . .  .
    B4  . . .   d5  . e5  .   G#5 . .   .   E5  . d5 .
    C#5 . . .   .   . .   .   .   . .   g#4 A4  . .  .
    """,
    SIXTEENTHS,
)
