"""Art's gear and the castle's fittings."""

import numpy as np

from assets.bakery.mastering import driven, effect
from assets.bakery.materials import (
    air,
    burst,
    chime,
    click,
    flutter,
    plate,
    ratchet,
    spring,
    thump,
    whoosh,
    wood,
)
from assets.bakery.notation import hertz_of
from assets.bakery.recipes import Samples, Sound
from assets.bakery.synth import Mode, contour, delayed, mix, struck


def sounds() -> list[Sound]:
    return [
        effect("hook-throw", _hook_throw(), decibels=-26, top_hertz=5000),
        effect("hook-latch", _hook_latch(), decibels=-22),
        effect("lock-on", _lens("D6", "A6"), decibels=-28),
        effect("lock-off", _lens("A5", "D5"), decibels=-31),
        effect("door", _door(), decibels=-23, top_hertz=2000),
        effect("lever", _lever(), decibels=-22, top_hertz=5000),
        effect("hydrant", _hydrant(), decibels=-20, top_hertz=3000),
        effect("bell", _bell(), decibels=-18, top_hertz=4000),
    ]


def _hook_throw() -> Samples:
    chain = ratchet(np.linspace(0, 0.15, 8), 2600, 1900)
    return mix([whoosh({0: 800, 0.03: 1700, 0.18: 2600}, 0.35, seed=110), 0.7 * chain])


def _hook_latch() -> Samples:
    """The hook bites, and the line twangs taut."""
    bite = mix([plate(0.12, 990), delayed(0.03, click(1500))])
    return mix([bite, delayed(0.03, 0.4 * spring(0.16, 196, 5))])


def _lens(first_note: str, second_note: str) -> Samples:
    return mix(
        [0.5 * click(2000), chime(0.06, first_note), delayed(0.045, chime(0.1, second_note))]
    )


def _door() -> Samples:
    """A bolt, a counterweight that grinds, and a stop."""
    seconds = 0.36
    grind = flutter(air({0: 190, seconds: 340}, 0.8, seed=111), 24, depth=0.6)
    grind *= contour(seconds, {0: 0, 0.06: 1, 0.3: 1, seconds: 0})
    chain = ratchet(np.linspace(0.06, 0.31, 6), 650, 850)
    stop = driven(mix([thump(0.2, 70), plate(0.2, 165)]), 2)
    return mix([plate(0.1, 330), 0.35 * grind, 0.4 * chain, delayed(seconds, stop)])


def _lever() -> Samples:
    home = mix([plate(0.15, 350), wood(0.1, 240), 0.6 * thump(0.1, 120)])
    return mix([0.8 * ratchet((0, 0.035, 0.065, 0.09), 1300, 950), delayed(0.125, home)])


def _hydrant() -> Samples:
    """The valve turns, the flame catches, and all is well."""
    flame = whoosh({0: 250, 0.1: 800, 0.34: 1500}, 0.8, seed=112)
    relief = mix(
        delayed(0.1 + 0.08 * place, chime(0.42, note_name))
        for place, note_name in enumerate(("F5", "A5", "C6", "F6"))
    )
    return mix([plate(0.12, 440), 0.35 * flame, 0.5 * relief])


def _bell() -> Samples:
    """A true bell's minor third, which is also the key's."""
    bronze = [
        Mode(0.5, 0.5, 0.45),
        Mode(1, 1, 0.32),
        Mode(1.004, 0.4, 0.32),
        Mode(1.19, 0.55, 0.25),
        Mode(1.5, 0.25, 0.18),
        Mode(2, 0.8, 0.2),
        Mode(3, 0.4, 0.11),
        Mode(4.16, 0.3, 0.06),
        Mode(5.43, 0.2, 0.04),
    ]
    return mix([struck(1.1, hertz_of("D5"), bronze), burst(0.03, 1200, 4500, seed=113)])
