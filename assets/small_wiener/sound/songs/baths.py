"""The Baths: a barcarolle in F Lydian, for a flute, its echo off the tiles, and a leaking tap."""

from dataclasses import replace

from assets.bakery.notation import Grid, Instrument, Phrase, together
from assets.bakery.recipes import Song
from assets.bakery.strain import Strain, late, looped, shifted
from assets.small_wiener.sound.guests import FLUTE
from assets.small_wiener.sound.instruments import (
    BASS,
    DAMPED_MUSIC_BOX,
    HARPSICHORD,
    KICK,
    ORGAN,
    TICK,
    TOCK,
)

SIX_EIGHT = Grid(beats_per_bar=6, steps_per_beat=1)

OAR = replace(HARPSICHORD, volume=0.1, pan=-0.35)
MIST = replace(ORGAN, volume=0.03, pan=0.35)
DROP = replace(DAMPED_MUSIC_BOX, volume=0.1, pan=0.6)

_GLIDE = "C5 - a4 C5 - f5 | D5 - - B4 - . | C5 - a4 C5 - a5 | G5 - - D5 - . | E5 - g5 A5 - g5 |"
OUTWARD = Strain(
    "F | G/F | F | G/F | Am | Dm | G | C",
    _GLIDE + "D5 - f5 A5 - f5 | G5 - d5 B4 - d5 | E5 - - C5 - .",
    SIX_EIGHT,
)
HOMEWARD = Strain(
    "F | G/F | F | G/F | Am | Dm | C | F",
    _GLIDE + "F5 - d5 A4 - d5 | G5 - e5 C5 - g5 | F5 - - - . .",
    SIX_EIGHT,
)
DEEP_END = Strain(
    "Db | Ab | Bbm | F | Db | Ab | Bb | C",
    """
    F5  - -  Ab5 - f5  | Eb5 - - C5  - . | Db5 - f5 Bb5 - . | A5 - f5 C5 - .
    Db5 - f5 Ab5 - bb5 | Ab5 - - Eb5 - . | D5  - f5 Bb5 - . | G5 - -  E5 - .
    """,
    SIX_EIGHT,
)
CISTERN = Strain(
    "Dm | G | Dm | G | Bb | F | Gm | C",
    """
    A5 . . d5  . f5 | B4 . . . g5 . | A5 . .  f5  . d5 | G5 . . .  b4 .
    F5 . . bb4 . d5 | C5 . . . a5 . | G5 . d5 bb4 . d5 | E5 . . g5 .  .
    """,
    SIX_EIGHT,
)

LAPPING = {replace(KICK, volume=0.08): "X.....", replace(TOCK, volume=0.1): "..x..X"}
TRICKLE = {replace(TICK, volume=0.1): "...... Xx.x..", replace(TOCK, volume=0.1): "X...x. ....x."}


def song() -> Song:
    form = (
        _rowed(OUTWARD, FLUTE, "1-2 3-2")
        + _rowed(HOMEWARD, FLUTE, "1-2 3-2")
        + _rowed(DEEP_END, replace(ORGAN, volume=0.115), "123 213")
        + _rowed(HOMEWARD, FLUTE, "1232 3-1- 3-2-")
        + _rowed(CISTERN, DAMPED_MUSIC_BOX, "1-- 3--")
    )
    return looped("baths", 168, form, gain=1.06)


def _rowed(strain: Strain, singer: Instrument, stroke: str) -> Phrase:
    return together(
        strain.tune(singer),
        late(strain.tune(_off_the_tiles(singer)), beats=1),
        strain.broken_chords(OAR, stroke),
        strain.chords(MIST, "X--x--"),
        strain.bass(BASS, "1--2-1"),
        _drips(strain),
        strain.drums(LAPPING, fill=TRICKLE),
    )


def _drips(strain: Strain) -> Phrase:
    """A drop's note leaps upward as its bubble closes, here by a flick from the tone below."""
    figure = "........ ........ 3....... | ........ ..2..... ........"
    drops = strain.broken_chords(DROP, figure)
    echoes = strain.broken_chords(_off_the_tiles(DROP), figure)
    flicks = strain.broken_chords(replace(DROP, volume=0.06), figure)
    return together(late(shifted(flicks, -2), beats=-0.125), drops, late(echoes, beats=1))


def _off_the_tiles(player: Instrument) -> Instrument:
    return replace(player, volume=0.3 * player.volume, pan=-0.75 if player.pan > 0 else 0.75)
