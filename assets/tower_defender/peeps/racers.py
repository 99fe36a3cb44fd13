"""The quick ones: Runner, Flyer and Dasher."""

import math

from assets.bakery.curves import Corner, smooth
from assets.bakery.svg import circle, ellipse, placed, shape
from assets.tower_defender.enamel import (
    CHERRY,
    ICE,
    LEMON,
    ORANGE,
    SLATE,
    TIN,
    VIOLET,
    WHITE,
    barrelled,
    flat,
    unlined,
    wire,
)
from assets.tower_defender.peeps.gaits import hover, roll, sprint
from assets.tower_defender.peeps.parts import belly, eyes, glare, pivoted
from assets.tower_defender.peeps.pose import Costume, Outfit, Pose
from game.tower_defender.content import palette

CREST = flat("M4-9Q-4-19-17-16-11-14-9-12L-15-10-7-6Z", CHERRY)
BLADES = "M0 0Q-10-6-17-1-10 4 0 0 10-5 17 .5 10 5 0 0Z"
HUB = circle((0, 0), 2.2, palette.CHERRY)
ICED_ROTOR = (
    flat("M-14 4-12 11-10 3-7.5 7.5-5.5 1H5.5L8 8.5 10 3 12.5 10.5 14.5 4Z", ICE)
    + flat("M0-1.5Q-11-5-16 4.5-8 5 0 1.5 8 5 16 4.5 11-5 0-1.5Z", ICE)
    + shape("M-6-1Q-5-5 0-5 5-5 6-1 0 1.5-6-1Z", palette.WHITE)
)
ROCKET = (
    shape("M-4-3-10-8.5H-13L-10-2Z", palette.CHERRY)
    + barrelled("M-12.5-4.6-7-3V3L-12.5 4.6Z", SLATE)
    + barrelled("M-7.5-4.2H6V4.2H-7.5Z", WHITE)
    + barrelled("M6-4.2Q12-3.8 16 0 12 3.8 6 4.2Z", CHERRY)
)


def _runner(pose: Pose) -> Outfit:
    crest = pivoted(CREST, about=(0, -8), turn=-8 if pose.is_asleep else 6 * pose.wave(2, 0.3) - 7)
    beak = flat("M8 1 19 3 7.5 6.5Z", LEMON)
    return Outfit(crest, belly(pose) + glare(pose, palette.BRASS) + beak)


def _rotor(pose: Pose) -> str:
    if pose.is_variant:
        return placed(ICED_ROTOR, turn=-10 + 5 * pose.wave(lag=0.2))
    turn = math.tau * (pose.phase / 2 if pose.is_asleep else pose.phase)
    across, away = math.cos(turn), 0.26 * math.sin(turn)
    length = math.hypot(across, away)
    slant = math.degrees(math.atan2(away, across)) * min(1, 2 * abs(across))
    blades = placed(shape(BLADES, palette.WHITE), turn=(slant + 90) % 180 - 90, scale=(length, 1))
    blur = unlined(ellipse((0, 0), (17.5, 4.6), palette.WHITE, opacity=0.26))
    return ("" if pose.is_asleep else blur) + blades + HUB


def _flyer(pose: Pose) -> Outfit:
    flap = 32 if pose.is_variant or pose.is_asleep else 16 * pose.wave(2)
    far_wing = pivoted(shape("M8 0Q16-5 19-1 16 4 8 5Z", palette.TIN), about=(8, 2), turn=flap)
    near_wing = pivoted(flat("M-3 3Q-10 0-16 6-8 11-2 7Z", TIN), about=(-3, 5), turn=-flap)
    mast = wire("M0-9V-16", palette.TIN, 1.5) + placed(_rotor(pose), at=(0, -17))
    goggles = unlined(circle((7.2, -1), 4.6, palette.BRASS), circle((0.5, -1), 5.3, palette.BRASS))
    return Outfit(far_wing + mast, belly(pose) + goggles + eyes(pose, palette.ICE) + near_wing)


def _exhaust(length: float, width: float, colour: str) -> str:
    upper = ((-length * 0.3, -width), Corner(-length * 0.72, -width * 0.9))
    notch, tip = Corner(-length * 0.58, -width * 0.35), Corner(-length, 0)
    half = (Corner(0, -width * 0.6), *upper, notch)
    other_half = [Corner(x, -y) for x, y in reversed(half)]
    return shape(smooth([*half, tip, *other_half]), colour)


def _dasher(pose: Pose) -> Outfit:
    flame = ""
    if pose.is_variant:
        length = 25 + 3.5 * pose.wave(3) + 1.5 * pose.wave(4)
        core = _exhaust(length * 0.7, 4, palette.LEMON) + _exhaust(length * 0.4, 2.2, palette.WHITE)
        flame = _exhaust(length, 6.2, palette.ORANGE) + unlined(core)
    tilt = 6 if pose.is_variant else -9 - 3 * pose.wave(lag=0.2)
    rocket = placed(placed(flame, at=(-12, 0)), ROCKET, at=(-1, -13), turn=tilt)
    return Outfit(rocket, belly(pose) + glare(pose, palette.BRASS))


RUNNER = Costume(
    9.5, ORANGE, sprint, _runner, placed(CREST, at=(6, 12)), key_angle=-20, key_beats=2
)
FLYER = Costume(
    10.5,
    VIOLET,
    hover,
    _flyer,
    placed(shape(BLADES, palette.WHITE), HUB, scale=0.8),
    variant="grounded",
    key_angle=8,
)
DASHER = Costume(
    10.5, ORANGE, roll, _dasher, placed(ROCKET, scale=0.8), variant="dashing", key_angle=-12
)
