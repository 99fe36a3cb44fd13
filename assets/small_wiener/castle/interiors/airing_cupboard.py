"""The Airing Cupboard: presses of folded towels around a great copper boiler."""

from random import Random

from assets.bakery.recipes import Sprite
from assets.bakery.shapes import round_arch, rounded
from assets.bakery.svg import both_ways, box, clipped, line, shape
from assets.small_wiener.castle.baths.plumbing import gauge, pipe, valve
from assets.small_wiener.castle.interiors import stagecraft as stage
from assets.small_wiener.castle.theme import COPPER, LINEN, TIMBER, Theme, modelled
from game.small_wiener.content.palette import AMBER, BRASS

SCOURED_COPPER = "#FF5A1E"
"""Redder than any copper, because the green air of the Baths takes the red out."""


def recipes(theme: Theme) -> list[Sprite]:
    presses = (_press(theme, Random(seed)) for seed in (1, 2, 3))
    return [
        stage.lining(theme, "linen-presses", (160, 320), *presses),
        stage.standing(theme, "great-boiler", (380, 320), _boiler(theme)),
    ]


def _press(theme: Theme, chance: Random) -> str:
    dyes = [stage.sunk(theme, dye, 0.38) for dye in (LINEN, LINEN, theme.cloth, theme.haze, COPPER)]
    towels = ""
    for shelf in (-72, -140, -208):
        towels += box((-64, shelf), (128, 6), stage.sunk(theme, TIMBER).base)
        for left in (-56, 4):
            for layer in range(1, chance.randint(3, 5)):
                dye, x, y = (
                    chance.choice(dyes),
                    left + chance.choice((-2, 0, 2)),
                    shelf - 13 * layer,
                )
                towels += shape(rounded((x, y), (52, 12), 6), dye.base)
                towels += box((x + 10, y + 5), (42, 2), dye.shadow)
    return stage.recess(theme, round_arch((0, 0), 128, 300), towels)


def _boiler(theme: Theme) -> str:
    copper, brass = stage.sunk(theme, SCOURED_COPPER, 0.16), theme.dimmed(BRASS)
    tank = "M-96 0V-210q0-66 78-74v-36h36v36q78 8 78 74V0Z"
    hoops = "M-96-216Q0-200 96-216M-96-140Q0-124 96-140"
    seams = line(hoops, copper.shadow, 12) + line(hoops, copper.rim, 4, stroke_dasharray=".1 14")
    door = round_arch((0, -64), 76, 54)
    embers = stage.stepped_glow((0, -64), (46, 46), AMBER, 0.24)
    towel = stage.sunk(theme, LINEN, 0.2)
    stripes = stage.strokes("M110-132h50M110-124h50", theme.dimmed(theme.cloth).base, 4)
    return (
        both_ways(
            pipe("M90-186h66q16 0 16-16V-320", 14, copper),
            modelled("M112-192q20-8 40 0l2 78-22 4-22-4Z", towel, stripes),
        )
        + stage.massive(theme, tank, copper, seams, depth=26)
        + line(door, theme.gloom, 10)
        + clipped(
            door,
            shape(door, copper.shadow),
            embers,
            stage.strokes("M-38-90H38", theme.gloom, 60, "5 9"),
        )
        + gauge(theme, (-26, -240), 22, brass)
        + valve((30, -236), 16, brass)
    )
