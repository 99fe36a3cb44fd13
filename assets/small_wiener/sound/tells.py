"""Enemies' telegraphs. Each winds up in its own way, for as long as its move's startup.

All end on a latch, the same time before the strike, so that one reflex parries every move.
"""

from collections.abc import Callable

import numpy as np

from assets.bakery.recipes import Samples, Sound
from assets.bakery.synth import contour, delayed, mix, timeline, tone
from assets.small_wiener.sound.mastering import effect
from assets.small_wiener.sound.materials import (
    air,
    click,
    flutter,
    glide,
    plate,
    ratchet,
    steel,
    whoosh,
    wood,
)
from game.engine.pacer import TICKS_PER_SECOND
from game.small_wiener.content import enemy_moves

LATCH_LEAD_TICKS = 13
DECIBELS = -22


def sounds() -> list[Sound]:
    return [
        _tell(enemy_moves.SWING, _winding_key, latch_note="A5"),
        _tell(enemy_moves.THRUST, _drawn_spring, latch_note="D6"),
        _tell(enemy_moves.SMASH, _hoisted_weight, latch_note="D5"),
        _tell(enemy_moves.SHOVE, _three_knocks, latch_note="F5"),
        _tell(enemy_moves.BASH, _racing_flywheel, latch_note="G5"),
        _tell(enemy_moves.FIRE_DART, _rising_steam, latch_note="A6"),
        _tell(enemy_moves.FIRE_BALL, _rolling_shot, latch_note="A4"),
        effect(f"tell-{enemy_moves.CATCH.name}", _shing(), decibels=-20, top_hertz=8000),
    ]


def _tell(
    move: enemy_moves.EnemyMove, wind_up: Callable[[float], Samples], latch_note: str
) -> Sound:
    seconds = move.timing.startup / TICKS_PER_SECOND
    lead_seconds = LATCH_LEAD_TICKS / TICKS_PER_SECOND
    winding = wind_up(seconds - lead_seconds)
    latch = mix([0.6 * click(1900), steel(lead_seconds, latch_note)])
    whole = mix([0.6 * winding / np.abs(winding).max(), delayed(seconds - lead_seconds, latch)])
    return effect(f"tell-{move.name}", whole[: len(timeline(seconds))], DECIBELS, top_hertz=3800)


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


def _shing() -> Samples:
    """A catch has no startup, so this rings for as long as the blade waits."""
    seconds = enemy_moves.CATCH.timing.hitbox / TICKS_PER_SECOND
    scrape = whoosh({0: 3500, 0.03: 6500, 0.1: 8000}, 0.35, seed=33)
    return mix([0.5 * scrape, delayed(0.02, steel(seconds - 0.02, "E7"))])
