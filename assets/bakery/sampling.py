"""Turns the players' voices into the samples that the songs play."""

from collections.abc import Callable, Iterable

from assets.bakery.notation import Drum, Instrument, hertz_of
from assets.bakery.recipes import Samples, Sound
from assets.bakery.synth import mastered

SAMPLE_PEAK_DECIBELS = -1.5


def sampled(
    pitched: Iterable[tuple[Instrument, Callable[[float], Samples]]],
    drums: Iterable[tuple[Drum, Samples]],
) -> list[Sound]:
    """A pitched voice is given the frequency of each of its instrument's roots."""
    samples_by_name = {
        name: voice(hertz_of(root))
        for instrument, voice in pitched
        for name, root in instrument.root_by_sound.items()
    } | {drum.sound: samples for drum, samples in drums}
    return [
        Sound(name, mastered(samples, SAMPLE_PEAK_DECIBELS))
        for name, samples in samples_by_name.items()
    ]
