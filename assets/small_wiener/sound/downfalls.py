"""Crashes and ends: an enemy's, a boss's and Art's. All of them fall."""

from assets.bakery.mastering import driven, effect
from assets.bakery.materials import chime, crunch, glide, plate, spring, thump, wood
from assets.bakery.recipes import Samples, Sound
from assets.bakery.synth import contour, delayed, mix, tone
from assets.small_wiener.sound.throat import cry


def sounds() -> list[Sound]:
    return [
        effect("defeat", _defeat(), decibels=-19, top_hertz=2600),
        effect("crash", _crash(), decibels=-16.5, top_hertz=2000),
        effect("boss-down", _boss_down(), decibels=-15.5, top_hertz=1500),
        effect("death", _death(), decibels=-18, top_hertz=1800),
    ]


def _defeat() -> Samples:
    """A pop, and the mainspring gets out."""
    pop = driven(mix([thump(0.08, 180), 0.6 * crunch(0.08, 600, 2400, seed=140)]), 2)
    cogs = mix([plate(0.07, 1050), delayed(0.08, 0.6 * plate(0.07, 780))])
    return mix([pop, delayed(0.03, 0.7 * spring(0.26, 700, -17)), delayed(0.13, 0.6 * cogs)])


def _crash() -> Samples:
    wall = mix([1.3 * thump(0.26, 55), 1.5 * plate(0.3, 235), crunch(0.2, 300, 1800, seed=142)])
    return mix([driven(wall, 3.5), delayed(0.19, 0.4 * plate(0.12, 480))])


def _boss_down() -> Samples:
    """Two blows, the works running down, and the whole weight of it on the floor."""
    blow = driven(mix([thump(0.2, 82), plate(0.2, 262)]), 3)
    works = tone(0.6, glide({0: 520, 0.6: 70}), (1, 0.5, 0.3)) * contour(0.6, {0.3: 1, 0.6: 0})
    floor = driven(mix([thump(0.45, 46, drop_octaves=2), 1.4 * plate(0.45, 131)]), 3.5)
    return mix([0.8 * blow, delayed(0.16, 0.7 * blow), 0.3 * works, delayed(0.55, floor)])


def _death() -> Samples:
    """A whine, and the music box stops on the leading note."""
    whine = cry({0: 700, 0.07: 880, 0.42: 440}, jaw={0: 900, 0.42: 500}, roughness=0.05)
    whine *= contour(0.42, {0: 0, 0.02: 1, 0.2: 0.7, 0.42: 0})
    comb = mix(
        delayed(start, chime(0.3, note_name))
        for start, note_name in {0.3: "F5", 0.46: "D5", 0.68: "C#5"}.items()
    )
    return mix([thump(0.16, 73), 0.6 * wood(0.1, 220), 0.5 * whine, comb])
