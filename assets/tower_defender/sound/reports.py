"""The toys that the towers sound like."""

from assets.bakery.materials import (
    air,
    burst,
    click,
    crunch,
    flutter,
    glide,
    plate,
    ratchet,
    spring,
    thump,
    tine,
    whoosh,
    wood,
)
from assets.bakery.notation import hertz_of
from assets.bakery.recipes import Samples
from assets.bakery.synth import contour, decay, delayed, faded, mix, noise, tone
from assets.tower_defender.sound.toys import bubble, coin, cork, run, slide_whistle

REPEAT_SECONDS = 0.25
"""How often a tower that works without a break plays its sound."""
STEADY_SECONDS = REPEAT_SECONDS * 4 / 3
"""Mastering fades the last quarter of a sound, which is then just what the next one overlaps."""


def pop_gun() -> Samples:
    return mix([cork(0.06, 330), 0.7 * plate(0.05, 1250), 0.4 * burst(0.02, 900, 3000, seed=10)])


def bottle_rocket() -> Samples:
    rush = whoosh({0: 450, 0.07: 1000, 0.34: 2200}, 0.6, seed=11)
    shriek = slide_whistle({0: 800, 0.32: 1900}) * contour(0.32, {0: 0, 0.14: 1, 0.32: 0})
    return mix([0.8 * thump(0.07, 170), rush, 0.4 * shriek])


def catapult() -> Samples:
    return mix([wood(0.05, 420), delayed(0.015, spring(0.24, hertz_of("G3"), 7))])


def mousetrap() -> Samples:
    """Set down, and cocked."""
    return mix([plate(0.08, 330), delayed(0.1, click(1300)), delayed(0.15, 1.4 * click(1900))])


def humming_top() -> Samples:
    """Hollow, and on the one note that is in every key of the music."""
    hum = tone(STEADY_SECONDS, hertz_of("C5"), (1, 0.15, 0.3))
    return _steady(flutter(hum, 12, depth=0.4))


def ray_gun() -> Samples:
    pew = tone(0.2, glide({0: 2100, 0.05: 900, 0.2: 300}), (1, 0.3, 0.2)) * decay(0.2, 0.07)
    return flutter(pew, 45, depth=0.5)


def spark_gap() -> Samples:
    """A crack, and two more as it leaps on."""
    arc = faded(tone(0.07, glide({0: 260, 0.07: 130}), [0.3] * 14) * decay(0.07, 0.025))
    crack = mix([crunch(0.08, 1500, 4500, seed=12), arc])
    return mix([crack, delayed(0.075, 0.9 * crack), delayed(0.18, 0.7 * crack)])


def blowlamp() -> Samples:
    roar = noise(STEADY_SECONDS, 170, 520, seed=14)
    return _steady(mix([roar, delayed(0.12, 0.3 * crunch(0.1, 1200, 2400, seed=15))]))


def frosty_jet() -> Samples:
    hiss = air({0: 2700, STEADY_SECONDS: 3100}, 0.35, seed=16)
    return _steady(hiss + 0.3 * flutter(tone(STEADY_SECONDS, hertz_of("G7")), 16, depth=0.8))


def glugging_bottle() -> Samples:
    return run(bubble, "G3 C4 A3 E4", step_seconds=0.075, note_seconds=0.09)


def toy_train() -> Samples:
    chuff = whoosh({0: 1100, 0.02: 850, 0.13: 600}, 0.6, seed=17)
    return mix([chuff, delayed(0.17, 0.8 * chuff)])


def struck_match() -> Samples:
    flare = whoosh({0: 200, 0.09: 420, 0.3: 700}, 0.7, seed=18)
    return mix([0.5 * crunch(0.07, 1800, 3800, seed=19), delayed(0.05, flare)])


def ice_cubes() -> Samples:
    return mix([run(coin, "G7 C7 D7", 0.05, 0.16), 0.3 * crunch(0.05, 2500, 5000, seed=21)])


def joy_buzzer() -> Samples:
    rasp = tone(0.24, hertz_of("C3"), (0.4, 0.3, 0.6, 0.4, 1, 0.5, 0.9, 0.4, 0.6, 0.2, 0.3))
    return flutter(rasp, 25, depth=0.8) * contour(0.24, {0: 0, 0.01: 1, 0.24: 0.4})


def raindrops() -> Samples:
    drops = {0: 1150, 0.09: 860, 0.15: 1400, 0.26: 1000, 0.34: 1250}
    return mix((1 - start) * delayed(start, bubble(0.04, hertz)) for start, hertz in drops.items())


def sleigh_bells() -> Samples:
    jingle = mix(delayed(0.007 * bell, coin(0.14, 3500 + 310 * bell)) for bell in range(4))
    return mix([0.7 * jingle, delayed(0.12, 0.5 * jingle), delayed(0.24, jingle)])


def spilt_pins() -> Samples:
    pins = mix(delayed(0.016 * pin, plate(0.06, 1500 + 190 * pin)) for pin in range(4))
    return mix([pins, 0.25 * whoosh({0: 1800, 0.015: 3000, 0.09: 4200}, 0.4, seed=23)])


def tumbling_blocks() -> Samples:
    blocks = {0: 230, 0.08: 310, 0.14: 190, 0.22: 260}
    fall = mix((1 - 2 * start) * delayed(start, wood(0.11, hz)) for start, hz in blocks.items())
    return mix([fall, thump(0.14, 95), 0.3 * crunch(0.2, 300, 1200, seed=24)])


def friction_motor() -> Samples:
    """Its teeth pass a whole number of times between two playings."""
    whirr = air({0: 1500, STEADY_SECONDS: 1600}, 0.2, seed=26)
    flywheel = tone(STEADY_SECONDS, hertz_of("G3"), (0.5, 0.7, 0.2, 0.5))
    return _steady(flutter(whirr + flywheel, 9 / REPEAT_SECONDS, depth=0.9))


def winding_spring() -> Samples:
    key = ratchet((0, 0.05, 0.09, 0.12), 1100, 1600)
    return mix([key, delayed(0.14, 0.5 * spring(0.18, hertz_of("G4"), 12))])


def tired_clock() -> Samples:
    yawn = slide_whistle({0: hertz_of("G4"), 0.4: hertz_of("C4")}) * decay(0.4, 0.2)
    return mix([wood(0.07, 784), 0.4 * yawn, delayed(0.26, wood(0.1, 523))])


def lullaby() -> Samples:
    return run(tine, "G6 C6 G5", step_seconds=0.13, note_seconds=0.36)


def _steady(samples: Samples) -> Samples:
    return faded(samples, attack_seconds=0.6 * (STEADY_SECONDS - REPEAT_SECONDS), release_share=0.1)
