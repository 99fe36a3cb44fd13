"""The winter's three arrangements. The Queen dances the same waltz, under a tolling bell."""

from dataclasses import replace

from assets.bakery.notation import Phrase, together
from assets.bakery.recipes import Song
from assets.bakery.strain import Bar, Strain, looped
from assets.tower_defender.sound import winter_tune as tune
from assets.tower_defender.sound.arranging import Mood, Soloists, played, strummed
from assets.tower_defender.sound.band import (
    BACK_ROW,
    BASS_DRUM,
    BISCUIT_TIN,
    CLIP,
    CLOP,
    CYMBAL,
    FIFE,
    HORN,
    OCARINA,
    ROLL,
    SNARE,
    SOFT_TUBA,
    TOY_PIANO,
    TUBA,
)
from assets.tower_defender.sound.guests import (
    BALALAIKA,
    BELLOWS,
    CONCERTINA,
    LOW_TEETH,
    MUSIC_BOX,
    SLEIGH_BELLS,
    STEEPLE_BELL,
    TEA_CHEST,
    UKULELE,
)

BEATS_PER_MINUTE = 144
"""The band's roll lasts a beat and a third at this tempo."""

FROST = replace(MUSIC_BOX, volume=0.08, pan=0.45)
SOFT_BALALAIKA = replace(BALALAIKA, volume=0.24)
SOFT_TEA_CHEST = replace(TEA_CHEST, volume=0.16)
LOW_HORN = replace(HORN, volume=0.11, pan=0.25, octaves_up=-1)
KETTLE = replace(BISCUIT_TIN, semitones=2)
LOW_KETTLE = replace(BISCUIT_TIN, semitones=-3)

FORM = (
    (tune.QUESTION, Mood.BRISK),
    (tune.ANSWER, Mood.BRISK),
    (tune.TROIKA, Mood.BRISK),
    (tune.LANTERNS, Mood.BROAD),
    (tune.ANSWER, Mood.BRISK),
    (tune.TROIKA, Mood.BRISK),
    (tune.SKATERS, Mood.BROAD),
)

CALM_SOLOISTS: Soloists = (
    *((MUSIC_BOX,), (OCARINA, FROST), (TOY_PIANO,), (SOFT_BALALAIKA,)),
    *((TOY_PIANO, FROST), (MUSIC_BOX,), (OCARINA,)),
)
MARCH_SOLOISTS: Soloists = (
    *((BALALAIKA,), (BALALAIKA, FROST), (CONCERTINA,), (OCARINA, FROST)),
    *((TOY_PIANO, FROST), (BALALAIKA,), (MUSIC_BOX,)),
)
BOSS_SOLOISTS: Soloists = (
    *((HORN, FROST), (BALALAIKA, FIFE), (HORN,), (CONCERTINA, LOW_HORN)),
    *((HORN, FIFE), (BALALAIKA, FROST), (MUSIC_BOX, LOW_HORN)),
)

DISTANT_SLEIGH: Bar = {SLEIGH_BELLS: ". x ."}
NEARER_SLEIGH: Bar = {SLEIGH_BELLS: ". x x"}
SHIVER: Bar = {SLEIGH_BELLS: "x. xx xx"}
CANTER: Bar = {SLEIGH_BELLS: "X. Xx X.", BASS_DRUM: "X . ."}
HOOVES: Bar = {SLEIGH_BELLS: "X . X", CLIP: ". x .", CLOP: ". . x"}
GLIDE: Bar = {SLEIGH_BELLS: "X x x", BASS_DRUM: "x . ."}
WHIP: Bar = {SLEIGH_BELLS: "X . .", SNARE: "X. xx X.", BASS_DRUM: "X . ."}
COMMAND: Bar = {KETTLE: "X . .", SNARE: ".. Xx X."}
CURTSY: Bar = {LOW_KETTLE: "X . .", SLEIGH_BELLS: ". X X"}
CORONATION: Bar = {**COMMAND, CYMBAL: "X . ."}
BLIZZARD: Bar = {KETTLE: "X . .", SLEIGH_BELLS: ". x x", ROLL: "... ..x ..."}
AVALANCHE: Bar = {KETTLE: "Xx X. ..", LOW_KETTLE: ".. .x Xx", ROLL: "... ..X ..."}


def songs() -> list[Song]:
    frozen_form = [(tune.frozen(strain), mood) for strain, mood in FORM]
    calm = played(FORM, _calm, CALM_SOLOISTS)
    march = played(FORM, _marching, MARCH_SOLOISTS)
    boss = played(frozen_form, _boss, BOSS_SOLOISTS)
    return [
        looped("winter-calm", BEATS_PER_MINUTE, calm, gain=0.88),
        looped("winter-march", BEATS_PER_MINUTE, march, gain=0.94),
        looped("winter-boss", BEATS_PER_MINUTE, boss, gain=0.91),
    ]


def _calm(strain: Strain, mood: Mood) -> Phrase:
    brisk = mood is Mood.BRISK
    return together(
        strain.broken_chords(LOW_TEETH, "1- 2- 3- | 1- 3- 2-" if brisk else "12 3- 2- | 12 3- --"),
        strain.bass(SOFT_TEA_CHEST, "1 - -"),
        strain.drums(DISTANT_SLEIGH, NEARER_SLEIGH if brisk else DISTANT_SLEIGH, fill=SHIVER),
    )


def _marching(strain: Strain, mood: Mood) -> Phrase:
    if mood is Mood.BROAD:
        return together(
            strain.broken_chords(LOW_TEETH, "12 32 32"),
            strain.bass(SOFT_TUBA, "1- -- .. | 1- -. 2."),
            strain.drums(GLIDE, fill=WHIP),
        )
    return together(
        strummed(strain, UKULELE, ".. X- x-"),
        strain.bass(TUBA, "1- -. .. | 1- -. .. | 1- -. .. | 1- -. 2."),
        strain.drums(CANTER, HOOVES, fill=WHIP),
    )


def _boss(strain: Strain, mood: Mood) -> Phrase:
    if mood is Mood.BROAD:
        return together(
            strain.chords(BELLOWS, "X - -"),
            strain.bass(TUBA, "1- .1 2."),
            strain.bass(STEEPLE_BELL, "1 . ."),
            strain.drums(BLIZZARD, CURTSY, fill=AVALANCHE),
        )
    return together(
        strain.chords(BACK_ROW, ".. X. X. | .. X- -."),
        strain.bass(TUBA, "1- .. .. | 1- .. 2."),
        strain.bass(STEEPLE_BELL, "1 . . | . . ."),
        strain.drums(CORONATION, CURTSY, COMMAND, BLIZZARD, fill=AVALANCHE),
    )
