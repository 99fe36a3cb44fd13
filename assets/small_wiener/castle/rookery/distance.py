"""Far off in the Rookery: the great dovecote against the sun, over roofs in a sea of cloud."""

import math
from random import Random

from assets.bakery.recipes import Backdrop, Recipe, Sprite
from assets.bakery.shapes import disc, round_arch
from assets.bakery.svg import both_ways, circle, glow, line, placed, shape
from assets.small_wiener.castle import sky
from assets.small_wiener.castle.ranks import Mass, billows, ground, rank
from assets.small_wiener.castle.rookery.post import letter
from assets.small_wiener.castle.suite import MOTE
from assets.small_wiener.castle.theme import Theme, mixed, modelled
from assets.small_wiener.ink import Tones

SUNRISE = "#F3D2B8"
SPIRE = "M-9 120V0h-3L-3-34 0-62 3-34 12 0H9V120Z"
GABLE = "M-44 150V4h-8L0-58 20-34V-56h-3v-5H35v5H32v36L52 4H44V150Z"
COTE = "M-3 200V22L-18 4V-22h-7L0-48l25 26H18V4L3 22V200Z"
ROOF = "M0 100V0q60 10 120 0V100Z"


def recipes(theme: Theme) -> list[Recipe]:
    chance = Random(9)
    blush = mixed(theme.haze, SUNRISE, 0.55)
    wisps = ((40, 150, 330), (660, 120, 340), (230, 236, 300), (620, 226, 360))
    drawing = (
        sky.air((0, theme.far), (0.24, theme.horizon), (0.46, theme.haze), (0.62, blush))
        + glow((560, 220), (260, 210), SUNRISE, 0.9)
        + circle((574, 214), 104, mixed(SUNRISE, theme.gleam, 0.75))
        + "".join(shape(sky.cloud((x, y), (span, 22), chance), blush) for x, y, span in wisps)
        + placed(_dovecote(theme), _flight_of_letters(theme, chance), at=(524, 222), scale=0.92)
    )
    down = "M-5 1Q0-4 5-1 0 3-5 1Z"
    feathers = [
        placed(shape(down, theme.gleam, opacity=0.7), turn=turn)
        for turn in (-30, -10, 14, 30, 14, -10)
    ]
    return [
        Backdrop(f"{theme.name}-sky", drawing, sky.BOUNDS, sky.GRAIN),
        _far_rank(theme),
        _near_rank(theme),
        Sprite(f"{theme.name}-mote", feathers, MOTE),
    ]


def _dovecote(theme: Theme) -> str:
    walls = Tones(mixed(theme.far, theme.horizon, 0.5), theme.far, theme.gleam)
    roofs = Tones(theme.far, mixed(theme.far, theme.middle, 0.5), theme.gleam)
    drawing = both_ways(line("M22 130L66 62M22 96L44 62", theme.far, 5))
    drawing += modelled("M-24 60H24L32 220H-32Z", walls, depth=12)
    for half, top, bottom in ((70, 16, 64), (52, -42, 6), (30, -90, -52)):
        doors = "".join(
            round_arch((x, bottom - 10), 10, 18) for x in range(12 - half, half - 6, 19)
        )
        storey = f"M{-half} {top}H{half}V{bottom}H{-half}Z"
        eaves = f"M{-half - 18} {top + 6}q22-6 32-20H{half - 14}q10 14 32 20Z"
        drawing += modelled(storey, walls, shape(doors, SUNRISE), depth=12) + modelled(eaves, roofs)
    vane = "M-26-146h8l4 3H16v-4l12 5-12 5v-4H-14l-4 3h-8l4-4Z"
    return (
        drawing
        + line("M0-120V-156", theme.far, 2.5)
        + shape(vane + disc((0, -157), 3), theme.far)
        + modelled("M-20-102Q-4-114 0-136 4-114 20-102Z", roofs)
    )


def _flight_of_letters(theme: Theme, chance: Random) -> str:
    paper = Tones(theme.horizon, theme.far, theme.gleam)
    drawing = ""
    for step in range(30):
        angle, reach = step * 0.42, 96 + step * 4.6
        at = (reach * math.cos(angle), 70 - step * 6 + 0.2 * reach * math.sin(angle))
        drawing += letter(paper, at, chance.uniform(-40, 40), chance.uniform(0.45, 0.8))
    return drawing


def _far_rank(theme: Theme) -> Sprite:
    chance = Random(2)
    spires = ((70, 290, 1), (110, 316, 0.7), (250, 280, 1.1), (790, 300, 0.9), (960, 270, 1.2))
    masses = [Mass(SPIRE, (x, y), scale) for x, y, scale in spires]
    masses += [Mass(billows(x, x + 300, 362, 32, chance)) for x in range(-10, 1090, 274)]
    swell = "".join(billows(x, x + 250, 404, 26, chance) for x in range(30, 860, 270))
    masses.append(ground(366)._replace(markings=shape(swell, theme.horizon)))
    tints = (
        (220, theme.horizon),
        (300, mixed(theme.horizon, theme.haze, 0.3)),
        (330, theme.haze),
        (420, theme.horizon),
    )
    return rank(f"{theme.name}-far-towers", masses, tints, mixed(theme.haze, theme.gleam, 0.6))


def _near_rank(theme: Theme) -> Sprite:
    beam = mixed(theme.far, theme.middle, 0.55)
    framing = line(
        "M-44 6H44M-44 52H44M-22 6V150M22 6V150M-44 52L-22 6M44 52L22 6M-46 2L0-52 46 2", beam, 3
    )
    framing += shape(round_arch((0, -8), 12, 20), SUNRISE) + shape(
        round_arch((0, 44), 16, 26), beam
    )
    slates = line(
        "".join(f"M0 {y}q60 10 120 0" for y in (12, 24, 36)), beam, 1.5, stroke_dasharray="16 4"
    )
    door = shape(round_arch((0, -2), 11, 17), SUNRISE)
    masses = [
        ground(440),
        *(Mass(ROOF, at, 1, slates) for at in ((100, 372), (270, 392), (520, 408), (830, 366))),
    ]
    gables = ((80, 320, 1.1), (250, 362, 0.85), (790, 356, 0.9), (980, 310, 1.15))
    masses += [Mass(GABLE, (x, y), scale, framing) for x, y, scale in gables]
    masses += [
        Mass(COTE, (x, y), scale, door)
        for x, y, scale in ((176, 262, 1), (680, 360, 0.7), (880, 246, 1.1))
    ]
    tints = (
        (200, theme.far),
        (350, mixed(theme.far, theme.horizon, 0.15)),
        (430, mixed(theme.far, theme.middle, 0.3)),
        (530, theme.middle),
    )
    return rank(f"{theme.name}-near-towers", masses, tints, theme.haze)
