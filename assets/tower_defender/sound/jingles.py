"""The band's announcements: a wave, a reward, and the end of a battle."""

from assets.bakery.mastering import effect
from assets.bakery.materials import plate, ratchet, spring
from assets.bakery.notation import hertz_of
from assets.bakery.recipes import Samples, Sound
from assets.bakery.synth import delayed, mix
from assets.bakery.tin_band import cymbal, drum_roll, tin_drum
from assets.tower_defender.sound.band import biscuit_tin, glockenspiel, kazoo, toy_piano, tuba
from assets.tower_defender.sound.toys import bugle, call, coin, cork, run


def sounds() -> list[Sound]:
    return [
        effect("wave", _reveille(), decibels=-17, top_hertz=4500),
        effect("wave-boss", _heavy_tread(), decibels=-16, top_hertz=3500),
        effect("bonus", run(coin, "G6 C7 G6 D7 G7", 0.055, 0.24), decibels=-20, top_hertz=7500),
        effect("star", _star(), decibels=-17.5),
        effect("won", _fanfare(), decibels=-16.5, top_hertz=6000),
        effect("lost", _unwinding(), decibels=-17, top_hertz=3500),
    ]


def _reveille() -> Samples:
    """Only tonic and dominant, so that it suits the major and the minor."""
    return mix([call(bugle, "G4 - G4 C5 - G4 G5 - - - -", 0.07), 0.3 * tin_drum(seed=40)])


def _heavy_tread() -> Samples:
    step_seconds = 0.14
    treads = mix(delayed(step * step_seconds, biscuit_tin(0.4)) for step in (0, 2, 4))
    low = call(tuba, "C3 - C3 - F#2 - - G2 - - -", step_seconds)
    high = call(kazoo, "C4 - Eb4 - F#4 - - G4 - - -", step_seconds)
    return mix([0.6 * treads, low, high])


def _star() -> Samples:
    """On the tonic, so that a chord can be built from it."""
    ring = mix([glockenspiel(0.65, hertz_of("C6")), 0.3 * glockenspiel(0.4, hertz_of("C7"))])
    return mix([0.6 * cork(0.06, hertz_of("C5")), ring])


def _fanfare() -> Samples:
    """The title's three notes and its leap, all the way to the top."""
    step_seconds = 0.095
    lead = call(bugle, "G4 - G4 G4 - A4 C5 - E5 G5 - E5 C6 - - - - - - - -", step_seconds)
    second = call(bugle, "E4 - E4 E4 - F4 G4 - C5 D5 - B4 E5 - - - - - - - -", step_seconds)
    bass = call(tuba, "C3 - . G2 - . E2 - . G2 - . C3 - - - - - - - -", step_seconds)
    bells = run(glockenspiel, "C6 E6 G6 C7 G6 C7", step_seconds, 1)
    arrival = mix([0.3 * cymbal(), 0.35 * bells])
    roll = delayed(6 * step_seconds, 0.2 * drum_roll(6 * step_seconds / 9))
    return mix([lead, 0.5 * second, 0.8 * bass, roll, delayed(12 * step_seconds, arrival)])


def _unwinding() -> Samples:
    """The battle's tune falls over in the minor, the kazoo sags, and a spring gets out."""
    tune = call(toy_piano, "G5 - Eb5 C5 Eb5 - D5 - -", 0.13)
    sigh = mix([kazoo(0.85, hertz_of("C4"), sag_semitones=3), 0.8 * tuba(0.7, hertz_of("C3"))])
    bass = call(tuba, "C3 - - . Ab2 - G2 - -", 0.13)
    works = ratchet((0, 0.1, 0.24, 0.44, 0.7), 1500, 800)
    collapse = mix([plate(0.2, 310), 0.5 * spring(0.55, 392, -12)])
    return mix(
        [0.6 * tune, 0.6 * bass, delayed(1.2, mix([sigh, 0.4 * works])), delayed(2.1, collapse)]
    )
