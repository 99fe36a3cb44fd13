"""The theme at night: a music box, an organ and a clock. Its samples are in the first download."""

from dataclasses import replace

from assets.bakery.notation import Phrase, together
from assets.bakery.recipes import Song
from assets.bakery.strain import Strain, late, looped
from assets.small_wiener.sound.instruments import (
    DAMPED_MUSIC_BOX,
    KETTLE,
    LOW_KETTLE,
    MUSIC_BOX,
    ORGAN,
    PEDAL,
    TICK,
    TOCK,
)
from assets.small_wiener.sound.theme import ANSWER, PROCESSION, QUESTION, STAIRS

BEATS_PER_MINUTE = 88
ECHO_BEATS = 0.25

FAR_WALL = replace(MUSIC_BOX, volume=0.055, pan=-0.7, rings=False)
RIPPLE = replace(MUSIC_BOX, volume=0.07, pan=0.45)
SWELL = replace(ORGAN, volume=0.045, pan=-0.35)
FULL_SWELL = replace(SWELL, volume=0.055)
SOFT_PEDAL = replace(PEDAL, volume=0.075)

HALVES = "X------- X-------"
LONG_BASS = "1------- 1-------"
STRIDING_BASS = "1-----.1 1---2---"

PENDULUM = {TICK: "X... .... X... ....", TOCK: ".... X... .... X..."}
MARCH = {TICK: "X... ...x X... ...x", TOCK: ".... X... .... X..."}
ROLL = {TICK: "X... .... .... ....", TOCK: ".... X... .... ....", LOW_KETTLE: "........ x.xx x.X."}
LIMP = {TICK: "X... .... X..x ....", TOCK: ".... X... .... X..."}
RUN_DOWN = {TICK: "X... ..x. .... ....", TOCK: "...x .... ..x. ...."}
TOLL = {**PENDULUM, KETTLE: "X... .... X.x. X..."}


def song() -> Song:
    form = _alone() + _organ_answers() + _procession() + _on_the_stairs() + _everyone()
    return looped("title", BEATS_PER_MINUTE, form)


def _alone() -> Phrase:
    return together(
        _echoing(QUESTION),
        QUESTION.chords(SWELL, HALVES),
        QUESTION.bass(SOFT_PEDAL, LONG_BASS),
        QUESTION.drums(PENDULUM, fill=PENDULUM),
    )


def _organ_answers() -> Phrase:
    return together(
        ANSWER.tune(ORGAN),
        ANSWER.broken_chords(RIPPLE, "3.2. 1.2. 3.2. 1.2."),
        ANSWER.chords(SWELL, "x------- x-------"),
        ANSWER.bass(PEDAL, LONG_BASS),
        ANSWER.drums(PENDULUM, fill=TOLL),
    )


def _procession() -> Phrase:
    return together(
        PROCESSION.tune(ORGAN),
        PROCESSION.broken_chords(RIPPLE, ".... 123. .... 321."),
        PROCESSION.chords(FULL_SWELL, HALVES),
        PROCESSION.bass(PEDAL, STRIDING_BASS),
        PROCESSION.drums(MARCH, fill=ROLL),
    )


def _on_the_stairs() -> Phrase:
    return together(
        STAIRS.tune(DAMPED_MUSIC_BOX),
        STAIRS.chords(replace(SWELL, volume=0.075), ".... X... .... X..."),
        STAIRS.bass(PEDAL, "1-.. .... 1-.. ...."),
        STAIRS.drums(LIMP, fill=RUN_DOWN),
    )


def _everyone() -> Phrase:
    return together(
        ANSWER.tune(replace(ORGAN, volume=0.095)),
        _echoing(ANSWER),
        ANSWER.chords(SWELL, HALVES),
        ANSWER.bass(PEDAL, STRIDING_BASS),
        ANSWER.drums(MARCH, fill=TOLL),
    )


def _echoing(strain: Strain) -> Phrase:
    """The music box, and the far wall's answer to it."""
    return together(strain.tune(MUSIC_BOX), late(strain.tune(FAR_WALL), ECHO_BEATS))
