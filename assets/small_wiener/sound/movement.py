"""Art getting about: paws, claws, a scarf and a great deal of sword. All are short and soft."""

from assets.bakery.mastering import effect, in_the_hall
from assets.bakery.materials import (
    burst,
    chime,
    click,
    crunch,
    flutter,
    glide,
    plate,
    thump,
    whoosh,
    wood,
)
from assets.bakery.recipes import Samples, Sound
from assets.bakery.synth import contour, delayed, mix, tone
from assets.small_wiener.sound.dog import bark


def sounds() -> list[Sound]:
    return [
        effect("step", _paw(), decibels=-35, top_hertz=4200),
        effect("crawl", _crawl(), decibels=-37, top_hertz=3000),
        effect("climb", mix([wood(0.06, 480), 0.4 * plate(0.08, 940)]), decibels=-34),
        effect("jump", _jump(), decibels=-27, top_hertz=3200),
        effect("wall-jump", _wall_jump(), decibels=-26, top_hertz=4200),
        effect("double-jump", _double_jump(), decibels=-26, top_hertz=4200),
        effect("land", _land(), decibels=-28, top_hertz=3200),
        effect("skid", _skid(), decibels=-30, top_hertz=4200),
        effect("slide", _slide(), decibels=-27, top_hertz=3200),
        effect("roll", _roll(), decibels=-27, top_hertz=3000),
        effect("backflip", _backflip(), decibels=-27, top_hertz=3200),
        effect("fast-fall", whoosh({0: 2400, 0.02: 1900, 0.13: 450}, 0.2, seed=90), decibels=-30),
        effect("drop", _drop(), decibels=-31, top_hertz=3000),
        effect("dash", _dash(), decibels=-26, top_hertz=4200),
        effect("snap", _snap(), decibels=-27),
        effect("recover", _recover(), decibels=-26, top_hertz=4200),
        effect("bark", in_the_hall(bark(), 0.16, wet=0.18), decibels=-17, top_hertz=4200),
    ]


def _paw() -> Samples:
    """A pad, and then a claw."""
    pad = mix([thump(0.045, 210, drop_octaves=0.7), 0.5 * burst(0.04, 500, 1600, seed=91)])
    return mix([pad, delayed(0.012, 0.3 * click(2500))])


def _hop(seconds: float, from_hertz: float, to_hertz: float) -> Samples:
    rising = tone(seconds, glide({0: from_hertz, seconds: to_hertz}), (1, 0.3, 0.1))
    return rising * contour(seconds, {0: 0, 0.01: 1, seconds: 0})


def _crawl() -> Samples:
    return flutter(whoosh({0: 600, 0.03: 900, 0.1: 650}, 0.7, seed=92), 60, depth=0.5)


def _jump() -> Samples:
    scarf = whoosh({0: 600, 0.03: 1100, 0.12: 2000}, 0.6, seed=93)
    return mix([0.7 * _paw(), _hop(0.1, 220, 440), 0.45 * scarf])


def _wall_jump() -> Samples:
    kick = mix([wood(0.06, 330), 0.7 * crunch(0.07, 1400, 4200, seed=94)])
    return mix([kick, delayed(0.02, 0.9 * _hop(0.1, 294, 587))])


def _double_jump() -> Samples:
    """Two flaps of the ears."""
    ears = flutter(whoosh({0: 700, 0.02: 1100, 0.15: 2400}, 0.6, seed=96), 17, depth=0.9)
    return mix([0.7 * ears, 0.7 * _hop(0.07, 350, 587), delayed(0.06, 0.6 * _hop(0.1, 523, 880))])


def _land() -> Samples:
    dust = burst(0.09, 400, 1800, seed=97)
    return mix([thump(0.1, 120), 0.4 * dust, delayed(0.025, 0.2 * plate(0.07, 880))])


def _skid() -> Samples:
    return flutter(whoosh({0: 2000, 0.02: 2700, 0.16: 1600}, 0.3, seed=98), 75, depth=0.8)


def _slide() -> Samples:
    belly = whoosh({0: 1400, 0.03: 1200, 0.28: 450}, 0.9, seed=99)
    return mix([0.8 * thump(0.06, 160), belly, 0.3 * crunch(0.22, 1800, 3500, seed=100)])


def _roll() -> Samples:
    tumble = flutter(whoosh({0: 380, 0.06: 700, 0.26: 300}, 0.7, seed=102), 13, depth=0.8)
    return mix([tumble, 0.9 * thump(0.07, 150), delayed(0.15, 0.6 * thump(0.07, 130))])


def _backflip() -> Samples:
    turn = whoosh({0: 500, 0.08: 1700, 0.16: 2100, 0.26: 700}, 0.35, seed=103)
    return mix([_paw(), flutter(turn, 12, depth=0.75)])


def _drop() -> Samples:
    return mix([wood(0.06, 370), 0.5 * _hop(0.1, 330, 175)])


def _dash() -> Samples:
    gust = whoosh({0: 450, 0.015: 1300, 0.17: 2000}, 1.1, seed=104)
    return mix([1.5 * thump(0.07, 140), gust])


def _snap() -> Samples:
    zip_ = whoosh({0: 900, 0.03: 2600, 0.05: 4200}, 0.3, seed=105)
    return mix([0.5 * zip_, delayed(0.035, mix([click(1800), wood(0.06, 660)]))])


def _recover() -> Samples:
    """He shakes himself, and the tag on his collar jingles."""
    shake = flutter(whoosh({0: 700, 0.03: 1200, 0.17: 1900}, 0.6, seed=106), 28, depth=0.9)
    return mix(
        [shake, delayed(0.03, 0.4 * chime(0.1, "A6")), delayed(0.09, 0.4 * chime(0.12, "D7"))]
    )
