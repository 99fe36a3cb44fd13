"""The small noises of the toy box that the effects are built from."""

from collections.abc import Callable, Mapping
from itertools import pairwise

from assets.bakery.materials import burst, glide
from assets.bakery.notation import HOLD, REST, hertz_of
from assets.bakery.recipes import Samples
from assets.bakery.synth import Mode, contour, decay, delayed, faded, mix, struck, tone

Voice = Callable[[float, float], Samples]
"""A note of so many seconds, at so many hertz."""


def cork(seconds: float, hertz: float) -> Samples:
    """The air in a tube, whose pitch leaps as the stopper leaves it."""
    hollow = tone(seconds, glide({0: 0.55 * hertz, 0.018: hertz, seconds: 1.1 * hertz}), (1, 0.2))
    lips = burst(0.012, 2 * hertz, 5 * hertz, seed=5)
    return mix([faded(hollow * decay(seconds, seconds / 5), 0.001), 0.3 * lips])


def bubble(seconds: float, hertz: float) -> Samples:
    return faded(tone(seconds, glide({0: hertz, seconds: 2 * hertz})) * decay(seconds, seconds / 3))


def coin(seconds: float, hertz: float) -> Samples:
    disc = [Mode(1, 1, seconds / 5), Mode(1.008, 0.5, seconds / 5), Mode(2.32, 0.5, seconds / 9)]
    return faded(struck(seconds, hertz, disc), 0.0005)


def slide_whistle(hertz_by_second: Mapping[float, float]) -> Samples:
    return faded(tone(max(hertz_by_second), glide(hertz_by_second), (1, 0.1, 0.08)), 0.012)


def bugle(seconds: float, hertz: float) -> Samples:
    """Tongued, so that even a short note has its full blare."""
    lips = glide({0: 0.96 * hertz, 0.025: hertz, seconds: hertz})
    brass = tone(seconds, lips, (0.8, 0.9, 0.7, 0.45, 0.25, 0.12))
    return faded(brass * contour(seconds, {0: 0, 0.012: 1, 0.12: 0.75})) / 2


def run(voice: Voice, note_names: str, step_seconds: float, note_seconds: float) -> Samples:
    """Evenly spaced notes, which may ring over each other."""
    return mix(
        delayed(place * step_seconds, voice(note_seconds, hertz_of(name)))
        for place, name in enumerate(note_names.split())
    )


def call(voice: Voice, melody: str, step_seconds: float) -> Samples:
    """One note at a time, a word a step: a note, `-` to hold it, or `.` to rest."""
    words = melody.split()
    starts = [step for step, word in enumerate(words) if word != HOLD]
    return mix(
        delayed(start * step_seconds, voice((end - start) * step_seconds, hertz_of(words[start])))
        for start, end in pairwise([*starts, len(words)])
        if words[start] != REST
    )
