"""The Kitchens: a groove in G Dorian, on tuned saucepans. The rest of the rack answers back."""

from dataclasses import replace

from assets.bakery.notation import Drum, Instrument, Phrase, together
from assets.bakery.recipes import Song
from assets.bakery.strain import SIXTEENTHS, Strain, looped
from assets.small_wiener.sound.guests import FLUTE, REED, SAUCEPAN
from assets.small_wiener.sound.instruments import BASS, HARPSICHORD, KICK, ORGAN, SNARE, TICK

CHOPPING = replace(HARPSICHORD, volume=0.1, pan=-0.4)
STEAM = replace(ORGAN, volume=0.05, pan=-0.35)
WHISTLE = replace(FLUTE, volume=0.05, pan=0.5, octaves_up=1)
SPOON = replace(TICK, volume=0.13, semitones=4)
STOCKPOT = Drum("saucepan", volume=0.19, pan=-0.6, semitones=-7)
MILK_PAN = Drum("saucepan", volume=0.14, pan=0.6, semitones=5)

_ORDERS = """
    G4 . g4 bb4 . . D5 . . c5 bb4 . C5 . D5 .
    E5 . .  c5  . . G4 . . .  .   . .  . .  .
    G4 . g4 bb4 . . D5 . . c5 bb4 . D5 . F5 .
    G5 . .  e5  . . C5 . . .  .   . .  . .  .
    G4 . g4 bb4 . . D5 . . c5 bb4 . C5 . D5 .
    E5 . .  c5  . . G5 . . .  .   . .  . e5 g5
"""
ORDERS_IN = Strain(
    "Gm | C | Gm | C | Gm | C | Bb | D",
    _ORDERS + "F5 . f5 d5 . . Bb4 . . d5 f5 . G5 . F5 . | F#5 . . d5 . . A4 . . . c5 . . . a4 .",
    SIXTEENTHS,
)
ORDERS_UP = Strain(
    "Gm | C | Gm | C | Gm | C | Bb D | Gm",
    _ORDERS + "F5 . f5 d5 . . Bb4 . A4 . c5 . D5 . F#5 . | G5 . . d5 . . G4 . . . . . . . . .",
    SIXTEENTHS,
)
WAITERS = Strain(
    "Eb | Bb | F | Bb | Eb | Bb | A | D",
    """
    G5  - - eb5 - - Bb4 -  c5  - eb5 - G5 -   .  .
    F5  - - d5  - - Bb4 -  -   - .   . f5 e5  f5 .
    A5  - - f5  - - C5  -  d5  - eb5 - F5 -   .  .
    D5  - - -   . . c#5 d5 F5  - -   - .  .   .  .
    G5  - - eb5 - - Bb4 -  c5  - eb5 - G5 -   .  .
    F5  - - d5  - - Bb4 -  -   - .   . d5 c#5 d5 .
    E5  - - c#5 - - A4  -  c#5 - e5  - G5 -   .  .
    F#5 - - -   . . a5  .  f#5 . d5  . c5 .   a4 .
    """,
    SIXTEENTHS,
)
# Something has been left on, and comes to the boil by semitones.
SIMMER = Strain(
    "Gm | Gm | Ab | Ab | A | A | Bb | D",
    """
    D5  . . d5  . . d5  . . . . . bb4 . g4  . | . . . . D5  . d5  d5  . . G5  . . . . .
    Eb5 . . eb5 . . eb5 . . . . . c5  . ab4 . | . . . . Eb5 . eb5 eb5 . . Ab5 . . . . .
    E5  . . e5  . . e5  . . . . . c#5 . a4  . | . . . . E5  . e5  e5  . . A5  . . . . .
    F5  . . f5  . . f5  . . . d5 . f5 . g5  . | A5 . a5 . a5 a5 . . F#5 . d5 . a4 . . .
    """,
    SIXTEENTHS,
)

BACKBEAT = {KICK: "X... .... X... ....", SNARE: ".... X... .... X..."}
BUSTLE = {**BACKBEAT, SPOON: "..x. ...x ..X. ..x."}
CLATTER = {**BACKBEAT, STOCKPOT: ".... .... X..x ....", MILK_PAN: ".... .... ..X. .xX."}
LOW_FLAME = {KICK: "X... .... .... ....", SPOON: "..x. X..x ..x. X.x."}
DROPPED_TRAY = {
    KICK: "X... .... X... ....",
    SNARE: ".... X... .xx. XxX.",
    SPOON: "..x............x",
}


def song() -> Song:
    form = (
        _service(ORDERS_IN, SAUCEPAN)
        + _service(ORDERS_UP, SAUCEPAN)
        + _waiters(REED)
        + _service(ORDERS_UP, replace(HARPSICHORD, volume=0.3))
        + _simmer()
    )
    return looped("kitchen", 122, form, gain=1.09)


def _service(strain: Strain, cook: Instrument) -> Phrase:
    return together(
        strain.tune(cook),
        strain.chords(CHOPPING, "..X- .... ..X- ...."),
        strain.bass(BASS, "1--1 ..2- 1--. 2-1-"),
        strain.drums(BUSTLE, CLATTER, fill=DROPPED_TRAY),
    )


def _waiters(singer: Instrument) -> Phrase:
    return together(
        WAITERS.tune(singer),
        WAITERS.chords(CHOPPING, ".... X-.. .... X-.."),
        WAITERS.bass(BASS, "1--. 2--. 1--. 2--."),
        WAITERS.drums(BUSTLE, fill=DROPPED_TRAY),
    )


def _simmer() -> Phrase:
    return together(
        SIMMER.tune(SAUCEPAN),
        SIMMER.chords(STEAM, "X--."),
        SIMMER.broken_chords(WHISTLE, "..3-"),
        SIMMER.bass(BASS, "1--1 --1- .... 1-2-"),
        SIMMER.drums(LOW_FLAME, fill=DROPPED_TRAY),
    )
