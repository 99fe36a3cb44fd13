"""The battle's three arrangements. They share one form, so the game can swap on any beat."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from enum import Enum, auto

from assets.bakery.notation import Instrument, Phrase, together
from assets.bakery.recipes import Song
from assets.bakery.strain import Bar, Strain, looped
from assets.tower_defender.sound import meadow_tune as tune
from assets.tower_defender.sound.band import (
    BASS_DRUM,
    BEATS_PER_MINUTE,
    BISCUIT_TIN,
    CLIP,
    CLOP,
    CYMBAL,
    GLOCKENSPIEL,
    HORN,
    KAZOO,
    OCARINA,
    RATCHET,
    ROLL,
    SNARE,
    TOY_PIANO,
    TUBA,
    WHISTLE,
)


class Mood(Enum):
    """Each arrangement has an accompaniment for each of these."""

    BRISK = auto()
    BROAD = auto()


SPARKLE = replace(GLOCKENSPIEL, volume=0.07, pan=0.45)
FIFE = replace(WHISTLE, volume=0.05)
LEFT_HAND = replace(TOY_PIANO, volume=0.12, pan=-0.35)
BACK_ROW = replace(HORN, volume=0.075, pan=-0.4)
SOFT_TUBA = replace(TUBA, volume=0.165)

FORM = (
    (tune.QUESTION, Mood.BRISK),
    (tune.ANSWER, Mood.BRISK),
    (tune.CUCKOO, Mood.BRISK),
    (tune.ANSWER, Mood.BRISK),
    (tune.TRIO, Mood.BROAD),
    (tune.TRIO_ANSWER, Mood.BROAD),
    (tune.BUGLES, Mood.BRISK),
    (tune.LULL, Mood.BROAD),
)

Soloists = tuple[tuple[Instrument, ...], ...]
"""Who has the melody of each strain of the form. It changes hands so that none of them tires."""

CALM_SOLOISTS: Soloists = (
    *((TOY_PIANO,), (TOY_PIANO, SPARKLE), (OCARINA,), (GLOCKENSPIEL,)),
    *((OCARINA,), (OCARINA, SPARKLE), (TOY_PIANO,), (GLOCKENSPIEL,)),
)
MARCH_SOLOISTS: Soloists = (
    *((HORN,), (HORN, SPARKLE), (WHISTLE,), (TOY_PIANO, FIFE)),
    *((OCARINA,), (HORN, SPARKLE), (HORN,), (TOY_PIANO, SPARKLE)),
)
BOSS_SOLOISTS: Soloists = (
    *((KAZOO,), (KAZOO, FIFE), (TOY_PIANO, SPARKLE), (HORN, FIFE)),
    *((KAZOO,), (HORN, FIFE), (KAZOO, SPARKLE), (KAZOO, SPARKLE)),
)

TICK_TOCK: Bar = {CLIP: "x... .... x... ....", CLOP: ".... x... .... x..."}
TROT: Bar = {CLIP: "x... ..x. x... ....", CLOP: ".... x... .... x..."}
WIND_UP: Bar = {CLIP: "x... .... x... ....", CLOP: ".... x... .... ....", RATCHET: ". . . x"}
STEP: Bar = {SNARE: ".... X..x x... X...", BASS_DRUM: "X . x ."}
QUICKSTEP: Bar = {SNARE: "x.xx X... x.x. X...", BASS_DRUM: "X . x ."}
AT_EASE: Bar = {**TROT, SNARE: ". x . x", BASS_DRUM: "x . . ."}
FLOURISH: Bar = {SNARE: "X..x X... X.xx ....", ROLL: ". . . X", BASS_DRUM: "X . X ."}
STOMP: Bar = {BISCUIT_TIN: "X..x..X.", SNARE: ".... X... ..xx X...", BASS_DRUM: ". . X ."}
CLASH: Bar = {**STOMP, CYMBAL: "X . . ."}
LOOM: Bar = {BISCUIT_TIN: "X...X..x", ROLL: ". x . .", SNARE: ". . X X"}
ONSLAUGHT: Bar = {BISCUIT_TIN: "X.x.XxXx", ROLL: ". x . X", SNARE: "X . X ."}


def songs() -> list[Song]:
    minor_form = [(tune.in_the_minor(strain), mood) for strain, mood in FORM]
    calm = _played(FORM, _calm, CALM_SOLOISTS)
    march = _played(FORM, _march, MARCH_SOLOISTS)
    boss = _played(minor_form, _boss, BOSS_SOLOISTS)
    return [
        looped("meadow-calm", BEATS_PER_MINUTE, calm, gain=1.06),
        looped("meadow-march", BEATS_PER_MINUTE, march, gain=1.05),
        looped("meadow-boss", BEATS_PER_MINUTE, boss, gain=0.96),
    ]


def _played(
    form: Sequence[tuple[Strain, Mood]],
    backing: Callable[[Strain, Mood], Phrase],
    soloists: Soloists,
) -> Phrase:
    strains = (
        together(backing(strain, mood), *map(strain.tune, players))
        for (strain, mood), players in zip(form, soloists, strict=True)
    )
    return sum(strains, Phrase(0, ()))


def _calm(strain: Strain, mood: Mood) -> Phrase:
    brisk = mood is Mood.BRISK
    return together(
        strain.broken_chords(LEFT_HAND, "1-32 1-3-" if brisk else "123- 1-2-"),
        strain.bass(SOFT_TUBA, "1-.. 2-.." if brisk else "1--. 1--."),
        strain.drums(TICK_TOCK, TROT if brisk else TICK_TOCK, fill=WIND_UP),
    )


def _march(strain: Strain, mood: Mood) -> Phrase:
    if mood is Mood.BROAD:
        return together(
            strain.chords(LEFT_HAND, "..Xx ..X-"),
            strain.bass(TUBA, "1-.. 2-.."),
            strain.drums(AT_EASE, fill=FLOURISH),
        )
    return together(
        strain.chords(BACK_ROW, ".... X-.. .... X-.."),
        strain.bass(TUBA, "1-.. 2-.. | 1-.. 1.2."),
        strain.drums(STEP, QUICKSTEP, fill=FLOURISH),
    )


def _boss(strain: Strain, mood: Mood) -> Phrase:
    if mood is Mood.BROAD:
        return together(
            strain.chords(BACK_ROW, "x--. x--."),
            strain.bass(TUBA, "1-.1 1-2."),
            strain.drums(LOOM, fill=ONSLAUGHT),
        )
    return together(
        strain.chords(BACK_ROW, "x-.. ..X. .... X-.."),
        strain.bass(TUBA, "1.11 2.1."),
        strain.drums(CLASH, STOMP, STOMP, STOMP, fill=ONSLAUGHT),
    )
