"""The Vacuum's arena: under the stairs, where the brooms stand about a socket like courtiers."""

from random import Random

from assets.bakery.curves import polygon
from assets.bakery.recipes import Sprite
from assets.bakery.shapes import disc, oval, rounded
from assets.bakery.svg import box, circle, glow, gradient_shape, line, placed, shape
from assets.small_wiener.castle.suite import SET_PIECE
from assets.small_wiener.castle.theme import COPPER, LINEN, TIMBER, Theme, mixed, modelled
from game.small_wiener.content.palette import AMBER, FLAME

BULB = (0, -292)


def recipes(theme: Theme) -> list[Sprite]:
    chance = Random(6)
    tints = [mixed(theme.near, theme.middle, share) for share in (0.1, 0.35, 0.6)]
    boards = "".join(box((x, -384), (30, 384), chance.choice(tints)) for x in range(-383, 384, 32))
    light = [(0, AMBER, 0.26), (1, AMBER, 0.02)]
    drawing = (
        box(SET_PIECE[:2], SET_PIECE[2:], theme.gloom)
        + boards
        + gradient_shape("M-12-296H12L210 0H-210Z", light)
        + _stairs(theme)
        + _socket(theme)
        + placed(_broom(theme), at=(-296, 0), turn=9)
        + placed(_broom(theme), at=(-190, 2), turn=-13, scale=0.78)
        + placed(_duster(theme), at=(178, 0), turn=-7)
        + placed(_mop_and_bucket(theme), at=(286, 0))
        + _bulb(theme)
    )
    return [Sprite(f"{theme.name}-set-piece", [drawing], SET_PIECE)]


def _stairs(theme: Theme) -> str:
    wood = theme.dimmed(TIMBER)
    steps = [
        (x + run, -214 - 34 * stair)
        for stair, x in enumerate(range(-384, -60, 56))
        for run in (0, 56)
    ]
    web = "M384-384L270-384M384-384L290-326M384-384L330-286M384-384V-262"
    web += "M284-384q20 22 18 50 28 8 38 36 26-6 44 14M322-384q12 14 10 32 18 4 22 22 18-2 30 8"
    return (
        shape(polygon([(-384, -384), *steps]), theme.gloom)
        + line(polygon(steps).removesuffix("Z"), wood.base, 7)
        + modelled("M-384-206L-70-396h46L-384-178Z", wood)
        + line(web, theme.far, 1.4)
    )


def _socket(theme: Theme) -> str:
    plate, copper = theme.dimmed(LINEN), theme.dimmed(COPPER)
    holes = rounded((-5, -212), (10, 22), 2) + rounded((-32, -174), (22, 10), 2)
    holes += rounded((10, -174), (22, 10), 2)
    screws = "".join(circle((x, -186), 4, plate.shadow) for x in (-44, 44))
    flex = "M0-128C0-60 110-130 104-70S20-20 30-56 120-30 150-4"
    return (
        line(flex, theme.gloom, 7)
        + box((-62, -238), (132, 118), theme.near, 16)
        + modelled(rounded((-66, -244), (132, 118), 16), copper)
        + modelled(rounded((-56, -234), (112, 98), 10), plate, screws)
        + placed(shape(holes, plate.rim), at=(1, 1.5))
        + shape(holes, theme.gloom)
    )


def _broom(theme: Theme) -> str:
    wood, straw = theme.dimmed(TIMBER), theme.dimmed(theme.growth.rim)
    twigs = line("".join(f"M{x / 3} -104L{x} 0" for x in range(-42, 43, 12)), straw.shadow, 1.8)
    twigs += line("M-30-92H30M-34-78H34", theme.dimmed(COPPER).base, 6)
    head = "M-12-122H12Q34-90 50 0L36-6 28 0 14-5 0 0-16-6-28 0-38-5-50 0Q-34-90-12-122Z"
    return modelled(rounded((-6, -330), (12, 220), 6), wood) + modelled(
        head, straw, twigs, depth=12
    )


def _duster(theme: Theme) -> str:
    wood, dye = theme.dimmed(TIMBER), theme.dimmed(theme.cloth)
    feather = modelled("M0 0Q-24-60 0-104 22-60 0 0Z", dye, line("M0 0V-90", dye.rim, 1.2))
    fan = "".join(placed(feather, at=(0, -170), turn=turn) for turn in (-40, 40, -20, 20, 0))
    return fan + modelled(rounded((-5, -180), (10, 180), 5), wood)


def _mop_and_bucket(theme: Theme) -> str:
    wood, tin, yarn = theme.dimmed(TIMBER), theme.dimmed(theme.stone.rim), theme.dimmed(LINEN)
    strands = "".join(
        f"M0-300q{x * 1.2} -22 {x} {84 - abs(x)}" for x in (-44, 44, -30, 30, -16, 16, -3)
    )
    mop = modelled(rounded((-5, -300), (10, 260), 5), wood)
    mop += line(strands, yarn.shadow, 12) + placed(line(strands, yarn.base, 7), at=(-1, -1))
    hoops = line("M-60-74Q0-62 60-74M-56-20Q0-8 56-20", tin.shadow, 4)
    return (
        shape(oval((0, -98), (58, 10)), theme.gloom, stroke=tin.rim, stroke_width=2)
        + placed(mop, turn=5)
        + modelled("M-58-98Q0-80 58-98L44 0H-44Z", tin, hoops, depth=14)
        + line("M-56-88Q0-10 56-88", tin.rim, 2.5)
    )


def _bulb(theme: Theme) -> str:
    return (
        line("M0-384V-316", theme.gloom, 3)
        + glow(BULB, (70, 70), AMBER, 0.5)
        + shape(disc(BULB, 13), FLAME)
        + line("M-4-300v9l4-4 4 4v-9", AMBER, 1.4)
        + modelled("M-6-322H6v8q22 2 30 16H-36q8-14 30-16Z", theme.dimmed(COPPER))
    )
