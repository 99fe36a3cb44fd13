"""The Wine Cellar: bins of bottles, a loft of casks, and a tun that goes through both floors."""

from random import Random

from assets.bakery.recipes import Sprite
from assets.bakery.shapes import disc, round_arch
from assets.bakery.svg import both_ways, box, circle, clipped, line, placed, shape
from assets.small_wiener.castle.baths.plumbing import TAP, TAP_HANDLE
from assets.small_wiener.castle.interiors import stagecraft as stage
from assets.small_wiener.castle.kitchen.wares import BOTTLE
from assets.small_wiener.castle.theme import LINEN, TIMBER, Theme, mixed, modelled
from game.small_wiener.content.palette import BRASS, MOSS, SLATE, WINE

TUN_RADIUS = 166


def recipes(theme: Theme) -> list[Sprite]:
    bins = (_bin(theme, Random(seed)) for seed in (1, 2))
    return [
        stage.lining(theme, "wine-bins", (160, 224), *bins),
        stage.lining(theme, "casks", (176, 128), _casks(theme)),
        stage.standing(theme, "tun", (370, 352), _tun(theme)),
    ]


def _bin(theme: Theme, chance: Random) -> str:
    label = box((-8, -18), (16, 9), stage.sunk(theme, LINEN, 0.4).base)
    bottles = [
        modelled(BOTTLE, stage.sunk(theme, colour, 0.15), label, depth=3)
        for colour in (MOSS, MOSS, WINE)
    ]
    rack = stage.strokes("M-32 0V-160M32 0V-160", stage.sunk(theme, TIMBER).base, 5)
    for y in range(-116, 0, 21):
        for way in (-1, 1):
            if chance.random() < 0.85:
                rack += placed(chance.choice(bottles), at=(56 * way, y), turn=-90 * way)
    return stage.recess(theme, round_arch((0, 0), 132, 148), rack)


def _casks(theme: Theme) -> str:
    wood = stage.sunk(theme, TIMBER, 0.35)
    cask = circle((0, 0), 28, theme.gloom) + modelled(
        disc((0, 0), 25), wood, stage.strokes("M-10-26v52M0-26v52M10-26v52", wood.shadow, 2)
    )
    cask += line(disc((0, 0), 21), wood.shadow, 2) + circle((0, 10), 3, theme.gloom)
    return stage.copies(cask, ((-28, -26), (28, -26), (0, -74))) + stage.copies(
        box((-12, -128), (24, 128), theme.middle), ((-88, 0), (88, 0))
    )


def _tun(theme: Theme) -> str:
    oak, iron = stage.sunk(theme, mixed(TIMBER, BRASS, 0.5), 0.12), theme.dimmed(SLATE)
    grape, brass = theme.dimmed(WINE), theme.dimmed(BRASS)
    head = disc((0, 0), TUN_RADIUS - 30)
    boards = stage.strokes("".join(f"M{x}-140v280" for x in range(-119, 120, 34)), oak.shadow, 2)
    bunch = [
        (20 * at - 10 * (count - 1), -28 - 17 * count)
        for count in (4, 3, 2, 1)
        for at in range(count)
    ]
    barrel = (
        stage.massive(theme, disc((0, 0), TUN_RADIUS), iron, depth=5)
        + stage.strokes(disc((0, 0), TUN_RADIUS - 20), mixed(oak.base, oak.rim, 0.5), 20, "26 3")
        + clipped(head, shape(head, oak.shadow), placed(shape(head, oak.base), at=(12, 14)), boards)
        + modelled("M0-104q-10-26-44-14 14 20 44 14q16-24 40-10-16 16-40 10Z", theme.dimmed(MOSS))
        + stage.copies(modelled(disc((0, 0), 11), grape, depth=3), bunch)
        + circle((-34, 66), 17, oak.shadow)
        + box((13, 88), (8, 90), grape.base)
        + placed(
            modelled(TAP + TAP_HANDLE, brass._replace(base=brass.rim)), at=(-6, 66), scale=0.34
        )
    )
    chock = modelled("M40 0L150-90l14 10 10 80Z", stage.sunk(theme, TIMBER, 0.1))
    return both_ways(chock) + placed(barrel, at=(0, -TUN_RADIUS - 10))
