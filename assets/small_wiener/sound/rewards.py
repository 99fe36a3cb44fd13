"""What Art gains, from a mote of EXP to a part of the Great Clock. All of it rises."""

import numpy as np

from assets.bakery.mastering import effect
from assets.bakery.materials import chime, steel, thump, whoosh
from assets.bakery.notation import hertz_of
from assets.bakery.recipes import Samples, Sound
from assets.bakery.synth import contour, delayed, faded, mix
from assets.small_wiener.sound.guests import brass
from assets.small_wiener.sound.instruments import organ_chord


def sounds() -> list[Sound]:
    return [
        effect("exp", chime(0.09, "D6"), decibels=-29, top_hertz=2600),
        effect("rank-up", _rank_up(), decibels=-23, top_hertz=2600),
        effect("found", _run("A5 D6 E6 A6", 0.07, 0.24), decibels=-19, top_hertz=2200),
        effect("level-up", _level_up(), decibels=-17, top_hertz=2800),
        effect("fanfare", _fanfare(), decibels=-16, top_hertz=3200),
    ]


def _run(note_names: str, step_seconds: float, ring_seconds: float) -> Samples:
    return mix(
        delayed(step_seconds * place, chime(ring_seconds, note_name))
        for place, note_name in enumerate(note_names.split())
    )


def _rank_up() -> Samples:
    flourish = whoosh({0: 700, 0.05: 1500, 0.08: 2200}, 0.3, seed=130)
    return mix([0.4 * flourish, 0.6 * steel(0.08, "A5"), delayed(0.055, steel(0.18, "E6"))])


def _level_up() -> Samples:
    held = organ_chord(0.34, "D5 A5") * contour(0.34, {0.1: 1, 0.34: 0.3})
    return mix([_run("D5 F#5 A5 D6 F#6 A6", 0.045, 0.16), delayed(0.25, 0.3 * held)])


def _fanfare() -> Samples:
    """The theme's first phrase, on the post-horn and in the major."""
    step_seconds = 0.1
    call = (("A4", 1), ("A4", 1), ("A4", 1), ("D5", 2), ("E5", 1))
    blown = [faded(brass(steps * step_seconds, hertz_of(note))) for note, steps in call]
    chord = mix([brass(0.45, hertz_of("F#5")), 0.6 * brass(0.45, hertz_of("A4"))])
    return np.concatenate([*blown, mix([chord, thump(0.2, 147)])])
