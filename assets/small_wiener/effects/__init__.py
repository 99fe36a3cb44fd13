"""Sparks, dust and flashes. Each `fx-` sprite plays once, and flies right if it has a direction."""

from collections.abc import Callable

from assets.bakery.motion import phased
from assets.bakery.recipes import Recipe, Sprite, within
from assets.small_wiener.effects import (
    defences,
    dust,
    hits,
    moves,
    noises,
    shots,
    stills,
    time_cancel,
)
from assets.small_wiener.effects.confetti import confetti

SMALL = within(32)
LARGE = within(140)

Animation = Callable[[float], str]

PLAYED_ONCE: dict[str, tuple[Animation, int]] = {
    "hit-light": (hits.light, 5),
    "hit-medium": (hits.medium, 6),
    "hit-heavy": (hits.heavy, 7),
    "hit-up": (hits.upward, 6),
    "hit-down": (hits.downward, 6),
    "punish": (hits.punish, 6),
    "stuffing": (hits.stuffing, 7),
    "hurt": (hits.hurt, 6),
    "guard": (defences.guard, 5),
    "shield": (defences.shield, 6),
    "guard-break": (defences.guard_break, 7),
    "parry": (defences.parry, 6),
    "parry-perfect": (defences.perfect_parry, 7),
    "reflect": (defences.reflect, 6),
    "muzzle": (shots.muzzle, 5),
    "shot-burst": (shots.burst, 5),
    "cut": (shots.cut, 6),
    "graze": (shots.graze, 5),
    "dust-step": (dust.step, 5),
    "dust-jump": (dust.jump, 6),
    "dust-land": (dust.land, 6),
    "dust-skid": (dust.skid, 6),
    "dust-wall": (dust.wall, 5),
    "shockwave": (dust.shockwave, 7),
    "air-ring": (moves.air_ring, 6),
    "dash": (moves.dash, 6),
    "magnet": (moves.magnet, 6),
    "latch": (moves.latch, 5),
    "heal": (moves.heal, 7),
    "bark": (noises.bark, 6),
    "ring": (noises.bell, 7),
    "confetti": (confetti, 8),
}


def recipes() -> list[Recipe]:
    return [
        *(Sprite(f"fx-{name}", phased(*played), LARGE) for name, played in PLAYED_ONCE.items()),
        Sprite("fx-time-cancel", time_cancel.frames(), LARGE),
        Sprite("fx-woof", noises.woofs(), LARGE),
        Sprite("shadow", [stills.shadow(width) for width in stills.SHADOW_WIDTHS], SMALL),
        Sprite("chain-link", [stills.chain_link()], SMALL),
        Sprite("hook", [stills.hook(turn) for turn in stills.HOOK_TURNS], SMALL),
        Sprite("lock-on", phased(stills.lock_on, 6), SMALL),
    ]
