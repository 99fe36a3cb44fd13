"""The sounds of the shared menus, at the levels that the game plays them.

The pitched ones use only C, D and G, so they are at home in any major key from E flat to G.
"""

from assets.bakery.notation import hertz_of
from assets.bakery.recipes import Recipe, Samples, Sound
from assets.bakery.synth import (
    Mode,
    bent,
    contour,
    decay,
    delayed,
    faded,
    mastered,
    mix,
    noise,
    struck,
    tone,
)


def recipes() -> list[Recipe]:
    return [
        Sound("menu-move", mastered(_blip("C5", seconds=0.13), peak_decibels=-10)),
        Sound("menu-choose", mastered(_choose(), peak_decibels=-8.5)),
        Sound("menu-back", mastered(_back(), peak_decibels=-10.5)),
        Sound("menu-refuse", mastered(_refuse(), peak_decibels=-9.5)),
        Sound("menu-tick", mastered(_blip("G5", seconds=0.06), peak_decibels=-10)),
        Sound("coin", mastered(_coin(), peak_decibels=-8.5)),
        Sound("connect", mastered(_connect(), peak_decibels=-10)),
    ]


def _blip(note_name: str, seconds: float) -> Samples:
    """A sound chip's square wave, whose edge dies first and leaves a round tone."""
    square = [
        Mode(1, 1, seconds / 5),
        Mode(2, 0.1, seconds / 7),
        Mode(3, 0.26, seconds / 9),
        Mode(5, 0.09, seconds / 14),
        Mode(7, 0.03, seconds / 20),
    ]
    return faded(struck(seconds, hertz_of(note_name), square), attack_seconds=0.004)


def _choose() -> Samples:
    return mix(
        [
            0.8 * _blip("G4", seconds=0.2),
            delayed(0.05, 0.8 * _blip("C5", seconds=0.2)),
            delayed(0.1, _blip("G5", seconds=0.34)),
        ]
    )


def _back() -> Samples:
    return mix([0.85 * _blip("C5", seconds=0.14), delayed(0.065, _blip("G4", seconds=0.24))])


def _refuse() -> Samples:
    return mix([_grumble("C4", seconds=0.08), delayed(0.11, _grumble("G3", seconds=0.15))])


def _grumble(note_name: str, seconds: float) -> Samples:
    hertz = bent(hertz_of(note_name), contour(seconds, {seconds / 2: 0, seconds: -1}))
    hum = tone(seconds, hertz, (1, 0.3, 0.4, 0.08, 0.14, 0, 0.04))
    return faded(hum * decay(seconds, 0.08), attack_seconds=0.008, release_share=0.4)


def _coin() -> Samples:
    """Through the slot, down the chute in ever quicker bounces, into the box, and a credit."""
    bounces = ((0, 0.4, 1), (0.085, 0.28, 1.04), (0.145, 0.22, 0.97), (0.185, 0.14, 1.02))
    chute = [delayed(start, level * _clink(2350 * pitch)) for start, level, pitch in bounces]
    box = struck(0.14, 170, [Mode(1, 1, 0.022), Mode(2.4, 0.5, 0.014), Mode(4.1, 0.3, 0.008)])
    return mix(
        [
            *chute,
            delayed(0.24, mix([0.7 * faded(box), 0.25 * _clink(1900)])),
            delayed(0.36, 0.6 * _chime("C5", seconds=0.3)),
            delayed(0.43, 0.6 * _chime("G5", seconds=0.3)),
            delayed(0.5, 0.75 * _chime("C6", seconds=0.65)),
        ]
    )


def _clink(hertz: float) -> Samples:
    seconds = 0.11
    disc = [Mode(1, 1, 0.018), Mode(1.73, 0.55, 0.013), Mode(2.33, 0.3, 0.009)]
    scrape = noise(seconds, 1200, 4500, seed=1) * decay(seconds, 0.003)
    return faded(struck(seconds, hertz, disc) + 0.4 * scrape, attack_seconds=0.001)


def _chime(note_name: str, seconds: float) -> Samples:
    """A second voice, a little sharp, makes it shimmer."""
    shimmer = struck(seconds, hertz_of(note_name), [Mode(1.005, 0.25, seconds / 4)])
    return _blip(note_name, seconds) + faded(shimmer, attack_seconds=0.02)


def _connect() -> Samples:
    """The plug seats, the power comes up, and the pad answers."""
    plug = struck(0.05, 420, [Mode(1, 1, 0.007), Mode(2.7, 0.5, 0.004)])
    seconds = 0.16
    rising = bent(hertz_of("G4"), contour(seconds, {0: -12, 0.12: 0}))
    power = tone(seconds, rising, (1, 0.1, 0.15)) * contour(seconds, {0: 0, 0.1: 1, seconds: 0})
    return mix(
        [
            0.7 * faded(plug),
            delayed(0.03, 0.55 * power),
            delayed(0.17, 0.8 * _chime("D5", seconds=0.22)),
            delayed(0.26, 0.8 * _chime("G5", seconds=0.4)),
        ]
    )
