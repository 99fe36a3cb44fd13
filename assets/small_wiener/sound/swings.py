"""Art's attacks, each heard as its hitbox comes out. The air moves the way that the blade does."""

from assets.bakery.mastering import effect
from assets.bakery.materials import (
    burst,
    click,
    crunch,
    flutter,
    glide,
    steel,
    thump,
    whoosh,
    wood,
)
from assets.bakery.recipes import Samples, Sound
from assets.bakery.synth import contour, delayed, mix, tone
from assets.small_wiener.sound.dog import growl
from game.small_wiener.content import attacks

LIGHT_DECIBELS = -24
MEDIUM_DECIBELS = -23
HEAVY_DECIBELS = -21.5


def sounds() -> list[Sound]:
    return [
        effect(attacks.NIP.name, _nip(), LIGHT_DECIBELS),
        effect(attacks.TUCK.name, _tuck(), MEDIUM_DECIBELS),
        effect(attacks.LAST_WORD.name, _last_word(), HEAVY_DECIBELS),
        effect(attacks.LAUNCHER.name, _launcher(), MEDIUM_DECIBELS),
        effect(attacks.LOW.name, _low(), LIGHT_DECIBELS),
        effect(attacks.SLIDE_ATTACK.name, _slide_attack(), MEDIUM_DECIBELS),
        effect(attacks.AIR_SLASH.name, _air_slash(), LIGHT_DECIBELS),
        effect(attacks.AIR_UP.name, _air_up(), MEDIUM_DECIBELS),
        effect(attacks.AIR_DOWN.name, _air_down(), MEDIUM_DECIBELS),
        effect(attacks.SLAM.name, _slam(), HEAVY_DECIBELS),
        effect(attacks.COUNTERATTACK.name, _counterattack(), HEAVY_DECIBELS),
        effect(attacks.GRAB.name, _grab(), LIGHT_DECIBELS, top_hertz=5000),
    ]


def _nip() -> Samples:
    edge = whoosh({0: 1500, 0.02: 2700, 0.13: 1000}, 0.5, seed=10)
    return mix([edge, 0.25 * steel(0.13, "A6")])


def _tuck() -> Samples:
    """The return stroke, which rises where the first fell."""
    edge = whoosh({0: 600, 0.035: 1500, 0.16: 3000}, 0.55, seed=11)
    return mix([edge, 0.25 * steel(0.16, "F6")])


def _last_word() -> Samples:
    edge = whoosh({0: 1200, 0.035: 2200, 0.24: 420}, 0.6, seed=12)
    flat = whoosh({0: 260, 0.05: 420, 0.26: 130}, 0.6, seed=13)
    return mix([edge, flat, 0.45 * steel(0.26, "D6")])


def _launcher() -> Samples:
    """The point scrapes off the floor on its way up."""
    rising = whoosh({0: 300, 0.05: 900, 0.23: 3800}, 0.45, seed=14)
    return mix([rising, 0.6 * crunch(0.06, 1800, 5000, seed=15), 0.8 * thump(0.1, 130)])


def _low() -> Samples:
    sweep = whoosh({0: 330, 0.025: 480, 0.15: 620}, 0.5, seed=16)
    return mix([sweep, 0.8 * crunch(0.15, 2800, 6000, seed=17)])


def _slide_attack() -> Samples:
    """Steel along the flagstones, spitting sparks."""
    rush = whoosh({0: 300, 0.03: 520, 0.16: 600, 0.24: 350}, 0.6, seed=18)
    sparks = flutter(whoosh({0: 4200, 0.04: 4800, 0.24: 3400}, 0.3, seed=19), 55, depth=0.9)
    return mix([0.8 * rush, sparks])


def _air_slash() -> Samples:
    return whoosh({0: 3400, 0.022: 4600, 0.12: 2900}, 0.25, seed=20)


def _air_up() -> Samples:
    """A full arc overhead, narrow enough to howl."""
    arc = whoosh({0: 500, 0.04: 850, 0.1: 1250, 0.22: 800}, 0.15, seed=21)
    return mix([arc, 0.4 * whoosh({0: 2000, 0.025: 3000, 0.08: 3600}, 0.5, seed=22)])


def _air_down() -> Samples:
    stab = whoosh({0: 2400, 0.015: 1100, 0.15: 260}, 0.35, seed=23)
    return mix([stab, 0.4 * steel(0.12, "D6")])


def _slam() -> Samples:
    """The boots switch on, and hum as they haul him down."""
    hum = tone(0.26, glide({0: 440, 0.26: 73}), (1, 0.8, 0.7, 0.5, 0.4, 0.3))
    plunge = whoosh({0: 1200, 0.04: 900, 0.26: 250}, 0.6, seed=24)
    return mix([click(1200), plunge, 0.8 * hum * contour(0.26, {0: 0, 0.02: 1, 0.26: 0})])


def _counterattack() -> Samples:
    """Drawn so fast that the air cracks."""
    edge = whoosh({0: 1500, 0.015: 5000, 0.22: 1000}, 0.5, seed=25)
    ring = mix([steel(0.32, "D6"), steel(0.32, "A6")])
    return mix([1.5 * burst(0.04, 1500, 6000, seed=26), edge, 0.6 * ring, thump(0.14, 110)])


def _grab() -> Samples:
    """A snarl, and teeth."""
    teeth = mix([wood(0.05, 950), click(2300)])
    return mix([0.6 * growl(0.13), delayed(0.05, 1.4 * teeth)])
