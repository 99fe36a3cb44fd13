"""The castle's theme, in D minor and in strains of eight bars.

It opens as the hall's tune does, with one note three times and a leap. Here that is a clock
striking three.
"""

from collections.abc import Mapping
from typing import NamedTuple

from assets.bakery.notation import Drum, Grid, Harmony, Instrument, Phrase, together

EIGHTHS = Grid(beats_per_bar=4, steps_per_beat=2)
SIXTEENTHS = Grid(beats_per_bar=4, steps_per_beat=4)
STRAIN_BARS = 8

Bar = Mapping[Drum, str]
"""A bar for each drum, in sixteenths."""


class Voicing(NamedTuple):
    """A chord, as the hands and the feet play it."""

    chord: str
    bass: str
    """The lowest note of the harmony, and another to step to."""


VOICINGS = {
    "Dm": Voicing("A3 D4 F4", "D3 A2"),
    "Dm/A": Voicing("A3 D4 F4", "A2 D3"),
    "E7/G#": Voicing("B3 D4 E4", "G#2 E2"),
    "F": Voicing("A3 C4 F4", "F2 C3"),
    "F/C": Voicing("A3 C4 F4", "C3 F2"),
    "Gm": Voicing("Bb3 D4 G4", "G2 D3"),
    "G/B": Voicing("G3 D4 G4", "B2 G2"),
    "A": Voicing("A3 C#4 E4", "A2 E2"),
    "Asus": Voicing("A3 D4 E4", "A2 E2"),
    "A/C#": Voicing("A3 C#4 E4", "C#3 A2"),
    "Bb": Voicing("Bb3 D4 F4", "Bb2 F2"),
    "C": Voicing("G3 C4 E4", "C3 G2"),
}


class Strain(NamedTuple):
    """A melody and the chords under it."""

    chart: str
    melody: str
    grid: Grid = EIGHTHS

    @property
    def harmony(self) -> Harmony:
        return Harmony(self.chart, {name: voicing.chord for name, voicing in VOICINGS.items()})

    def tune(self, instrument: Instrument) -> Phrase:
        return self.grid.melody(instrument, self.melody)

    def chords(self, instrument: Instrument, rhythm: str) -> Phrase:
        return SIXTEENTHS.chords(instrument, self.harmony, rhythm)

    def broken_chords(self, instrument: Instrument, figure: str) -> Phrase:
        return SIXTEENTHS.broken_chords(instrument, self.harmony, figure)

    def bass(self, instrument: Instrument, figure: str) -> Phrase:
        feet = Harmony(self.chart, {name: voicing.bass for name, voicing in VOICINGS.items()})
        return SIXTEENTHS.broken_chords(instrument, feet, figure)


def drummed(groove: Bar, fill: Bar) -> Phrase:
    """The fill takes a strain's last bar, to announce the next."""

    def played(bar: Bar) -> Phrase:
        return together(*(SIXTEENTHS.drums(drum, rhythm) for drum, rhythm in bar.items()))

    return played(groove) * (STRAIN_BARS - 1) + played(fill)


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
