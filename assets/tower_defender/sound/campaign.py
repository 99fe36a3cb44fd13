"""Between battles: marbles won and spent, toys packed, pages turned and dice thrown."""

import numpy as np

from assets.bakery.mastering import effect
from assets.bakery.materials import (
    burst,
    click,
    crunch,
    glide,
    plate,
    ratchet,
    spring,
    thump,
    whoosh,
    wood,
)
from assets.bakery.notation import hertz_of
from assets.bakery.recipes import Samples, Sound
from assets.bakery.synth import Mode, contour, delayed, faded, mix, struck, tone
from assets.tower_defender.sound.band import glockenspiel, toy_piano
from assets.tower_defender.sound.toys import bugle, call, cork, run, slide_whistle


def sounds() -> list[Sound]:
    return [
        effect("rewind", _wound_back(), decibels=-20, top_hertz=4000),
        effect("buy-tower", _paid_in_marbles(), decibels=-16.5),
        effect("rank-up", _notch_up(), decibels=-20),
        effect("rank-down", _notch_down(), decibels=-23, top_hertz=3500),
        effect("marble", _glass(hertz_of("G7")), decibels=-30, top_hertz=7000),
        effect("pack", _into_the_box(), decibels=-23, top_hertz=3500),
        effect("unpack", _out_of_the_box(), decibels=-24, top_hertz=3500),
        effect("arrival", _ta_da(), decibels=-17.5, top_hertz=4500),
        effect("page", _turned_page(), decibels=-28, top_hertz=4500),
        effect("dice", _thrown_die(), decibels=-24, top_hertz=4500),
    ]


def _glass(hertz: float) -> Samples:
    ball = [Mode(1, 1, 0.008), Mode(1.47, 0.6, 0.005), Mode(1.93, 0.35, 0.004)]
    return mix([faded(struck(0.06, hertz, ball), 0.0003), 0.3 * wood(0.02, hertz / 3)])


def _wound_back() -> Samples:
    """The teeth race, the coil tightens, and a note played backwards stops on the catch."""
    seconds = 0.42
    teeth = ratchet(seconds * np.linspace(0, 0.93, 13) ** 0.7, 2000, 900)
    coil = tone(seconds, glide({0: hertz_of("G3"), seconds: hertz_of("G5")}), (1, 0.4, 0.2))
    tightening = faded(coil * contour(seconds, {0: 0.2, seconds: 1}), release_share=0.1)
    backwards = faded(toy_piano(seconds, hertz_of("C5"))[::-1], release_share=0.05)
    catch = delayed(seconds - 0.02, wood(0.1, hertz_of("G4")))
    return mix([teeth, 0.2 * tightening, 0.25 * backwards, catch])


def _paid_in_marbles() -> Samples:
    dice = np.random.default_rng(50)
    starts = np.linspace(0, 0.33, 12) + dice.uniform(0, 0.02, 12)
    poured = mix(delayed(start, _glass(dice.uniform(2200, 3400))) for start in starts)
    chord = run(toy_piano, "C5 E5 G5", 0.05, 0.35)
    sting = mix([0.6 * chord, run(glockenspiel, "G5 C6 E6 G6 C7", 0.05, 0.5)])
    return mix([poured, 0.4 * plate(0.15, 520), delayed(0.36, 0.5 * sting)])


def _notch_up() -> Samples:
    """Its ping is the tonic, and low enough to be raised by an octave."""
    ping = glockenspiel(0.32, hertz_of("C6"))
    return mix([1.3 * ratchet((0, 0.04), 1100, 1400), delayed(0.07, 0.7 * ping)])


def _notch_down() -> Samples:
    slack = spring(0.2, hertz_of("G4"), -7)
    return mix([ratchet((0, 0.05), 1400, 950), delayed(0.07, 0.4 * slack)])


def _into_the_box() -> Samples:
    """Tin on cardboard, and then the flap."""
    landing = mix([wood(0.09, hertz_of("G4")), 0.6 * plate(0.09, 660)])
    flap = mix([thump(0.12, hertz_of("C4"), 0.5), 0.4 * burst(0.05, 300, 1200, seed=51)])
    return mix([0.7 * landing, delayed(0.09, flap)])


def _out_of_the_box() -> Samples:
    flap = mix([cork(0.07, hertz_of("C4")), 0.4 * crunch(0.09, 500, 1800, seed=52)])
    lifted = mix([0.7 * plate(0.09, 990), 0.3 * slide_whistle({0: 392, 0.09: 523})])
    return mix([flap, delayed(0.08, lifted)])


def _ta_da() -> Samples:
    step_seconds = 0.075
    lead = call(bugle, "C5 E5 G5 - E5 G5 - - - -", step_seconds)
    second = call(bugle, "G4 C5 E5 - C5 E5 - - - -", step_seconds)
    shine = run(glockenspiel, "C6 G6 C7", 0.05, 0.45)
    return mix([lead, 0.5 * second, delayed(5 * step_seconds, 0.3 * shine)])


def _turned_page() -> Samples:
    sweep = whoosh({0: 1200, 0.11: 2600, 0.2: 1500}, 0.7, seed=54)
    settling = burst(0.06, 300, 1500, seed=57)
    return mix([0.5 * crunch(0.05, 1500, 4000, seed=55), 0.6 * sweep, delayed(0.17, settling)])


def _thrown_die() -> Samples:
    """Each bounce is sooner and softer, and on another corner."""
    corners = {0: 900, 0.13: 1150, 0.23: 820, 0.31: 1250, 0.365: 980, 0.405: 1180, 0.435: 1050}
    return mix(
        (1 - 1.4 * start) * delayed(start, mix([wood(0.06, hertz), 0.5 * click(2.1 * hertz)]))
        for start, hertz in corners.items()
    )
