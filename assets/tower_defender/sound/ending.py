"""The campaign's last song: the title's parade visits each table, thaws the snow and comes home."""

from assets.bakery.notation import Phrase, together
from assets.bakery.recipes import Song
from assets.bakery.strain import Strain, looped
from assets.tower_defender.sound import meadow, meadow_tune, shore, shore_tune, title, winter_tune
from assets.tower_defender.sound.arranging import Mood, Soloists, played
from assets.tower_defender.sound.band import (
    BASS_DRUM,
    BEATS_PER_MINUTE,
    CYMBAL,
    FIFE,
    HORN,
    OCARINA,
    ROLL,
    SNARE,
    SOFT_TUBA,
    SPARKLE,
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
    STEEL_PAN,
    STEEPLE_BELL,
    TEA_CHEST,
)

# The Queen's waltz, slowly and in the major.
THAW = Strain(
    "C | C | F | C | F | C | Dm | G",
    """
    G5  -   -   -   -   -   C5  d5
    E5  -   -   -   D5  -   C5  -
    A5  -   -   -   -   -   C5  f5
    G5  -   -   -   -   .   .   .
    A5  -   -   -   -   -   g5  f5
    G5  -   -   -   E5  -   C5  -
    D5  -   -   e5  F5  -   A5  -
    G5  -   -   -   -   .   .   .
    """,
)

# Two bars each for the meadow, the winter and the shore, and two to bring the parade back.
CURTAIN_CALLS = (
    Strain("C | C", "G4 - C5 d5 E5 . E5 . | G5 - e5 c5 E5 - - ."),
    Strain("Am | Am", "E5 - - - - - A4 b4 | C5 - - - B4 - A4 -"),
    Strain("F | F", "F5 - - C5 - - A4 c5 | F5 A5 - F5 - C5 - ."),
    Strain("Gsus | G", "G4 - G4 - G4 a4 C5 d5 | G5 - - - D5 - B4 ."),
)
CALLED: Soloists = ((TOY_PIANO, SPARKLE), (BALALAIKA, SPARKLE), (STEEL_PAN,), (HORN, FIFE))

PROCESSION = {SNARE: ". x . x", BASS_DRUM: "X . x .", SLEIGH_BELLS: "x x x x"}
CROWNED = {**PROCESSION, CYMBAL: "X . . ."}
SWELL = {SNARE: "X . . .", ROLL: ". x x X", BASS_DRUM: "X . X ."}
SLEIGH_RIDE = {SLEIGH_BELLS: "X.x.x. X.x.x."}


def song() -> Song:
    tables = (
        played([(meadow_tune.ANSWER, Mood.BRISK)], meadow.marching, ((TOY_PIANO, FIFE),))
        + played([(shore_tune.ANSWER, Mood.BRISK)], shore.marching, ((STEEL_PAN,),))
        + _snowfall()
    )
    calls = played([(call, Mood.BRISK) for call in CURTAIN_CALLS], _applause, CALLED)
    form = _lamplight() + tables + _thaw() + calls + _home()
    return looped("ending", BEATS_PER_MINUTE, form, gain=0.97)


def _lamplight() -> Phrase:
    strain = title.SETTING_OFF
    return together(
        strain.tune(OCARINA),
        strain.tune(SPARKLE),
        strain.broken_chords(LOW_TEETH, "1-2 3-- 1-2 3--"),
        strain.bass(SOFT_TUBA, "1-- --. 2-- --."),
        strain.drums(title.TROT, fill=title.FLOURISH),
    )


def _snowfall() -> Phrase:
    """Two bars of the waltz fit one of the parade's triplets."""
    waltz = winter_tune.ANSWER
    strain = Strain(_in_pairs(waltz.chart), _in_pairs(waltz.melody), title.TRIPLETS)
    return together(
        strain.tune(MUSIC_BOX),
        strain.broken_chords(LOW_TEETH, "1-2-3- 1-3-2-"),
        strain.bass(TEA_CHEST, "1- 1-"),
        strain.drums(SLEIGH_RIDE, fill=SWELL),
    )


def _thaw() -> Phrase:
    return together(
        THAW.tune(CONCERTINA),
        THAW.tune(FIFE),
        THAW.broken_chords(LOW_TEETH, "1232 1232"),
        THAW.bass(TUBA, "1--. 1-2."),
        THAW.bass(STEEPLE_BELL, "1..."),
        THAW.drums(CROWNED, PROCESSION, fill=SWELL),
    )


def _applause(strain: Strain, _mood: Mood) -> Phrase:
    return together(
        strain.chords(BELLOWS, "..X- ..X-"),
        strain.bass(TUBA, "1-.. 2-.."),
        strain.drums(CROWNED, fill=meadow.QUICKSTEP),
    )


def _home() -> Phrase:
    return together(title.everyone(), title.COMING_HOME.bass(STEEPLE_BELL, "1..."))


def _in_pairs(text: str) -> str:
    bars = [bar for bar in text.replace("\n", "|").split("|") if bar.strip()]
    return "|".join(" ".join(pair) for pair in zip(bars[::2], bars[1::2], strict=True))
