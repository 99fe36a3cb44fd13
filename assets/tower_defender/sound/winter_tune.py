"""The winter's tune, in strains of sixteen bars: a waltz in A minor, with a sleigh ride."""

from assets.bakery.notation import Grid
from assets.bakery.strain import Strain
from assets.tower_defender.sound.arranging import respelt

WALTZ = Grid(beats_per_bar=3, steps_per_beat=2)

_SNOWFALL_CHART = "Am | Am | Dm | Am | F | C | Dm | E"
_SNOWFALL = """
    E5 - -  -  A4 b4 | C5 - B4 - A4 - | F5 - -  -  A4 d5 | E5 - -  - -  .
    A5 - -  -  g5 f5 | G5 - E5 - C5 - | D5 - -  e5 F5 -  | E5 - -  - B4 .
"""
QUESTION = Strain(
    f"{_SNOWFALL_CHART} | Am | Am | Dm | G | C | F | Dm | E",
    _SNOWFALL
    + """
    E5 - -  -  A4 b4 | C5 - B4 - A4 - | F5 - -  -  e5 f5 | G5 - -  - D5 -
    E5 - -  -  d5 c5 | C5 - A4 - C5 - | D5 - F5 -  D5 -  | B4 - -  - .  .
    """,
    WALTZ,
)
ANSWER = Strain(
    f"{_SNOWFALL_CHART} | Am | Am | Dm | Dm | Am | E | Am | Am",
    _SNOWFALL
    + """
    E5 - -  -  A4 b4 | C5 - E5 - A5  - | A5 - - - g5 f5 | F5 - E5 - D5 -
    E5 - -  c5 A4 -  | B4 - E5 - G#4 - | A4 - - - -  .  | .  . a4 - c5 -
    """,
    WALTZ,
)

# Three horses abreast.
TROIKA = Strain(
    "Dm | Am | Em | Am | Dm | Am | Em | Am | G | C | G | C | Dm | Am | F | E",
    """
    D5 d5 F5 f5 A5 f5 | E5 e5 C5 c5 A4 .  | B4 b4 E5 e5 D5 b4 | C5 - A4 - . .
    D5 d5 F5 f5 A5 f5 | E5 e5 C5 c5 A4 .  | B4 e5 G5 e5 D5 b4 | A4 - A5 - . .
    G5 g5 D5 d5 B4 d5 | E5 e5 G5 g5 E5 .  | G5 g5 D5 d5 B4 d5 | C5 - E5 - . .
    F5 f5 A5 f5 D5 f5 | E5 e5 A5 e5 C5 e5 | F5 e5 D5 c5 A4 c5 | B4 - E5 - . .
    """,
    WALTZ,
)

# Lit windows, in the major.
LANTERNS = Strain(
    "C | Em | F | C | Dm | Am | F | G | C | Em | F | Dm | C | G | C | Em",
    """
    G5 - - - -  . | G5 - E5 - B4 - | A4 - C5 - F5 - | E5 - -  - -  .
    F5 - - - -  - | E5 - C5 - A4 - | A4 - C5 - F5 - | D5 - -  - -  .
    G5 - - - -  . | G5 - E5 - G5 - | A5 - -  - -  . | A5 - F5 - D5 -
    E5 - - - G5 - | D5 - -  - B4 - | C5 - -  - -  - | B4 - -  - .  .
    """,
    WALTZ,
)

# Skaters, who take three long strides to every two bars.
SKATERS = Strain(
    "F | F | G | G | Em | Em | Am | Am | Dm | Dm | Am | Am | F | Dm | Esus | E",
    """
    A4 - - - C5 - | -  - F5 - -  - | G5 - - - D5 - | -  - B4 - -   -
    G5 - - - E5 - | -  - B4 - -  - | C5 - - - E5 - | A5 - -  - -   .
    F5 - - - A5 - | -  - D5 - -  - | E5 - - - A5 - | -  - C5 - -   -
    A4 - - - C5 - | F5 - -  - D5 - | E5 - - - -  - | B4 - -  - G#4 .
    """,
    WALTZ,
)


def frozen(strain: Strain) -> Strain:
    """The same melody with the lanterns put out, and a cold chord a semitone above the tonic."""
    return respelt(strain, {"C": "Am", "G": "Em", "Dm": "Bb"}, {})
