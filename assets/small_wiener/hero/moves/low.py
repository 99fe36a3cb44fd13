"""Close to the floor, where he is an ordinary dachshund with a sword on his back."""

import math

from assets.bakery.curves import toward
from assets.bakery.motion import phased
from assets.small_wiener.hero.clips import cycle, eased, looping, once
from assets.small_wiener.hero.flourishes import whirl
from assets.small_wiener.hero.moves.stances import ALL_FOURS, GUARD, SQUAT
from assets.small_wiener.hero.pose import Carry, Face, Pose

BELLY_DOWN = (
    ALL_FOURS.body((-33, -9), (14, -12), -16)
    .head(0, Face.GRIT)
    .feet((-47, -2, 150), (-45, -6, 165))
    .paws((17, 6), (25, 3))
    .blown(184)
    .sleeked(0.45, 12)
    .tail(172)
)
HUB = (0, -26)
WHEEL = (
    ALL_FOURS.body(toward(HUB, 62, 18), toward(HUB, -68, 13.5), 246)
    .head(84, Face.SHUT)
    .feet((14, -8, -70), (13, -11, -80))
    .sword((5, 4), 0, Carry.UNSEEN)
    .free_paw((2, 1))
    .blown(178)
    .sleeked(0.3, -22, scarf_curl=-110)
    .tail(-62)
)
"""Nose to tail in a ring, with a hole in the middle so that it reads at speed."""


def animations() -> dict[str, list[str]]:
    inhaled = ALL_FOURS.body((-31, -13.4), (14, -16.4), -17).head(2).tail(164)
    skimming = BELLY_DOWN.body((-35, -9), (16, -11), -8)
    return {
        "crouch": looping(cycle([ALL_FOURS, inhaled], 4)),
        "crawl": looping(phased(_crawl, 6)),
        "slide": once([ALL_FOURS.toward(BELLY_DOWN, 0.6), *eased(BELLY_DOWN, skimming, 1, 0.4, 0)]),
        "roll": once(_roll()),
    }


def wheel(spin: float) -> Pose:
    """The sword is only a streak, which stays behind him as he turns."""
    return WHEEL.spun(spin, HUB).before(whirl(HUB, 33, 285 + spin / 8 - spin)).cut_by_floor()


def _crawl(stride: float) -> Pose:
    """A trot: each paw moves with the hind foot across from it."""
    swing, lift = math.cos(math.tau * stride), -math.sin(math.tau * stride)
    up, other_up = max(0, lift) * 3.5, max(0, -lift) * 3.5
    bob = abs(lift) * 0.8
    return (
        ALL_FOURS.body((-31, -13 - bob), (14, -15.6 - bob / 2), -20 + swing * 4)
        .head(3 + swing * 2)
        .feet((-32 + swing * 6, -up, up * 9), (-29 - swing * 6, -other_up, other_up * 9))
        .paws((2 - swing * 6, 10 - other_up), (5 + swing * 6, 7 - up))
    )


def _roll() -> list[Pose]:
    dive = (
        SQUAT.body((-14, -22), (14, -29), 70)
        .head(36, Face.SHUT)
        .feet((-23, -7, 70), (-15, -5, 55))
        .sword((-6, 5), 195, Carry.BEHIND)
        .free_paw((7, 12))
        .blown(215)
    )
    return [
        dive,
        *map(wheel, (35, 100, 165, 230, 295)),
        SQUAT.body((-2, -9), (6, -34), 75).head(10, Face.GRIT).sword((10, 13), 2).blown(225),
        SQUAT.toward(GUARD, 0.6),
    ]
