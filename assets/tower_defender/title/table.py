"""The title's table, seen from close by: a dim playroom, felt hills, and the road in front."""

from itertools import pairwise

from assets.bakery.curves import pair
from assets.bakery.shapes import rounded
from assets.bakery.svg import blurred, box, glow, gradient_shape, group, line, placed, shape
from assets.tower_defender import enamel
from assets.tower_defender.tabletops.craft import cast_shadow, stitches
from assets.tower_defender.tabletops.meadow import decals, toys, trees
from game.engine.dice import Dice
from game.engine.geometry import PICTURE_SIZE
from game.tower_defender.content import palette

FAR_HILL = "M-20 190Q200 170 480 188Q760 170 980 184"
MIDDLE_HILL = "M-20 262Q130 226 300 272T660 280Q800 236 980 262"
LEFT_KNOLL = "M-40 312Q110 284 220 326Q316 366 300 470"
RIGHT_KNOLL = "M656 470Q640 360 740 316Q850 280 1000 300"
ROAD = "M-60 490H1020"
FLAGS = (palette.CHERRY, palette.BRASS, palette.TEAL, palette.CREAM, palette.VIOLET)
TREES = (
    (trees.fir, 24, 268, 2.3),
    (trees.fir, 150, 250, 1.7),
    (trees.maple, 92, 270, 1.8),
    (trees.fir, 262, 284, 1.4),
    (trees.apple, 206, 280, 1.5),
    (trees.fir, 700, 290, 1.5),
    (trees.oak, 748, 272, 1.6),
    (trees.fir, 946, 270, 2.4),
)
DAISIES = ((22, 424), (44, 436), (266, 432), (690, 428), (708, 438), (930, 428), (112, 412))


def table() -> str:
    return (
        _playroom()
        + _far_woods()
        + _felt(MIDDLE_HILL, palette.MOSS, "#35774F", palette.FELT)
        + "".join(stood(tree(), x, y, size) for tree, x, y, size in TREES)
        + _felt(LEFT_KNOLL, palette.MEADOW, palette.FELT, palette.CREAM)
        + _felt(RIGHT_KNOLL, palette.MEADOW, palette.FELT, palette.CREAM)
        + blurred(36, box((310, 200), (340, 230), palette.PINE, 60, opacity=0.72))
        + "".join(glow((x, 330), (190, 130), palette.LEMON, 0.16) for x in (120, 840))
        + _road()
        + _trimmings()
    )


def foreground() -> str:
    """Too close to be in focus. The peeps pass behind it."""
    left = placed(trees.bush(), at=(14, 570), scale=5) + placed(
        toys.die(), at=(112, 538), scale=2.1
    )
    right = placed(trees.bush(), at=(866, 572), scale=4) + placed(
        toys.spool(), at=(936, 556), scale=2.6
    )
    return blurred(1.3, left) + blurred(1.3, right)


def stood(drawing: str, x: float, y: float, size: float) -> str:
    return placed(cast_shadow(drawing), drawing, at=(x, y), scale=size)


def _playroom() -> str:
    dusk = ((0.0, palette.INK, 1.0), (0.2, palette.NIGHT, 1.0), (0.42, "#4B4682", 1.0))
    stripes = line(
        "".join(f"M{x} 0V240" for x in range(24, 960, 96)), palette.INK, 44, opacity=0.12
    )
    return (
        gradient_shape(rounded((0, 0), PICTURE_SIZE), dusk)
        + stripes
        + glow((480, 130), (400, 150), palette.VIOLET, 0.22)
        + blurred(1.4, _bunting(-20, 300, 76, -12), _bunting(980, 660, 76, -12))
    )


def _bunting(start_x: float, end_x: float, start_y: float, end_y: float) -> str:
    count = 8
    pegs = [
        (start_x + (end_x - start_x) * share, start_y + (end_y - start_y) * share**2.2)
        for share in (peg / count for peg in range(count + 1))
    ]
    flags = (
        shape(
            f"M{pair((x, y))}L{pair(after)} {pair(((x + after[0]) / 2, (y + after[1]) / 2 + 38))}Z",
            FLAGS[index % len(FLAGS)],
        )
        for index, ((x, y), after) in enumerate(pairwise(pegs))
    )
    string = line("M" + " ".join(map(pair, pegs)), palette.CREAM, 2)
    return group(*flags, string, opacity=0.5)


def _far_woods() -> str:
    dice = Dice(5)
    fir = "M0-56 11-34H6L16-16H10L21 4H-21L-10-16H-16L-6-34H-11Z"
    rows = (
        placed(
            shape(fir, colour),
            at=(x + dice.between(-10, 10), foot),
            scale=dice.between(0.8, 1.4),
        )
        for colour, foot in (("#2F4668", 194), ("#1E4256", 216))
        for x in range(0, 990, 30)
    )
    return blurred(1.6, *rows, shape(FAR_HILL + "V400H-20Z", palette.PINE))


def _felt(brow: str, lit: str, shaded: str, thread: str) -> str:
    """`brow` is its top edge, from left to right."""
    piece = brow + "V470H-40Z"
    return (
        placed(blurred(5, shape(piece, palette.INK, opacity=0.45)), at=(3, 1))
        + gradient_shape(piece, ((0.0, lit, 1.0), (1.0, shaded, 1.0)))
        + placed(stitches(brow, thread, 2.2, 17, opacity=0.6), at=(0, 11))
    )


def _road() -> str:
    seams = "M-60 458H1020M-52 526H1020"
    chevrons = "".join(f"M{x} 482l14 10-14 10" for x in range(70, 960, 136))
    return (
        line(ROAD, palette.MOSS, 110)
        + line(ROAD, palette.PINE, 98, opacity=0.5)
        + line(ROAD, palette.WOOD, 92)
        + placed(line(ROAD, palette.TAN, 88), at=(0, 1))
        + placed(line(ROAD, palette.SAND, 80), at=(0, 4))
        + glow((440, 492), (520, 40), palette.CREAM, 0.55)
        + placed(stitches(seams, palette.CREAM, 2.6, 21), at=(1, 1.6))
        + stitches(seams, palette.WOOD, 2.6, 21, opacity=0.7)
        + line(chevrons, palette.TAN, 4.5, opacity=0.6)
    )


def _trimmings() -> str:
    dice = Dice(11)
    tufts = (
        placed(decals.tuft(colour), at=(dice.between(*span), dice.between(*depth)), scale=1.8)
        for colour, span, depth in (
            (palette.SPROUT, (0, 250), (350, 432)),
            (palette.SPROUT, (710, 960), (350, 432)),
            (palette.MOSS, (310, 650), (300, 430)),
        )
        for _ in range(9)
    )
    return (
        "".join(tufts)
        + "".join(placed(decals.daisy(), at=at, scale=1.8) for at in DAISIES)
        + placed(decals.button(enamel.CHERRY), at=(868, 424), scale=2.2)
        + stood(toys.sheep(grazes=False), 276, 318, 1.4)
    )
