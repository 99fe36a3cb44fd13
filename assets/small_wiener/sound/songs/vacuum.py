"""The Vacuum: a motor in D Phrygian, with a bent shaft that drops one eighth from every bar."""

from dataclasses import replace

from assets.bakery.notation import Grid, Phrase, together
from assets.bakery.recipes import Song
from assets.bakery.strain import Strain, looped, shifted
from assets.small_wiener.sound.guests import HORN, REED
from assets.small_wiener.sound.instruments import (
    BASS,
    HARPSICHORD,
    KETTLE,
    KICK,
    LOW_KETTLE,
    ORGAN,
    PEDAL,
    SNARE,
)

SEVEN_EIGHT = Grid(beats_per_bar=7, steps_per_beat=1)
KLAXON_DETUNE_SEMITONES = 0.2

DRONE = replace(PEDAL, volume=0.06, pan=0.2)
WHINE = replace(ORGAN, volume=0.045, pan=-0.4)

CARPET = Strain(
    "Dm | Dm | Eb | Dm | Dm | Gm | Eb | Cm",
    """
    D5 - - - a4 d5 f5 | D5 - A4 - .  .  .  | Eb5 - -   - bb4 eb5 g5 | F5  - D5 - .  .   .
    D5 - - - a4 d5 f5 | G5 - D5 - g5 f5 d5 | Eb5 - Bb4 - G5  -   -  | Eb5 - C5 - g4 bb4 c5
    """,
    SEVEN_EIGHT,
)
# The tune is dragged up the hose, a semitone to the bar.
SUCTION = Strain(
    "Gm | G/B | Cm | A/C# | Dm | Eb | C | A",
    """
    Bb4 - - - g4 a4 bb4 | B4  - - - g4  a4 b4  | C5 - - - g4 bb4 c5 | C#5 - -  - a4  b4 c#5
    D5  - - - a4 c5 d5  | Eb5 - - - bb4 d5 eb5 | E5 - - - c5 d5  e5 | G5  - E5 - C#5 -  .
    """,
    SEVEN_EIGHT,
)
SOMETHING_IN_THE_BAG = Strain(
    "Dm | Eb | Dm | Cm | Bb | Cm | Eb | A",
    """
    A5  d5  F5 d5  A5  f5 d5  | Bb5 eb5 G5  eb5 Bb5 g5  eb5
    A5  d5  F5 d5  A5  g5 f5  | G5  c5  Eb5 c5  G5  f5  eb5
    F5  bb4 D5 bb4 F5  d5 bb4 | G5  c5  Eb5 c5  G5  eb5 c5
    Bb5 eb5 G5 eb5 Bb5 a5 g5  | A5  e5  C#5 e5  A4  c#5 e5
    """,
    SEVEN_EIGHT,
)

PISTONS = {KICK: "X. .. X..", SNARE: ".. X. ..X"}
LABOURING = {KICK: "X. X. ...", SNARE: ".. .. X.."}
RATTLE = {KETTLE: "X. .. ...", KICK: ".. X. ...", SNARE: ".. .. X.x"}
BACKFIRE = {KICK: "X. .. ...", LOW_KETTLE: ".. X. ...", SNARE: ".. .. XxX"}


def song() -> Song:
    rattling = together(
        SOMETHING_IN_THE_BAG.tune(replace(HARPSICHORD, volume=0.27)),
        SOMETHING_IN_THE_BAG.chords(WHINE, "X- -- ---"),
        SOMETHING_IN_THE_BAG.bass(BASS, "1- 1- 1--"),
        SOMETHING_IN_THE_BAG.bass(DRONE, "1- -- ---"),
        SOMETHING_IN_THE_BAG.drums(RATTLE, fill=BACKFIRE),
    )
    idling = together(CARPET.tune(ORGAN), _motor(CARPET), CARPET.drums(LABOURING, fill=BACKFIRE))
    roaring = together(_klaxon(CARPET), _motor(CARPET), CARPET.drums(PISTONS, fill=BACKFIRE))
    sucking = together(_klaxon(SUCTION), _motor(SUCTION), SUCTION.drums(LABOURING, fill=BACKFIRE))
    form = roaring + idling + sucking + roaring + rattling + sucking
    return looped("vacuum", 292, form)


def _motor(strain: Strain) -> Phrase:
    return together(
        strain.bass(BASS, "1-1. 1-1. 1-2.1."),
        strain.bass(DRONE, "1- -- ---"),
        strain.broken_chords(WHINE, "1- -- 3--"),
    )


def _klaxon(strain: Strain) -> Phrase:
    """A horn and a reed, out of tune by enough to throb."""
    reed = shifted(strain.tune(replace(REED, volume=0.11)), KLAXON_DETUNE_SEMITONES)
    return together(strain.tune(replace(HORN, volume=0.11)), reed)
