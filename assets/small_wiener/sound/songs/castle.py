"""The Still Hour: a music-box nocturne in A minor. Every bar stops one beat short of six."""

from dataclasses import replace

from assets.bakery.notation import Grid, Instrument, Phrase, together
from assets.bakery.recipes import Song
from assets.bakery.strain import Strain, late, looped
from assets.small_wiener.sound.guests import FLUTE
from assets.small_wiener.sound.instruments import HARPSICHORD, MUSIC_BOX, ORGAN, PEDAL, TICK, TOCK

FIVE_FOUR = Grid(beats_per_bar=5, steps_per_beat=2)

COMB = replace(MUSIC_BOX, volume=0.24)
FAR_WALL = replace(MUSIC_BOX, volume=0.06, pan=-0.7, rings=False)
LUTE = replace(HARPSICHORD, volume=0.11, pan=-0.4)
HUSH = replace(ORGAN, volume=0.04, pan=0.3)
FLOOR = replace(PEDAL, volume=0.075)

_SIGH = """
    E5 - - - b4 c5 A4 - -  -
    C5 - - - g4 a4 F4 - a4 -
    G4 - - - c5 d5 E5 - G5 -
    D5 - - - -  -  .  . b4 d5
    E5 - - - b4 c5 A4 - E5 -
"""
WAITING = Strain(
    "Am | F | C | G | Am | F | Dm | Em",
    _SIGH + "A5 - - - e5 f5 C5 - A4 - | F5 - - - e5 d5 A4 - D5 - | B4 - - - - - . . g4 b4",
    FIVE_FOUR,
)
STILL_WAITING = Strain(
    "Am | F | C | G | Am | F | Dm Em | Am",
    _SIGH + "A5 - - - g5 f5 C5 - A4 - | D5 - - - f5 d5 B4 - G4 - | A4 - - - - - . . e4 .",
    FIVE_FOUR,
)
# Art's three strokes, and a window with the moon in it.
MOONRISE = Strain(
    "Bb | F | Gm | Dm | Bb | C | Esus | E",
    """
    F5  . f5 . f5 - D5 - Bb4 -
    C5  - -  - -  - A4 - C5  -
    D5  . d5 . d5 - G5 - Bb5 -
    A5  - -  - -  - F5 - e5  -
    D5  - -  - f5 - Bb5 - a5 f5
    G5  - -  - e5 - C5 - D5  -
    E5  - -  - -  - B4 - A4  -
    B4  - -  - -  - G#5 - .  .
    """,
    FIVE_FOUR,
)
CORRIDOR = Strain(
    "Dm | Am | Dm | Am | F | C | Dm | E",
    """
    A4 - d5 - F5 - -  - e5 d5 | E5 - - - c5 - A4  - - -
    F4 - a4 - D5 - -  - c5 b4 | C5 - - - a4 - E4  - - -
    F4 - a4 - C5 - F5 - e5 f5 | G5 - - - e5 - C5  - - -
    F5 - -  - d5 - A4 - b4 d5 | E5 - - - b4 - G#4 - b4 -
    """,
    FIVE_FOUR,
)

ESCAPEMENT = {TICK: "X. .. X. .. x.", TOCK: ".. X. .. X. .."}
STUCK = {TICK: "X. .. X. .. xx", TOCK: ".. X. .. X. .."}
FAINT = {TICK: "x. .. .. .. x.", TOCK: ".. .. x. .. .."}


def song() -> Song:
    form = (
        _wound_up(WAITING, "1- -- 3- 2- --")
        + _wound_up(STILL_WAITING, "1- 2- 3- 2- 3-")
        + _sung(MOONRISE, replace(FLUTE, volume=0.1), LUTE, "12 32 3- 12 3-")
        + _sung(CORRIDOR, HARPSICHORD, FAR_WALL, ".. .. .. 3- 2-")
        + _wound_up(STILL_WAITING, "12 3- 2- 12 3-")
    )
    return looped("castle", 96, form, gain=1.1)


def _wound_up(strain: Strain, figure: str) -> Phrase:
    return together(
        strain.tune(COMB),
        late(strain.tune(FAR_WALL), beats=0.25),
        strain.broken_chords(LUTE, figure),
        _night(strain),
        strain.drums(ESCAPEMENT, fill=STUCK),
    )


def _sung(strain: Strain, singer: Instrument, partner: Instrument, figure: str) -> Phrase:
    return together(
        strain.tune(singer),
        strain.broken_chords(partner, figure),
        _night(strain),
        strain.drums(FAINT, fill=STUCK),
    )


def _night(strain: Strain) -> Phrase:
    return together(strain.chords(HUSH, "X--x-"), strain.bass(FLOOR, "1--1-"))
