"""The Pantry: cupboards of preserves, a tower of jam, and the biscuit jar."""

from random import Random

from assets.bakery.recipes import Sprite
from assets.bakery.shapes import disc, oval, round_arch, rounded
from assets.bakery.svg import box, line, placed, shape
from assets.small_wiener.castle.furnishings import BONE
from assets.small_wiener.castle.interiors import stagecraft as stage
from assets.small_wiener.castle.kitchen.wares import BOTTLE, JAR
from assets.small_wiener.castle.theme import COPPER, LINEN, TIMBER, Theme, mixed, modelled
from game.small_wiener.content.palette import AMBER, MOSS, WINE


def recipes(theme: Theme) -> list[Sprite]:
    cupboards = (_cupboard(theme, Random(seed)) for seed in (1, 2))
    return [
        stage.lining(theme, "preserves", (160, 384), *cupboards),
        stage.standing(theme, "biscuit-jar", (260, 340), _biscuit_jar(theme)),
        stage.standing(theme, "jam-tower", (170, 320), _jam_tower(theme)),
    ]


def _cupboard(theme: Theme, chance: Random) -> str:
    label = box((-12, -17), (24, 8), stage.sunk(theme, LINEN).base)
    stores = [
        modelled(outline, stage.sunk(theme, colour, 0.5), label, depth=3)
        for outline, colour in ((JAR, COPPER), (JAR, MOSS), (JAR, WINE), (BOTTLE, AMBER))
    ]
    shelves = "".join(
        box((-64, y), (128, 5), stage.sunk(theme, TIMBER).base)
        + "".join(placed(chance.choice(stores), at=(x, y)) for x in range(-45, 46, 30))
        for y in range(-290, -20, 62)
    )
    return stage.recess(theme, round_arch((0, -24), 128, 340), shelves)


def _biscuit_jar(theme: Theme) -> str:
    glass, biscuit = (
        stage.sunk(theme, theme.cloth, 0.2),
        stage.sunk(theme, mixed(AMBER, LINEN, 0.5), 0.3),
    )
    jar = "M-84 0q-30-4-30-40V-196q0-40 44-52v-16H70v16q44 12 44 52V-40q0 36-30 40Z"
    bone = placed(shape(BONE, biscuit.base, stroke=biscuit.shadow, stroke_width=0.8), scale=2.5)
    chance = Random(4)
    heap = "".join(
        placed(bone, at=(x + chance.randint(-9, 9), y), turn=chance.choice((-35, -12, 20, 48)))
        for y in range(-176, 0, 32)
        for x in ((-66, 0, 66) if y % 64 == 16 else (-36, 36))
    )
    sheen = line("M-94-60V-190q0-22 24-34", glass.rim, 8)
    lid = "M-84-262q0-30 68-38a22 20 0 1 1 32 0q68 8 68 38Z"
    return stage.massive(theme, jar, glass, heap, sheen) + stage.massive(
        theme, lid, stage.sunk(theme, COPPER, 0.2), depth=8
    )


def _jam_tower(theme: Theme) -> str:
    jars = ((WINE, (0, 0), 0, 1.2), (AMBER, (-6, -124), -3, 1), (MOSS, (4, -226), 6, 0.8))
    return "".join(
        placed(_jam(theme, fruit), at=at, turn=turn, scale=scale) for fruit, at, turn, scale in jars
    )


def _jam(theme: Theme, fruit: str) -> str:
    jam, paper = stage.sunk(theme, fruit, 0.3), stage.sunk(theme, LINEN, 0.25)
    label = shape(oval((-4, -38), (30, 20)), paper.base) + shape(
        disc((-11, -35), 7) + disc((4, -33), 7), jam.shadow
    )
    label += line("M-11-40l9-12 6 14", jam.shadow, 2)
    cover = "M-42-100Q0-108 42-100l2 12 12 16-18-2-10 8-14-7-14 8-14-8-14 7-10-8-18 2 12-16Z"
    checks = stage.strokes("M-60-86H60", mixed(paper.base, jam.base, 0.6), 44, "9 9")
    return stage.massive(
        theme, rounded((-52, -88), (104, 88), 16), jam, label, depth=10
    ) + modelled(cover, paper, checks, line("M-44-88H44", paper.shadow, 3))
