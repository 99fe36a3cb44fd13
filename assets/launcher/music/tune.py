"""The hall's tune: a slow shuffle in C, in five sections of eight bars.

Its hook is three credits: one note three times, and a leap. The beat divides in three, which a
ukulele takes for a swing, a harpsichord for a jig and a tin drum for a march.
"""

from enum import Enum, auto
from typing import NamedTuple

from assets.bakery.notation import Grid

BEATS_PER_MINUTE = 98
SECTION_BARS = 8
TRIPLETS = Grid(beats_per_bar=4, steps_per_beat=3)


class Mood(Enum):
    """Each player has a pattern for each of these."""

    VERSE = auto()
    BRIDGE = auto()
    LULL = auto()


class Section(NamedTuple):
    """What every arrangement agrees on, written on `TRIPLETS`."""

    mood: Mood
    chart: str
    melody: str
    bass: str
    second_voice: str | None = None


HOOK_CHART = "C | E7 | Am7 | Gm7 C7 | Fmaj7 | Fm6"
HOOK = """
    G4  -   .   G4  -   .   G4  -   a4  C5  -   E5
    -   -   -   -   -   d5  B4  -   -   -   .   .
    A4  -   .   A4  -   .   A4  -   b4  C5  -   G5
    -   -   -   -   -   f5  E5  -   -   -   .   .
    A5  -   .   A5  -   .   A5  -   g5  E5  -   C5
    -   -   -   D5  -   c5  Ab4 -   -   -   .   .
"""
HOOK_BASS = """
    C3 - - - . c3 G2 - - -  . f2 | E2  - - - . e2  B2 - - G#2 - .
    A2 - - - . a2 E2 - - A2 - .  | G2  - - - . g2  C3 - - E2  - .
    F2 - - - . f2 C3 - - -  . a2 | Ab2 - - - . ab2 F2 - - -   . f2
"""

OPEN_ENDING = """
    G4  -   b4  D5  -   .   E5  -   c#5 A4  -   .
    F5  -   e5  C5  -   D5  -   -   -   -   .   .
"""
OPEN_ENDING_BASS = "E2 - - - . e2 A2 - - C#3 - . | D3 - - - . a2 G2 - - B2 - ."
CLOSED_ENDING = """
    G4  -   c5  E5  -   .   F5  -   b4  D5  -   .
    C5  -   -   -   -   -   .   .   .   .   .   .
"""
CLOSED_ENDING_BASS = "G2 - - - . g2 G2 - - B2 - . | C3 - - - . g2 E2 - - G2 - ."

# Both second voices sign off with the three notes of a coin's credit chime.
REPLIES = """
    . . . . . . . . . . . . | . . . .  . . .  . e4 G#4 - b4
    . . . . . . . . . . . . | . . . .  . . .  . g4 Bb4 - c5
    . . . . . . . . . . . . | . . . .  . . .  . c4 D4  - f4
    . . . . . . . . . . . . | . . . C4 - . G4 - .  C5  - .
"""
COUNTERMELODY = """
    E4 - - - - . D4 - - C4 - . | D4  - - E4 - . G#4 - - -   - .
    E4 - - - - . G4 - - A4 - . | Bb4 - - -  - . G4  - - Bb4 - .
    A4 - - - - . C5 - - A4 - . | Ab4 - - -  - . F4  - - -   - .
    E4 - - - - . D4 - - F4 - . | E4  - . C4 - . G4  - . C5  - .
"""

FIRST_VERSE = Section(
    Mood.VERSE,
    chart=f"{HOOK_CHART} | Em7 A7 | Dm7 G7",
    melody=HOOK + OPEN_ENDING,
    bass=HOOK_BASS + OPEN_ENDING_BASS,
)
SECOND_VERSE = Section(
    Mood.VERSE,
    chart=f"{HOOK_CHART} | C G7 | C",
    melody=HOOK + CLOSED_ENDING,
    bass=HOOK_BASS + CLOSED_ENDING_BASS,
    second_voice=REPLIES,
)
LAST_VERSE = SECOND_VERSE._replace(second_voice=COUNTERMELODY)

# Where the hook stands still and leaps, this runs up and sinks back, over a walking bass.
BRIDGE = Section(
    Mood.BRIDGE,
    chart="Fmaj7 | G6 | Em7 | Am7 | F#m7b5 B7 | Em7 A7 | D7 | Dm7 G7",
    melody="""
        .   .   .   A4  c5  d5  E5  -   -   G5  -   -
        D5  -   -   -   -   -   B4  -   -   .   .   .
        .   .   .   G4  a4  b4  D5  -   -   G5  -   -
        C5  -   -   -   -   -   A4  -   -   .   .   .
        .   .   .   A4  c5  e5  F#5 -   -   D#5 -   -
        G5  -   -   -   -   e5  C#5 -   -   E5  -   -
        A5  -   -   -   -   f#5 D5  -   -   E5  -   f#5
        F5  -   -   E5  -   c5  D5  -   -   B4  -   a4
    """,
    bass="""
        F2  - . a2 - . C3  - . a2  - . | G2 - . b2 - . D3 - . g2  - .
        E2  - . g2 - . B2  - . e2  - . | A2 - . e3 - . C3 - . g2  - .
        F#2 - . c3 - . B2  - . f#2 - . | E2 - . g2 - . A2 - . c#3 - .
        D3  - . a2 - . F#2 - . a2  - . | D3 - . a2 - . G2 - . d3  - .
    """,
    second_voice="""
        . .  . . . . . . . . . . | . . . . . . . . . G5 e5 d5
        B4 - . . . . . . . . . . | . . . . . . . . . G5 e5 c5
        A4 - . . . . . . . . . . | . . . . . . . . . .  .  .
        . .  . . . . . . . . . . | . . . . . . . . . .  .  .
    """,
)

# The three notes alone in an empty hall, feeling their way back to the hook.
LULL = Section(
    Mood.LULL,
    chart="Am7 | D7 | Am7 | D7 | Abmaj7 | Bb6 | Dm7 | G7",
    melody="""
        E5  -   .   e5  -   .   e5  -   -   .   .   .
        .   .   d5  E5  -   d5  A4  -   -   -   .   .
        E5  -   .   e5  -   .   e5  -   -   .   .   .
        .   .   d5  E5  -   a5  F#5 -   -   -   .   .
        Eb5 -   .   eb5 -   .   eb5 -   -   .   .   .
        .   .   c5  D5  -   f5  G5  -   -   -   .   .
        F5  -   .   F5  -   .   F5  -   e5  C5  -   D5
        -   -   -   -   -   .   .   .   .   .   .   .
    """,
    bass="""
        A2  - - - - - . . . . . a2  | D3  - - - - - .  . a2 f#2 - .
        A2  - - - - - . . . . . a2  | D3  - - - - - .  . d3 a2  - .
        Ab2 - - - - - . . . . . ab2 | Bb2 - - - - - .  . f2 bb2 - .
        D3  - - - - . A2 - - - . a2 | G2  - - - . g2 A2 - .  B2  - .
    """,
    second_voice="""
        . . . . . . . . . . . . | . . . . . . .  .  .  f#4 - .
        . . . . . . . . . . . . | . . . . . . .  .  .  a4  - .
        . . . . . . . . . . . . | . . . . . . .  .  .  bb4 - .
        . . . . . . . . . . . . | . . . . . . D4 f4 g4 B4  - a4
    """,
)

FORM = (FIRST_VERSE, SECOND_VERSE, BRIDGE, LAST_VERSE, LULL)
