"""Far off in the Kitchens: dinner itself, in a cauldron as big as a keep, and ranks of ranges."""

from random import Random

from assets.bakery.curves import polygon, toward
from assets.bakery.recipes import Backdrop, Recipe, Sprite
from assets.bakery.shapes import disc, round_arch
from assets.bakery.svg import both_ways, circle, clipped, glow, gradient_shape, line, placed, shape
from assets.small_wiener.castle import sky
from assets.small_wiener.castle.ironwork import links
from assets.small_wiener.castle.kitchen import wares
from assets.small_wiener.castle.ranks import Mass, billows, ground, plume, rank
from assets.small_wiener.castle.suite import MOTE
from assets.small_wiener.castle.theme import Theme, mixed, modelled
from assets.small_wiener.ink import Tones
from game.small_wiener.content.palette import AMBER

HEARTH = round_arch((0, 190), 350, 335)
CAULDRON = (
    "M-84-38H84l5 8-9 8Q116 22 78 62l8 26H72L58 74Q0 98-58 74L-72 88H-86l8-26Q-116 22-80-22l-9-8Z"
)
RANGE = "M-62 120V4h-5V-4H67V4H62V120Z"
STOVEPIPE = "M-7 0V-60h-2v-5h2v-60h-2v-5h2v-22h-6L0-166l13 14H7v22h2v5H7v60h2v5H7V0Z"


def recipes(theme: Theme) -> list[Recipe]:
    drawing = sky.air((0, theme.gloom), (0.3, theme.middle), (0.62, theme.far))
    drawing += placed(_hearth(theme), _cauldron(theme), at=(540, 212))
    embers = [circle((0, 0), size, AMBER, opacity=size / 2) for size in (0.8, 1.2, 1.7, 1.2)]
    return [
        Backdrop(f"{theme.name}-sky", drawing, sky.BOUNDS, sky.GRAIN),
        _far_rank(theme),
        _near_rank(theme),
        Sprite(f"{theme.name}-mote", embers, MOTE),
    ]


def _hearth(theme: Theme) -> str:
    chance = Random(3)
    fire = theme.haze
    heat = [
        (0, theme.far, 1),
        (0.25, theme.horizon, 1),
        (0.7, mixed(theme.horizon, theme.haze, 0.6), 1),
    ]
    stones = ""
    for start in range(171, 369, 9):
        depth = 212 if start % 2 else 203
        corners = ((start, 175), (start + 9, 175), (start + 9, depth), (start, depth))
        outline = polygon([toward((0, 30), *corner) for corner in corners])
        tint = mixed(theme.far, theme.horizon, chance.uniform(0, 0.45))
        stones += shape(outline, tint, stroke=theme.middle, stroke_width=2)
    tongue = "M-26 60Q-34 20-14 0q0 16 8 18Q-12-14 10-40 6-10 22 8q6-4 6-14Q42 24 26 60Z"
    flames = "".join(
        placed(
            shape(tongue, tint),
            at=(x, y + chance.randint(-10, 10)),
            scale=(chance.choice((-1, 1)), 1.2),
        )
        for tint, y, reach in ((fire, 78, 126), (mixed(fire, AMBER, 0.5), 108, 84))
        for x in range(-reach, reach + 1, 42)
    )
    return (
        glow((0, 50), (400, 250), theme.horizon, 0.7)
        + stones
        + gradient_shape(HEARTH, heat)
        + clipped(HEARTH, flames)
        + line(HEARTH, theme.haze, 2)
    )


def _cauldron(theme: Theme) -> str:
    chance = Random(8)
    iron = Tones(mixed(theme.middle, theme.far, 0.7), theme.middle, theme.haze)
    froth = mixed(theme.haze, theme.gleam, 0.45)
    markings = (
        line("M-82-22H82M-98 16Q0 40 98 16", theme.middle, 3)
        + line("M-94 24Q0 48 94 24", theme.horizon, 3.4, stroke_dasharray=".1 13")
        + line("M-70-8Q-82 4-80 14", theme.horizon, 5)
        + line("M-78 58Q0 104 78 58", theme.horizon, 9)
    )
    garland = [(28, -27, 70), (39, -6, 52), (58, 4, 4), (76, -6, -54), (85, -27, -76)]
    return (
        "".join(
            plume((x, -44), rise, theme.gleam, 0.3)
            for x, rise in ((-46, 90), (-12, 120), (44, 100))
        )
        + placed(links(96, theme.middle), at=(0, -300), scale=2)
        + line("M-80-34Q-70-108 0-110T80-34", theme.middle, 5)
        + line("M30-36L96-118q8-8 14 2", iron.base, 8)
        + shape(billows(-70, 74, -38, 13, chance), froth)
        + both_ways(line(disc((100, -4), 13), theme.middle, 5))
        + modelled(CAULDRON, iron, markings, depth=14)
        + shape("M-62-39h36v12q-4 8-8 0v-4q-4-3-6 2v16q-5 9-10 0v-16q-4-6-12-4Z", froth)
        + wares.sausages(garland, Tones(theme.haze, theme.horizon, froth))
    )


def _far_rank(theme: Theme) -> Sprite:
    chance = Random(4)
    coals = [Mass(billows(x, x + 200, 348, 19, chance)) for x in range(0, 1090, 184)]
    clutter = (
        (wares.BOTTLE, 40, 2.6), (wares.CROCKERY, 104, 2.2), (STOVEPIPE, 170, 1.1),
        (wares.KETTLE, 246, 2.2), (wares.JAR, 336, 2), (wares.POT, 430, 0.8),
        (wares.JAR, 640, 0.9), (wares.BOTTLE, 726, 1.6), (wares.POT, 800, 2.1),
        (STOVEPIPE, 884, 1.25), (wares.CROCKERY, 950, 3), (wares.JAR, 1040, 2.4),
    )  # fmt: skip
    masses = [
        ground(352),
        *coals,
        *(Mass(outline, (x, 350), scale) for outline, x, scale in clutter),
    ]
    tint = mixed(theme.far, theme.horizon, 0.3)
    tints = (
        (200, theme.far),
        (320, tint),
        (360, mixed(theme.far, theme.horizon, 0.6)),
        (430, theme.far),
    )
    return rank(f"{theme.name}-far-towers", masses, tints, theme.horizon)


def _near_rank(theme: Theme) -> Sprite:
    doors = "".join(round_arch((x, 54), 34, 36) for x in (-28, 28))
    bars = "".join(f"M{x + step} 18v36" for x in (-28, 28) for step in (-9, 0, 9))
    front = shape(doors, theme.horizon) + line(bars + "M-62 6H62M-50 42H50", theme.near, 3)
    shine = line("M-15-6V-20", theme.far, 2.5)
    masses = [ground(432)]
    for x, y, ware, scale in (
        (90, 318, wares.KETTLE, 1.4), (270, 344, wares.POT, 1.3), (500, 378, wares.POT, 0.7),
        (790, 336, wares.CROCKERY, 1.5), (980, 312, wares.POT, 1.6),
    ):  # fmt: skip
        masses += [Mass(RANGE, (x, y), 1, front), Mass(ware, (x + 16, y - 3), scale, shine)]
    masses += [Mass(STOVEPIPE, at, 1.2) for at in ((44, 318), (224, 344), (744, 336), (932, 312))]
    tints = (
        (150, mixed(theme.middle, theme.near, 0.5)),
        (330, mixed(theme.middle, theme.near, 0.1)),
        (400, theme.middle),
        (520, theme.near),
    )
    return rank(f"{theme.name}-near-towers", masses, tints, theme.horizon)
