"""The start of an enemy's attack. Each family of moves winds up in its own way, until its latch."""

from collections.abc import Callable

import numpy as np

from assets.bakery.mastering import effect
from assets.bakery.materials import (
    air,
    chime,
    click,
    flutter,
    glide,
    plate,
    ratchet,
    spring,
    steel,
    whoosh,
    wood,
)
from assets.bakery.recipes import Samples, Sound
from assets.bakery.synth import contour, delayed, mix, timeline, tone
from assets.small_wiener.sound.throat import cry
from game.engine.pacer import TICKS_PER_SECOND
from game.small_wiener.content.enemy_moves import CATCH

DECIBELS = -25


def sounds() -> list[Sound]:
    return [
        _tell("swing", _winding_key, ticks=19),
        _tell("thrust", _drawn_spring, ticks=14),
        _tell("smash", _hoisted_weight, ticks=31),
        _tell("shove", _three_knocks, ticks=11),
        _tell("bash", _racing_flywheel, ticks=13),
        _tell("fire-dart", _rising_steam, ticks=14, top_hertz=3400),
        _tell("fire-ball", _rolling_shot, ticks=27, top_hertz=1400),
        _tell("swoop", _two_caws, ticks=23),
        _tell("charge", _three_revs, ticks=25, top_hertz=1600),
        _tell("suck", _gathering_gale, ticks=47, top_hertz=2000),
        _tell("leap", _squashed_spring, ticks=23),
        _tell("rain", _rattling_overhead, ticks=23, top_hertz=3400),
        effect("tell-catch", _shing(), decibels=-20, top_hertz=8000),
    ]


def _tell(
    family: str, wind_up: Callable[[float], Samples], ticks: int, top_hertz: float = 2800
) -> Sound:
    """The moves of a family differ in speed, so `ticks` is the time to a typical one's latch."""
    seconds = ticks / TICKS_PER_SECOND
    silence = np.zeros_like(timeline(seconds))
    winding = mix([wind_up(seconds), silence])[: len(silence)]
    return effect(f"tell-{family}", winding, DECIBELS, top_hertz)


def _swell(seconds: float) -> Samples:
    """Audible from the start, and gone just before the latch, which the gap sets off."""
    return contour(seconds, {0: 0, 0.008: 0.4, seconds - 0.03: 1, seconds - 0.01: 0})


def _quickening(seconds: float, count: int) -> Samples:
    return seconds * np.linspace(0, 1, count, endpoint=False) ** 0.75


def _winding_key(seconds: float) -> Samples:
    coil = tone(seconds, glide({0: 220, seconds: 440}), (1, 0.5, 0.4, 0.2)) * _swell(seconds)
    return mix([click(1000), ratchet(_quickening(seconds, 6), 1000, 1900), 0.25 * coil])


def _drawn_spring(seconds: float) -> Samples:
    wire = tone(seconds, glide({0: 480, seconds: 1170}), (1, 0.4, 0.3))
    return mix([click(1500), 0.6 * flutter(wire, 48, depth=0.85) * _swell(seconds)])


def _hoisted_weight(seconds: float) -> Samples:
    links = mix(
        (0.55 + 0.15 * link) * delayed(start, plate(0.1, 210 * 1.12**link))
        for link, start in enumerate(np.linspace(0, seconds, 4, endpoint=False))
    )
    groan = tone(seconds, glide({0: 73, seconds: 147}), (0.6, 1, 0.8, 0.6, 0.5, 0.3))
    return mix([links, 0.1 * groan * _swell(seconds)])


def _three_knocks(seconds: float) -> Samples:
    return mix(
        (0.6 + 0.2 * knock) * delayed(seconds * knock / 3, wood(0.08, hertz))
        for knock, hertz in enumerate((350, 440, 520))
    )


def _racing_flywheel(seconds: float) -> Samples:
    teeth = tone(seconds, glide({0: 45, seconds: 130}), [n**-0.3 for n in range(1, 16)])
    whirr = air({0: 400, seconds: 1300}, 0.5, seed=30)
    return mix([3 * plate(0.1, 300), (teeth + whirr) * _swell(seconds)])


def _rising_steam(seconds: float) -> Samples:
    whistle = tone(seconds, glide({0: 1170, seconds: 1760}))
    return (air({0: 1800, seconds: 3100}, 0.35, seed=31) + 0.7 * whistle) * _swell(seconds)


def _rolling_shot(seconds: float) -> Samples:
    rumble = flutter(air({0: 170, seconds: 620}, 0.4, seed=32), 16, depth=0.7)
    return mix([1.2 * plate(0.12, 160), rumble * _swell(seconds)])


def _two_caws(seconds: float) -> Samples:
    each = 0.42 * seconds
    caw = cry({0: 480, 0.03: 610, each: 450}, jaw={0: 1050, 0.04: 1400, each: 1100}, roughness=1)
    caw *= contour(each, {0: 0, 0.012: 1, 0.6 * each: 0.8, each: 0})
    return mix([0.75 * caw, delayed(0.52 * seconds, caw)])


def _three_revs(seconds: float) -> Samples:
    """A toy car, dragged backwards over the floor."""
    each = seconds / 3

    def rev(hertz: float) -> Samples:
        motor = tone(each, glide({0: hertz, each: 1.9 * hertz}), (0.5, 0.8, 1, 0.8, 0.6, 0.4))
        return motor * contour(each, {0: 0, 0.008: 0.6, 0.6 * each: 1, 0.85 * each: 0})

    return np.concatenate([0.7 * rev(82), 0.85 * rev(104), rev(131)])


def _gathering_gale(seconds: float) -> Samples:
    turbine = tone(seconds, glide({0: 260, seconds: 1250}), (1, 0.25))
    return (air({0: 350, seconds: 1400}, 0.5, seed=34) + 0.8 * turbine) * _swell(seconds)


def _squashed_spring(seconds: float) -> Samples:
    """The one tell that falls, as the body sinks before it jumps."""
    wobble = np.exp2(0.12 * tone(seconds, 17))
    coil = tone(seconds, glide({0: 900, seconds: 230}) * wobble, (1, 0.3, 0.2))
    return mix([0.5 * spring(0.06, 900, 0), coil * _swell(seconds)])


def _rattling_overhead(seconds: float) -> Samples:
    """China, walking towards the edge of its shelf."""
    cups = ("A6", "F7", "D7", "G7", "C7", "F7", "D7")
    return mix(
        (0.6 + start / seconds) * delayed(start, chime(0.09, cup))
        for start, cup in zip(_quickening(0.9 * seconds, len(cups)), cups, strict=True)
    )


def _shing() -> Samples:
    """A catch has no startup, so this rings for as long as the blade waits."""
    seconds = CATCH.timing.hitbox / TICKS_PER_SECOND
    scrape = whoosh({0: 3500, 0.03: 6500, 0.1: 8000}, 0.35, seed=33)
    return mix([0.5 * scrape, delayed(0.02, steel(seconds - 0.02, "E7"))])
