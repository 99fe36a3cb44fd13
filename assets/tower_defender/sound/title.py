"""The title's parade, a swinging march in C.

It sets off with the first bar of the hall's tune, three notes and a leap, and keeps on climbing.
"""

from dataclasses import replace

from assets.bakery.notation import Grid, Phrase, together
from assets.bakery.recipes import Song
from assets.bakery.strain import Strain, looped
from assets.tower_defender.sound.band import (
    BASS_DRUM,
    BEATS_PER_MINUTE,
    CLIP,
    CLOP,
    CYMBAL,
    GLOCKENSPIEL,
    HORN,
    KAZOO,
    RATCHET,
    ROLL,
    SNARE,
    TOY_PIANO,
    TUBA,
    WHISTLE,
)

TRIPLETS = Grid(beats_per_bar=4, steps_per_beat=3)

_HOOK_CHART = "C | C | F | F | C"
_HOOK = """
    G4  -  .   G4  -  .   G4  -  a4  C5  -  e5
    G5  -  -   -   -  e5  C5  -  -   .   .  .
    A4  -  .   A4  -  .   A4  -  g4  C5  -  f5
    A5  -  -   -   -  f5  C5  -  -   .   .  .
    G5  -  .   G5  -  .   G5  -  e5  C5  -  e5
"""
SETTING_OFF = Strain(
    f"{_HOOK_CHART} | Am | D | G",
    _HOOK
    + """
    A5  -  -   E5  -  .   C5  -  .   A4  -  .
    D5  -  .   D5  -  e5  F#5 -  e5  D5  -  a4
    B4  -  .   D5  -  .   G4  -  -   .   .  .
    """,
    TRIPLETS,
)
COMING_HOME = Strain(
    f"{_HOOK_CHART} | F Fm | C G | C",
    _HOOK
    + """
    A5  -  -   F5  -  .   Ab5 -  -   F5  -  .
    E5  -  g5  E5  -  c5  D5  -  e5  D5  -  b4
    C5  -  -   -   -  -   -   -  .   .   .  .
    """,
    TRIPLETS,
)

# The peeps gatecrash, and are chased round the circle of fifths.
SCUFFLE = Strain(
    "E | Am | E | Am | D | G | Am D | G",
    """
    E5  -  .   E5  -  .   E5  d5 b4  G#4 -  b4
    C5  -  .   A4  -  -   .   .  .   a4  b4 c5
    E5  -  .   E5  -  .   E5  d5 b4  G#4 -  b4
    C5  -  .   E5  -  .   A5  -  -   .   .  .
    F#5 -  .   F#5 -  .   F#5 e5 d5  A4  -  c5
    B4  -  .   D5  -  .   G5  -  -   .   .  .
    A5  -  e5  C5  -  e5  F#5 -  d5  A4  -  d5
    G5  -  .   D5  -  .   B4  -  .   .   .  .
    """,
    TRIPLETS,
)
TRIO = Strain(
    "F | Fm | C | A | Dm | Em | F D | G",
    """
    A4  -  -   -   -  -   C5  -  -   F5  -  g5
    Ab5 -  -   -   -  -   F5  -  -   -   -  .
    G5  -  -   -   -  -   E5  -  -   C5  -  d5
    E5  -  -   -   -  -   C#5 -  -   -   -  .
    D5  -  -   -   -  e5  F5  -  -   A5  -  -
    G5  -  -   -   -  e5  B4  -  -   -   -  .
    A4  -  c5  F5  -  -   F#5 -  -   A5  -  -
    G5  -  -   -   -  -   D5  -  .   B4  -  .
    """,
    TRIPLETS,
)

BACK_ROW = replace(HORN, volume=0.07, pan=-0.4)
LEFT_HAND = replace(TOY_PIANO, volume=0.11, pan=-0.35)
SPARKLE = replace(GLOCKENSPIEL, volume=0.08, pan=0.45)

OOM = "1-. ... 2-. ..."
STRIDE = "1-. ..1 2-. 2-."
PAH = "... X-. ... X-."

STEP = {SNARE: "X.x X.. x.x X..", BASS_DRUM: "X.. ... x.. ..."}
STEP_AND_ROLL = {SNARE: "X.. ... X.x X..", ROLL: "... x.. ... ...", BASS_DRUM: "X.. ... x.. ..."}
CLASH = {**STEP, CYMBAL: "X.. ... ... ..."}
FLOURISH = {SNARE: "X.x X.. Xxx ...", ROLL: "... ... ... X..", BASS_DRUM: "X.. ... X.. ..."}
TROT = {CLIP: "X.x ... X.x ...", CLOP: "... X.. ... X.."}
WIND_UP = {CLIP: "X.x ... ... ...", CLOP: "... X.. ... ...", RATCHET: "... ... x.. X.."}


def song() -> Song:
    form = _out_of_the_box() + _parade(COMING_HOME) + _scuffle() + _trio() + everyone()
    return looped("title", BEATS_PER_MINUTE, form)


def _out_of_the_box() -> Phrase:
    return together(
        SETTING_OFF.tune(TOY_PIANO),
        SETTING_OFF.tune(SPARKLE),
        SETTING_OFF.chords(LEFT_HAND, PAH),
        SETTING_OFF.bass(TUBA, OOM),
        SETTING_OFF.drums(TROT, fill=FLOURISH),
    )


def _parade(strain: Strain) -> Phrase:
    return together(
        strain.tune(HORN),
        strain.tune(SPARKLE),
        strain.chords(BACK_ROW, PAH),
        strain.bass(TUBA, OOM),
        strain.drums(CLASH, STEP, STEP, STEP_AND_ROLL, fill=FLOURISH),
    )


def _scuffle() -> Phrase:
    return together(
        SCUFFLE.tune(KAZOO),
        SCUFFLE.tune(replace(TOY_PIANO, volume=0.13)),
        SCUFFLE.chords(BACK_ROW, "... X.. ... X.."),
        SCUFFLE.bass(TUBA, STRIDE),
        SCUFFLE.drums(STEP_AND_ROLL, STEP, fill=WIND_UP),
    )


def _trio() -> Phrase:
    return together(
        TRIO.tune(WHISTLE),
        TRIO.broken_chords(LEFT_HAND, "1-2 3-- 1-2 3--"),
        TRIO.bass(replace(TUBA, volume=0.16), "1-- --. 2-- --."),
        TRIO.drums(TROT, fill=FLOURISH),
    )


def everyone() -> Phrase:
    return together(_parade(COMING_HOME), COMING_HOME.tune(replace(WHISTLE, volume=0.045)))
