"""Kelp and grass, rooted at (0, 0). `lean` is the push of the current, from -1 to 1 in a calm."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from random import Random

from assets.bakery.curves import Point, pair, ribbon, smooth
from assets.bakery.recipes import Bounds, Sprite
from assets.bakery.svg import line, placed, shape
from assets.man_over_board.paper import Edge, Paper, Shadow
from assets.man_over_board.sea.palettes import DUSK, NIGHT, STORM, Palette
from assets.man_over_board.sea.stage import SPRITE_SHADOW, swing
from game.man_over_board.content.layout import WORD_STRIP_Y
from game.man_over_board.content.palette import DEEP, GRASS, INK, KELP, LIME, MINT

LEAF = "M0 0C4-14 16-10 26-30C28-10 16 0 0 0Z"
LEAF_SPACING = 15

FROND = Paper(Shadow((-2, 2), 0, SPRITE_SHADOW, 0.22), lit=Edge((-1, 1), MINT, 0.35))
SILHOUETTE = Paper(Shadow((0, 0), 3, SPRITE_SHADOW, 0.3), lit=Edge((-1, 1.3), DEEP, 0.8))

LEFT_BLADES = ((2, 186, 0, 20), (18, 128, 0.6, 17), (36, 69, 1, 13))
RIGHT_BLADES = ((952, 161, 3, 19), (936, 91, 3.5, 15), (920, 47, 3.9, 11))
"""The root's x, then the height, twist and width of each."""


def recipes() -> list[Sprite]:
    return [
        *_swaying(DUSK),
        *_swaying(NIGHT),
        *_swaying(STORM, bent=5.5, sway=4.5),
        _foreground("sea-blades-left", LEFT_BLADES, left=0),
        _foreground("sea-blades-right", RIGHT_BLADES, left=900),
    ]


def kelp(height: float, twist: float, size: float, colour: str, lean: float = 0) -> str:
    chance, count = Random(height), int(height / (LEAF_SPACING * size))

    def joint(index: int) -> Point:
        up = index / count
        at_rest = (math.sin(index * 0.55 + twist) - math.sin(twist)) * 7 * size + index * 1.2
        return at_rest + lean * height * 0.028 * up**1.6, 2 - height * up

    stem = [joint(index) for index in range(count + 1)]
    plant = line(smooth(stem, closed=False), colour, 2.6 * size)
    for index, point in enumerate(stem[1:], start=1):
        side = -1 if index % 2 else 1
        length = size * chance.uniform(0.85, 1.15) * (1.12 - 0.4 * index / count)
        spread = -30 if index == count else chance.uniform(-8, 16)
        turn = side * spread + 3.5 * lean
        plant += placed(shape(LEAF, colour), at=point, turn=turn, scale=(side * length, length))
    return plant


def tuft(height: float, blade_count: int, colours: Sequence[str], lean: float = 0) -> str:
    chance, blades = Random(height), ""
    for index in range(blade_count):
        outward = index / (blade_count - 1) - 0.5
        length = height * chance.uniform(0.7, 1) * (1 - abs(outward) * 0.6)
        reach = outward * height * 0.7 + 5 + lean * (1 + length * 0.04)
        outline = _grass_blade(length, reach, width=chance.uniform(4.6, 7.2))
        root = (outward * blade_count * 3.2, 3)
        blades += placed(shape(outline, colours[index % len(colours)]), at=root)
    return blades


def _grass_blade(length: float, reach: float, width: float) -> str:
    def at(x: float, up: float) -> str:
        return pair((x, -length * up))

    return (
        f"M{at(-width / 3, 0)}"
        f"C{at(reach * 0.2 - width - 4, 0.45)} {at(reach * 0.6 + 2, 0.6)} {at(reach, 1)}"
        f"C{at(reach * 0.7 + width + 3, 0.55)} {at((reach + width) * 0.2 - 1, 0.4)} "
        f"{at(width / 3, 0)}Z"
    )


def _swaying(palette: Palette, bent: float = 0, sway: float = 1) -> list[Sprite]:
    def poses(plant: Callable[[float], str], count: int) -> list[str]:
        return swing(lambda push: plant(bent + sway * push), count)

    plants = {
        "kelp": poses(_near_kelp, 13),
        "grass-tall": poses(partial(_clump, 78, 5), 10),
        "grass-middling": poses(partial(_clump, 54, 4), 8),
        "grass-short": poses(partial(_clump, 30, 3), 6),
        "grass-sprig": poses(_sprig, 6),
    }
    above_the_sand = Bounds(-64, -240, 160, 240)
    return [palette.sprite(subject, frames, above_the_sand) for subject, frames in plants.items()]


def _near_kelp(lean: float) -> str:
    return FROND(kelp(136, twist=0.4, size=1.08, colour=KELP, lean=lean))


def _sprig(lean: float) -> str:
    return FROND(tuft(23, 4, [KELP, GRASS], lean))


def _clump(height: float, blade_count: int, lean: float) -> str:
    old_growth = tuft(height, blade_count + 1, [KELP], lean)
    shoots = tuft(height * 0.62, max(3, blade_count - 1), [GRASS, LIME, GRASS], lean)
    return FROND(old_growth) + placed(FROND(shoots), at=(height * 0.16, 0))


def _foreground(
    name: str, blades: Sequence[tuple[float, float, float, float]], left: int
) -> Sprite:
    drawing = SILHOUETTE(*(_dark_blade(*blade) for blade in blades))
    return Sprite(name, [drawing], Bounds(left, 0, 60, WORD_STRIP_Y))


def _dark_blade(x: float, height: float, twist: float, width: float) -> str:
    count = max(4, int(height / 26))
    shares = [index / count for index in range(count + 1)]
    spine = [
        (x + math.sin(index * 1.15 + twist) * 6 + index * 0.8, WORD_STRIP_Y + 9 - (height + 9) * up)
        for index, up in enumerate(shares)
    ]
    widths = [width * (0.85 + 0.2 * math.sin(math.pi * up)) * (1 - up**3) for up in shares]
    return shape(ribbon(spine, widths), INK)
