"""The shore's three arrangements. The captain takes the calypso and makes it roll like a shanty."""

from dataclasses import replace

from assets.bakery.notation import Phrase, together
from assets.bakery.recipes import Song
from assets.bakery.strain import Bar, Strain, looped
from assets.tower_defender.sound import shore_tune as tune
from assets.tower_defender.sound.arranging import Mood, Soloists, lilting, played, strummed
from assets.tower_defender.sound.band import (
    BASS_DRUM,
    BISCUIT_TIN,
    CLIP,
    CYMBAL,
    FIFE,
    HORN,
    KAZOO,
    OCARINA,
    SNARE,
    SPARKLE,
    TUBA,
    WHISTLE,
)
from assets.tower_defender.sound.guests import (
    BELLOWS,
    CONCERTINA,
    HIGH_BONGO,
    LOW_BONGO,
    SHAKER,
    STEEL_PAN,
    TEA_CHEST,
    UKULELE,
)

BEATS_PER_MINUTE = 116

SOFT_CONCERTINA = replace(CONCERTINA, volume=0.13)
SECOND_PAN = replace(STEEL_PAN, volume=0.11, pan=0.4)
PICKED_UKULELE = replace(UKULELE, volume=0.15)
CREW = replace(KAZOO, volume=0.13, pan=0.3)

FORM = (
    (tune.QUESTION, Mood.BRISK),
    (tune.ANSWER, Mood.BRISK),
    (tune.CRABS, Mood.BRISK),
    (tune.ANSWER, Mood.BRISK),
    (tune.FLOOD_TIDE, Mood.BROAD),
    (tune.EBB_TIDE, Mood.BROAD),
    (tune.HORNPIPE, Mood.BRISK),
    (tune.CRABS, Mood.BRISK),
    (tune.ROCK_POOL, Mood.BROAD),
)

CALM_SOLOISTS: Soloists = (
    *((STEEL_PAN,), (STEEL_PAN,), (OCARINA,)),
    *((STEEL_PAN, SPARKLE), (SOFT_CONCERTINA,), (OCARINA, SECOND_PAN)),
    *((SOFT_CONCERTINA,), (STEEL_PAN,), (OCARINA,)),
)
MARCH_SOLOISTS: Soloists = (
    *((STEEL_PAN,), (STEEL_PAN, FIFE), (CONCERTINA,)),
    *((SOFT_CONCERTINA, SECOND_PAN), (WHISTLE,), (CONCERTINA, SPARKLE)),
    *((CONCERTINA,), (HORN, SECOND_PAN), (STEEL_PAN,)),
)
BOSS_SOLOISTS: Soloists = (
    *((CONCERTINA,), (CONCERTINA, CREW), (KAZOO, FIFE)),
    *((HORN, CREW), (CONCERTINA, CREW), (HORN, FIFE)),
    *((CONCERTINA, FIFE), (STEEL_PAN, CREW), (KAZOO, SECOND_PAN)),
)

LAPPING: Bar = {SHAKER: "..x. ..Xx", LOW_BONGO: "...x ...."}
RIPPLE: Bar = {SHAKER: "..x. ..X.", HIGH_BONGO: "...x ..x."}
SPLASH: Bar = {SHAKER: "..x. ....", HIGH_BONGO: ".... xx..", LOW_BONGO: ".... ..xx"}
JUMP_UP: Bar = {SHAKER: ".xX. .xX.", HIGH_BONGO: "...X ..X.", BASS_DRUM: "X . X ."}
CLAVE: Bar = {SHAKER: ".xX. .xX.", CLIP: "..x. x...", LOW_BONGO: ".... ..X.", BASS_DRUM: "X . X ."}
SWAY: Bar = {SHAKER: "x.Xx x.Xx", LOW_BONGO: "...X ..x.", BASS_DRUM: "X . . ."}
BREAKER: Bar = {
    SHAKER: "X . . .",
    HIGH_BONGO: "X..x ..X. xx.. ....",
    LOW_BONGO: ".... .... ..X. X.X.",
    BASS_DRUM: "X . X .",
}
HEAVE: Bar = {BISCUIT_TIN: "X... X..x", SNARE: "..X. .xX.", SHAKER: ". X . X"}
BROADSIDE: Bar = {**HEAVE, CYMBAL: "X . . ."}
PEG_LEG: Bar = {BISCUIT_TIN: "X . X .", CLIP: "...x ...x", SNARE: ". . . X"}
ALL_HANDS: Bar = {BISCUIT_TIN: "X.X. XxXx", SNARE: "Xx.x X.X.", CYMBAL: ". . x ."}


def songs() -> list[Song]:
    shanty = [(tune.as_a_shanty(strain), mood) for strain, mood in FORM]
    calm = played(FORM, _calm, CALM_SOLOISTS)
    march = played(FORM, marching, MARCH_SOLOISTS)
    boss = lilting(played(shanty, _boss, BOSS_SOLOISTS))
    return [
        looped("shore-calm", BEATS_PER_MINUTE, calm, gain=0.94),
        looped("shore-march", BEATS_PER_MINUTE, march, gain=0.91),
        looped("shore-boss", BEATS_PER_MINUTE, boss, gain=0.9),
    ]


def _calm(strain: Strain, mood: Mood) -> Phrase:
    brisk = mood is Mood.BRISK
    return together(
        strain.broken_chords(PICKED_UKULELE, "1-23 -23- | 1-23 -32-" if brisk else "123- --2-"),
        strain.bass(TEA_CHEST, "1--. ..2-" if brisk else "1--- --.."),
        strain.drums(LAPPING, RIPPLE if brisk else LAPPING, fill=SPLASH),
    )


def marching(strain: Strain, mood: Mood) -> Phrase:
    if mood is Mood.BROAD:
        return together(
            strummed(strain, UKULELE, "X--x --X-"),
            strain.bass(TEA_CHEST, "1--- --2-"),
            strain.drums(SWAY, fill=BREAKER),
        )
    return together(
        strummed(strain, UKULELE, "..Xx ..X- | ..X- .xX-"),
        strain.bass(TEA_CHEST, "1--1 --2- | 1--2 --1-"),
        strain.drums(JUMP_UP, CLAVE, fill=BREAKER),
    )


def _boss(strain: Strain, mood: Mood) -> Phrase:
    if mood is Mood.BROAD:
        return together(
            strain.chords(BELLOWS, "X--x X--."),
            strain.bass(TUBA, "1--1 2-1."),
            strain.drums(PEG_LEG, PEG_LEG, PEG_LEG, HEAVE, fill=ALL_HANDS),
        )
    return together(
        strain.chords(BELLOWS, "..X. .xX."),
        strain.bass(TUBA, "1-.1 2-.2 | 1-.1 2.1."),
        strain.drums(BROADSIDE, HEAVE, HEAVE, HEAVE, fill=ALL_HANDS),
    )
