"""The meadow's three arrangements of its country march."""

from assets.bakery.notation import Phrase, together
from assets.bakery.recipes import Song
from assets.bakery.strain import Bar, Strain, looped
from assets.tower_defender.sound import meadow_tune as tune
from assets.tower_defender.sound.arranging import Mood, Soloists, played
from assets.tower_defender.sound.band import (
    BACK_ROW,
    BASS_DRUM,
    BEATS_PER_MINUTE,
    BISCUIT_TIN,
    CLIP,
    CLOP,
    CYMBAL,
    FIFE,
    GLOCKENSPIEL,
    HORN,
    KAZOO,
    LEFT_HAND,
    OCARINA,
    RATCHET,
    ROLL,
    SNARE,
    SOFT_TUBA,
    SPARKLE,
    TOY_PIANO,
    TUBA,
    WHISTLE,
)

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
    calm = played(FORM, _calm, CALM_SOLOISTS)
    march = played(FORM, marching, MARCH_SOLOISTS)
    boss = played(minor_form, _boss, BOSS_SOLOISTS)
    return [
        looped("meadow-calm", BEATS_PER_MINUTE, calm, gain=1.06),
        looped("meadow-march", BEATS_PER_MINUTE, march, gain=1.05),
        looped("meadow-boss", BEATS_PER_MINUTE, boss, gain=0.96),
    ]


def _calm(strain: Strain, mood: Mood) -> Phrase:
    brisk = mood is Mood.BRISK
    return together(
        strain.broken_chords(LEFT_HAND, "1-32 1-3-" if brisk else "123- 1-2-"),
        strain.bass(SOFT_TUBA, "1-.. 2-.." if brisk else "1--. 1--."),
        strain.drums(TICK_TOCK, TROT if brisk else TICK_TOCK, fill=WIND_UP),
    )


def marching(strain: Strain, mood: Mood) -> Phrase:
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
