"""The felt itself: its patches, its nap, the hem of the woods and the lamp over it all."""

from assets.bakery.curves import Point, pair, smooth, toward
from assets.bakery.recipes import Backdrop, Bounds, Recipe, Sprite
from assets.bakery.svg import (
    blurred,
    box,
    centred_box,
    circle,
    define,
    element,
    glow,
    group,
    line,
    placed,
    shape,
)
from assets.tower_defender.meadow.craft import blob, dab, stitches
from game.engine.dice import Dice
from game.engine.geometry import PICTURE_WIDTH
from game.tower_defender.content import palette
from game.tower_defender.content.layout import BOARD_BOTTOM, BOARD_TOP, TILE

TABLE = Bounds(0, 0, PICTURE_WIDTH, BOARD_BOTTOM - BOARD_TOP)
DUSK = "#16263F"
NAP_SIZE = 170
STITCH_ANGLES = 24
PATCHES = (
    ((440, 205), (108, 104)),
    ((196, 286), (128, 76)),
    ((650, 158), (114, 78)),
    ((136, 128), (100, 62)),
    ((574, 366), (96, 50)),
    ((890, 330), (100, 56)),
)


def recipes() -> list[Recipe]:
    patches = (patch(*place, seed) for seed, place in enumerate(PATCHES))
    felt = _whole(palette.FELT) + group(*patches, opacity=0.66)
    stitch = line("M-2.4 0H2.4", palette.MEADOW, 1.3, opacity=0.75)
    turns = (placed(stitch, turn=180 * step / STITCH_ANGLES) for step in range(STITCH_ANGLES))
    return [
        Backdrop("meadow-felt", felt, TABLE, grain=0.012),
        Sprite("meadow-nap", [nap()], Bounds(0, 0, NAP_SIZE, NAP_SIZE)),
        Sprite("meadow-lamp", [_lamp()], TABLE),
        Sprite("meadow-site", _sites(), Bounds(-TILE // 2, -TILE // 2, TILE, TILE)),
        dab("hem-shadow", glow((2, 7), (10, 9), palette.PINE, 0.2), 18),
        dab("hem-side", line("M0 0V5", palette.PINE, 6), 10),
        dab("hem-top", circle((0, 0), 3, palette.MOSS), 5),
        Sprite("meadow-hem-stitch", list(turns), Bounds(-5, -5, 10, 10)),
    ]


def patch(centre: Point, radii: Point, seed: int) -> str:
    outline = smooth(blob(centre, radii, 8, 0.11, seed))
    seam = smooth(blob(centre, (radii[0] - 7, radii[1] - 7), 8, 0.11, seed))
    return (
        placed(blurred(2.5, shape(outline, palette.PINE, opacity=0.5)), at=(2, 4))
        + placed(shape(outline, palette.MOSS), at=(0, 2))
        + shape(outline, palette.MEADOW)
        + stitches(seam, palette.CREAM, 1.3, opacity=0.6)
    )


def nap() -> str:
    """A tile of specks and stray fibres, to lay over everything that is made of felt."""
    dice = Dice(3)

    def fibre() -> str:
        start = (dice.between(7, NAP_SIZE - 7), dice.between(7, NAP_SIZE - 7))
        bend, end = (toward((0, 0), dice.between(0, 360), reach) for reach in (3, 6))
        return f"M{pair(start)}q{pair(bend)} {pair(end)}"

    fibres = (
        line("".join(fibre() for _ in range(110)), colour, 0.5, opacity=0.14)
        for colour in (palette.CREAM, palette.PINE)
    )
    return _specks(palette.INK, 0.085, 3) + _specks(palette.CREAM, 0.05, 8) + "".join(fibres)


def _specks(colour: str, strength: float, seed: int) -> str:
    """In three strengths only, because smooth noise does not compress."""
    steps = f"0 0 0 0 {strength / 2} {strength} {strength} {strength}"
    noise, reference = define(
        "filter",
        element("feTurbulence", type="fractalNoise", baseFrequency=0.75, numOctaves=2, seed=seed),
        element("feComponentTransfer", element("feFuncA", type="discrete", tableValues=steps)),
        element("feComposite", operator="in", in_="SourceGraphic"),
    )
    return noise + box((0, 0), (NAP_SIZE, NAP_SIZE), colour, filter=reference)


def _sites() -> list[str]:
    """The light and dark squares of a chequer."""
    return [
        centred_box((TILE - 3, TILE - 3), palette.SPROUT, 6, opacity=strength)
        for strength in (0.17, 0.07)
    ]


def _lamp() -> str:
    falloff = (
        (0, palette.LEMON, 0.14),
        (0.5, palette.LEMON, 0.03),
        (0.6, DUSK, 0),
        (1, DUSK, 0.46),
    )
    stops = (element("stop", offset=o, stop_color=c, stop_opacity=a) for o, c, a in falloff)
    definition, paint = define("radialGradient", *stops, cx=0.45, cy=0.46, r=0.72)
    return definition + _whole(paint)


def _whole(fill: str) -> str:
    return box((0, 0), (TABLE.width, TABLE.height), fill)
